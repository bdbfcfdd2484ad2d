package calibrate_test

import (
	"encoding/json"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/cubecoach/cubecoach/calibrate"
)

// versionOne must open in every release.
const versionOne = `{"version": 1, "spread": 0.03, "colors": {
	"white": {"lab": [88, 0, 2], "support": 9}, "red": {"lab": [39, 56, 33], "support": 9},
	"green": {"lab": [49, -44, 22], "support": 9}, "yellow": {"lab": [81, -4, 78], "support": 9},
	"orange": {"lab": [59, 49, 63], "support": 8.5}, "blue": {"lab": [31, 25, -58], "support": 9}}}`

func TestAVersionOnePaletteOpensWhole(t *testing.T) {
	var p, again calibrate.Palette
	if err := json.Unmarshal([]byte(versionOne), &p); err != nil {
		t.Fatal(err)
	}
	if p.Centres[calibrate.Green] != (calibrate.Lab{L: 49, A: -44, B: 22}) || p.Support[calibrate.Orange] != 8.5 || p.Spread != 0.03 {
		t.Errorf("got %+v", p)
	}
	saved, _ := json.Marshal(p)
	if err := json.Unmarshal(saved, &again); err != nil || again != p {
		t.Errorf("%s reads as %+v, %v", saved, again, err)
	}
}

func TestABadPaletteIsRefusedAndChangesNothing(t *testing.T) {
	for text, want := range map[string]string{
		"[]": "not a palette",
		"{}": "no version",
		strings.Replace(versionOne, `"version": 1`, `"version": 2`, 1): "version 2",
		strings.Replace(versionOne, "blue", "pink", 1):                 "needs blue",
		strings.Replace(versionOne, "88, 0, 2", "88, 0", 1):            "needs white",
	} {
		p := calibrate.Default()
		if err := p.UnmarshalJSON([]byte(text)); err == nil || !strings.Contains(err.Error(), want) || p != calibrate.Default() {
			t.Errorf("%.20q: got %v, want %q", text, err, want)
		}
	}
}

func TestASavedPaletteNamesAnUnusualCube(t *testing.T) {
	pastel := paints{{235, 235, 230}, {240, 120, 170}, {130, 215, 160}, {235, 225, 120}, {150, 90, 200}, {110, 180, 235}}
	palette := calibrate.Palette{Spread: 0.03}
	for color, rgb := range pastel {
		palette.Centres[color], palette.Support[color] = calibrate.FromRGB(rgb[0], rgb[1], rgb[2]), 9
	}
	const face = "WRGYOBORB"
	view := pastel.view(rand.New(rand.NewPCG(1, 0)), face, dimmed(lamps[0], 0.75))
	if got := spell(calibrate.Fit([][]calibrate.Sample{view}, calibrate.Options{Palette: &palette})[0].Costs[0]); got != face {
		t.Errorf("got %s, want %s", got, face)
	}
}
