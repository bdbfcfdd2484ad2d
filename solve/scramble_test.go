package solve

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/model/grip"
)

func TestScramblesLeadToTheRandomStateAndRepeat(t *testing.T) {
	for _, test := range []struct{ size, seeds, shortest, longest int }{{2, 100, 11, 11}, {3, 10, 15, 21}, {4, 4, 38, 46}} {
		for seed := range uint64(test.seeds) {
			rng := func() *rand.Rand { return rand.New(rand.NewPCG(seed, 1)) }
			moves, err := Scramble(t.Context(), test.size, rng())
			again, errAgain := Scramble(t.Context(), test.size, rng())
			if err = errors.Join(err, errAgain); err != nil || !slices.Equal(moves, again) {
				t.Fatalf("one seed gave %q and %q, %v", moves, again, err)
			}
			if !grip.Same(cube.Solved(test.size).Apply(moves...), cube.Random(test.size, rng())) {
				t.Errorf("%q does not lead to the state that was drawn", moves)
			}
			unusual := func(m cube.Move) bool {
				return m.First != 1 || m.Last != 1 && (test.size != 4 || m.Last != 2 || m.Face >= cube.D)
			}
			if len(moves) < test.shortest || len(moves) > test.longest || slices.ContainsFunc(moves, unusual) {
				t.Errorf("%q is no usual scramble for size %d", moves, test.size)
			}
		}
	}
}

func TestScramblesAreNeverNearlySolved(t *testing.T) {
	for _, test := range []struct {
		size    int
		moves   string
		tooEasy bool
	}{
		{2, "x", true}, {2, "R U F", true}, {2, "R U F R", false},
		{3, "y", true}, {3, "B2", true}, {3, "R U", false},
		{4, "z", true}, {4, "D'", true}, {4, "Lw2", true}, {4, "Rw U", false},
	} {
		moves, err := cube.ParseMoves(test.moves, test.size)
		if err != nil {
			t.Fatal(err)
		}
		_, err = scrambleTo(t.Context(), cube.Solved(test.size).Apply(moves...), rand.New(rand.NewPCG(1, 2)))
		if errors.Is(err, errTooEasy) != test.tooEasy {
			t.Errorf("size %d after %s: got %v, want too easy = %v", test.size, test.moves, err, test.tooEasy)
		}
	}
}

func TestScrambleErrors(t *testing.T) {
	if _, err := Scramble(t.Context(), 5, nil); !errors.Is(err, ErrOptions) {
		t.Errorf("size 5 got %v, want ErrOptions", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for size := 2; size <= 4; size++ {
		if _, err := Scramble(ctx, size, nil); !errors.Is(err, context.Canceled) {
			t.Errorf("size %d got %v, want the context's error", size, err)
		}
	}
}
