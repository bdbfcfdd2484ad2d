package timer

import (
	"reflect"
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
		if got := show(NewScrambleCheck(state, nil).See, test.sides...); !reflect.DeepEqual(got, test.want) {
			t.Errorf("%s: got %+v, want %+v", name, got, test.want)
		}
	}
}
