package calibrate_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/cubecoach/cubecoach/calibrate"
)

func taught(rng *rand.Rand, p paints, lamp [3]float64) *calibrate.Meter {
	const face = "WRGYOBWRO"
	meter := calibrate.NewMeter(calibrate.Default())
	for range 30 {
		meter.Learn(p.view(rng, face, lamp), labelsOf(face))
	}
	return meter
}

func TestAMeterFollowsTheLight(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	for _, p := range cubes {
		meter := taught(rng, p, lamps[0])
		for frame := range 60 {
			const face = "ORWYGBROY"
			fade := float64(frame) / 60
			view := p.view(rng, face, [3]float64{1 - 0.3*fade, 1 - 0.42*fade, 1 - 0.55*fade})
			if got := spell(meter.Costs(view)); got != face {
				t.Fatalf("frame %d: got %s, want %s", frame, got, face)
			}
			meter.Learn(view, labelsOf(face))
		}
	}
}

// A face that has only the light reflected by the hands is dim and warm.
func TestAPlainFaceInShadeOrUnderTheLampKeepsItsColour(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 0))
	for _, p := range cubes {
		meter := taught(rng, p, dimmed(lamps[0], 0.7))
		for _, letter := range calibrate.Letters {
			face := strings.Repeat(string(letter), 9)
			for _, lamp := range [][3]float64{{0.42, 0.39, 0.34}, {1, 1, 1}} {
				if got := spell(meter.Costs(p.view(rng, face, lamp))); got != face {
					t.Errorf("under %v: got %s, want %s", lamp, got, face)
				}
			}
		}
	}
}

func TestAnUntaughtMeterDoubtsRedAgainstOrange(t *testing.T) {
	view := cubes[1].view(rand.New(rand.NewPCG(3, 0)), "RRRRRRRRR", lamps[0])
	costs := calibrate.NewMeter(calibrate.Default()).Costs(view)[0]
	if max(costs[calibrate.Red], costs[calibrate.Orange]) > 1 || costs[calibrate.Blue] < 3 {
		t.Errorf("got %.1f", costs)
	}
}

func TestAnOrangeThatLooksLikeBrightRedIsLearnt(t *testing.T) {
	rng, neon := rand.New(rand.NewPCG(4, 0)), cubes[0]
	neon[calibrate.Red], neon[calibrate.Orange] = [3]float64{125, 20, 10}, [3]float64{215, 10, 20}
	meter := calibrate.NewMeter(calibrate.Default())
	for _, face := range []string{"WRGYWBWRG", "WOGYOBWOG"} {
		for range 15 {
			meter.Learn(neon.view(rng, face, lamps[0]), labelsOf(face))
		}
	}
	const face = "WRGYOBWRO"
	if got := spell(meter.Costs(neon.view(rng, face, lamps[0]))); got != face {
		t.Errorf("got %s, want %s", got, face)
	}
}
