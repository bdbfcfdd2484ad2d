package solve_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/solve"
)

func TestPocketLeavesOutFacesAtNoCost(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for range 100 {
		state := cube.Random(2, rng).Apply(cube.Rotation(cube.Face(rng.IntN(6)), rng.IntN(4)))
		var without []cube.Face
		for axis := range rng.IntN(4) {
			without = append(without, cube.Face(axis+3*rng.IntN(2)))
		}
		free, freeErr := solve.Solve(t.Context(), state, solve.Options{Method: solve.Optimal})
		got, err := solve.Solve(t.Context(), state, solve.Options{Without: without})
		if err = errors.Join(freeErr, err); err != nil {
			t.Fatal(err)
		}
		leftOut := func(m cube.Move) bool { return slices.Contains(without, m.Face) }
		if !got.Optimal || len(got.Moves) != len(free.Moves) || slices.ContainsFunc(got.Moves, leftOut) {
			t.Errorf("without %v got %q, where all faces allow %q", without, got.Moves, free.Moves)
		}
	}
}

func TestPocketRefusesWhatItCannotDo(t *testing.T) {
	state := cube.Solved(2).Apply(cube.Turn(cube.R, 1), cube.Turn(cube.U, 1))
	_, err := solve.Solve(t.Context(), state, solve.Options{Without: []cube.Face{cube.F, cube.B}})
	if !errors.Is(err, solve.ErrOptions) {
		t.Errorf("without F and B got %v, want ErrOptions", err)
	}
	if _, err = solve.Solve(t.Context(), state, solve.Options{ShorterThan: 2}); !errors.Is(err, solve.ErrNotFound) {
		t.Errorf("under two turns got %v, want ErrNotFound", err)
	}
}

func TestPocketListsSolutionsShortestFirst(t *testing.T) {
	state := cube.Random(2, rand.New(rand.NewPCG(3, 4)))
	list := func(opts solve.Options, most int) (lengths []int, best int) {
		opts.Each = func(moves cube.Moves) bool {
			if !state.Apply(moves...).IsSolved() {
				t.Errorf("%q is no solution", moves)
			}
			lengths = append(lengths, len(moves))
			return len(lengths) < most
		}
		solution, err := solve.Solve(t.Context(), state, opts)
		if err != nil {
			t.Fatal(err)
		}
		return lengths, len(solution.Moves)
	}
	if got, best := list(solve.Options{}, 1000); !slices.IsSorted(got) || got[0] != best || got[len(got)-1] != best+1 {
		t.Errorf("got lengths %v, want them to rise from %d by one", got, best)
	}
	if got, _ := list(solve.Options{MaxLength: 30}, 50); len(got) != 50 {
		t.Errorf("got %d solutions after asking to stop at 50", len(got))
	}
	if got, _ := list(solve.Options{MaxLength: 30, Nodes: 100}, 1000); len(got) > 20 {
		t.Errorf("got %d solutions from a budget of 100 nodes", len(got))
	}
}
