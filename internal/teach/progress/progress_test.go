package progress_test

import (
	"slices"
	"testing"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/model/grip"
	"github.com/cubecoach/cubecoach/internal/teach/algs"
	"github.com/cubecoach/cubecoach/internal/teach/progress"
	"github.com/cubecoach/cubecoach/internal/testenv"
)

func TestProgressIsTheSameOnEveryColourInEveryGrip(t *testing.T) {
	for _, test := range []struct {
		scramble, name          string
		stages, beginner, cross int
	}{
		{"R F2 D", "", 0, 0, 3},
		{"R U R' L' U L", "", 3, 1, 0},
		{"U R U' R' U' F' U F", "", 4, 2, 0},
		{"F U R U' R' F'", "OLL 45 (T shape)", 5, 3, 0},
		{"R U2 R' U' R U' R' U", "OLL 27 (Sune)", 5, 4, 0},
		{"R U R' U' R' F R2 U' R' U' R U R' F' U2", "T permutation", 6, 4, 0},
		{"U", "", 7, 4, 0},
		{"", "", 7, 7, 0},
	} {
		for i, before := range grip.Routes {
			colour := grip.All[i][cube.D]
			state := cube.Solved(3).Apply(slices.Concat(before, testenv.Moves(t, test.scramble, 3), grip.Routes[(5*i+3)%grip.Count])...)
			got, moves := progress.Of(state, colour), progress.ShortestCross(state, colour)
			found, _ := progress.Case(state, colour)
			if got.Stages() != test.stages || got.Beginner != test.beginner || found.Name != test.name {
				t.Fatalf("%s after %v: %+v, %q", test.scramble, before, got, found.Name)
			}
			if len(moves) != test.cross || !progress.Of(state.Apply(moves...), colour).Cross {
				t.Fatalf("%s after %v: the cross is %v", test.scramble, before, moves)
			}
			if test.name != "" && progress.Furthest(state).Colour != colour {
				t.Fatalf("%s after %v: %+v is furthest", test.scramble, before, progress.Furthest(state))
			}
		}
	}
}

func TestPairsAreNamedByTheirColours(t *testing.T) {
	got := progress.Of(testenv.Scrambled(t, "R U R' L' U L y x", 3), cube.D).Pairs
	if len(got) != 2 || !slices.Contains(got, [2]cube.Face{cube.L, cube.B}) || !slices.Contains(got, [2]cube.Face{cube.R, cube.B}) {
		t.Fatalf("got %v", got)
	}
}

func TestEveryCaseIsRecognised(t *testing.T) {
	for _, a := range algs.Matching("last layer") {
		if found, _ := progress.Case(a.Case().Apply(testenv.Moves(t, "U x y", 3)...), cube.D); found.Key != a.Key {
			t.Errorf("%s is taken for %q", a.Name, found.Name)
		}
	}
}
