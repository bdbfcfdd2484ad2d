package timer

import (
	"strings"
	"testing"
	"time"

	"github.com/cubecoach/cubecoach/calibrate"
	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/detect"
)

// faceOf makes a view of colour letters, where ? is a covered sticker.
func faceOf(letters string) []detect.Face {
	if letters == "" {
		return nil
	}
	face := detect.Face{Size: 3, Confidence: 1}
	for _, letter := range letters {
		var sample calibrate.Sample
		if colour := strings.IndexRune(calibrate.Letters, letter); colour >= 0 {
			sample = calibrate.Sample{Lab: calibrate.Default().Centres[colour], Weight: 1}
		}
		face.Samples = append(face.Samples, sample)
	}
	return []detect.Face{face}
}

// show holds each side up for a second, and returns the last verdict.
func show(see func([]detect.Face, time.Duration) Verdict, sides ...string) (verdict Verdict) {
	for frame := range 10 * len(sides) {
		verdict = see(faceOf(sides[frame/10]), time.Duration(frame)*100*time.Millisecond)
	}
	return verdict
}

func TestScrambleCheck(t *testing.T) {
	moves, err := cube.ParseMoves("R U F' L2 D B R' U2", 3)
	must(t, err)
	state := cube.Solved(3).Apply(moves...)
	var sides []string
	for side := range 6 {
		sides = append(sides, state.Apply(cube.Turn(cube.Face(side), side)).Spell(calibrate.Letters)[9*side:9*side+9])
	}
	slipped := state.Apply(cube.Turn(cube.U, 1)).Spell(calibrate.Letters)[18:27]
	for name, test := range map[string]struct {
		sides []string
		want  Verdict
	}{
		"every side, any way up": {sides, Verdict{Sides: 6, Needed: 6}},
		"one side twice":         {[]string{sides[0], "", sides[0]}, Verdict{Sides: 1, Needed: 6}},
		"a turn too many":        {[]string{sides[0], slipped}, Verdict{Sides: 1, Needed: 6, Wrong: true}},
		"mostly covered":         {[]string{sides[0][:4] + "?????"}, Verdict{Needed: 6}},
	} {
		if got := show(NewScrambleCheck(state, nil).See, test.sides...); got != test.want {
			t.Errorf("%s: got %+v, want %+v", name, got, test.want)
		}
	}
}

func TestFinishLine(t *testing.T) {
	const mixed = "GGGGGGBRB"
	plain := func(letter string) string { return strings.Repeat(letter, 9) }
	w, y, g, b := plain("W"), plain("Y"), plain("G"), plain("B")
	for name, test := range map[string]struct {
		sides []string
		since int64 // 0 if it must not finish
	}{
		"four plain sides":       {[]string{mixed, w, y, g, b}, 1000},
		"a thumb on one":         {[]string{mixed, w, y, g, "?" + b[1:]}, 1000},
		"a lone side held long":  {[]string{w, w, w, y, g, b}, 1500},
		"three plain sides":      {[]string{w, y, g, w, y, g}, 0},
		"a mixed side between":   {[]string{w, y, mixed, g, b}, 0},
		"out of sight between":   {[]string{w, y, "", "", g, b}, 0},
		"the odd row is covered": {[]string{w, y, b, mixed[:6] + "???"}, 0},
	} {
		got := show(NewFinishLine(3, nil).See, test.sides...)
		if finished := got.Sides == got.Needed; finished != (test.since > 0) || finished && got.Since != test.since {
			t.Errorf("%s: got %+v, want a finish at %d", name, got, test.since)
		}
	}
}
