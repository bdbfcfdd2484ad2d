package review_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/model/colored"
	"github.com/cubecoach/cubecoach/internal/model/grip"
	"github.com/cubecoach/cubecoach/internal/teach/algs"
	"github.com/cubecoach/cubecoach/internal/teach/review"
	"github.com/cubecoach/cubecoach/internal/testenv"
)

// timed makes four moves a second, and waits a second at each full stop.
func timed(t *testing.T, solved cube.State, text string) *review.Solve {
	state := solved.Apply(testenv.Moves(t, strings.ReplaceAll(text, ".", ""), 3).Inverse()...)
	s := &review.Solve{Start: colored.Cube{State: state, Scheme: colored.Western}, SeenSolved: true}
	for word := range strings.FieldsSeq(text) {
		if word == "." {
			s.Ended += time.Second
			continue
		}
		move := testenv.Moves(t, word, 3)[0]
		state, s.Ended = state.Apply(move), s.Ended+250*time.Millisecond
		s.Moves = append(s.Moves, review.Move{Move: move, At: s.Ended, After: state})
	}
	return s
}

func TestASolveIsCutIntoItsStagesOnAnyCrossColour(t *testing.T) {
	text := fmt.Sprintf("F R' D2 L U R U' R' y . . U R U' R' y U R U' R' y U R U' R' . . . %v . %v U", algs.Get("sune").Moves, algs.Get("t").Moves)
	for _, rotations := range grip.Routes {
		r := review.Of(timed(t, cube.Solved(3).Apply(rotations...), text))
		var stages []string
		for _, s := range r.Stages {
			stages = append(stages, fmt.Sprintf("%s %d %v", s.Name, s.Turns, s.Recognition))
		}
		want := []string{"Cross 4 0s", "Pair 1 4 0s", "Pair 2 4 2.25s", "Pair 3 4 250ms", "Pair 4 4 250ms", "OLL 7 3s", "PLL 14 1s", "AUF 1 0s"}
		if !slices.Equal(stages, want) || r.Stages[5].Case != "OLL 27 (Sune)" || r.Stages[6].Case != "T permutation" || r.Rotations != 3 {
			t.Fatalf("after %v: %q in %+v", rotations, stages, r)
		}
		if lost := r.Losses; r.ShortestCross.String() != "F D2 L" || len(lost) != 3 || lost[0].Stage != 5 || lost[1].Stage != 2 || lost[2].Stage != 6 {
			t.Fatalf("after %v the cross is %v, and time went in %+v", rotations, r.ShortestCross, lost)
		}
	}
}

func FuzzParseTimed(f *testing.F) {
	f.Add("U'@0 R@125 y2@130")
	f.Add("(RU)2@5 R@ @7")
	f.Fuzz(func(t *testing.T, text string) {
		moves, err := review.ParseTimed(text, 3)
		if again, _ := review.ParseTimed(review.Timed(moves), 3); err == nil && review.Timed(again) != review.Timed(moves) {
			t.Errorf("%q is read as %v, and then as %v", text, moves, again)
		}
	})
}
