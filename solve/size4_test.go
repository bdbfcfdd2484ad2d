package solve_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/solve"
)

func TestRevengeClaimsOptimalOnlyWhenProved(t *testing.T) {
	near := cube.Solved(4).Apply(cube.Wide(cube.L, 1), cube.Turn(cube.B, 2), cube.Wide(cube.D, -1))
	got, err := solve.Solve(t.Context(), near, solve.Options{Time: time.Hour})
	if err != nil || len(got.Moves) != 3 || !got.Optimal {
		t.Errorf("three turns from solved got %+v, %v", got, err)
	}
	got, err = solve.Solve(t.Context(), cube.Random(4, rand.New(rand.NewPCG(1, 2))), solve.Options{})
	if err != nil || len(got.Moves) > 45 || got.Optimal || len(got.Stages) != 4 {
		t.Errorf("a random cube got %+v, %v", got, err)
	}
}

func TestRevengeCallsBack(t *testing.T) {
	var improved, listed []cube.Moves
	got, err := solve.Solve(t.Context(), cube.Random(4, rand.New(rand.NewPCG(3, 4))), solve.Options{
		Time:     time.Hour,
		Improved: func(s solve.Solution) { improved = append(improved, s.Moves) },
		Each: func(moves cube.Moves) bool {
			listed = append(listed, moves)
			return false
		},
	})
	if err != nil || len(improved) != 1 || len(listed) != 1 || !slices.Equal(listed[0], got.Moves) {
		t.Errorf("got %q, %v after hearing %q and %q; want one answer throughout", got.Moves, err, improved, listed)
	}
}

func TestRevengeRefusesWhatItCannotDo(t *testing.T) {
	state := cube.Solved(4).Apply(cube.Wide(cube.R, 1), cube.Turn(cube.U, 1))
	_, err := solve.Solve(t.Context(), state, solve.Options{Without: []cube.Face{cube.B}})
	if !errors.Is(err, solve.ErrOptions) {
		t.Errorf("without B got %v, want ErrOptions", err)
	}
	if _, err = solve.Solve(t.Context(), state, solve.Options{ShorterThan: 2}); !errors.Is(err, solve.ErrNotFound) {
		t.Errorf("under two turns got %v, want ErrNotFound", err)
	}
}

func BenchmarkOtherSizes(b *testing.B) {
	for _, bench := range []struct {
		name string
		size int
		opts solve.Options
	}{
		{"2x2", 2, solve.Options{}},
		{"4x4", 4, solve.Options{}},
		{"4x4-to-44", 4, solve.Options{MaxLength: 44}},
		{"4x4-for-1s", 4, solve.Options{Time: time.Second}},
	} {
		b.Run(bench.name, func(b *testing.B) {
			rng := rand.New(rand.NewPCG(1, 2))
			if _, err := solve.Scramble(b.Context(), bench.size, rng); err != nil { // loads the tables
				b.Fatal(err)
			}
			turns := 0
			for b.Loop() {
				solution, err := solve.Solve(b.Context(), cube.Random(bench.size, rng), bench.opts)
				if err != nil {
					b.Fatal(err)
				}
				turns += solution.Moves.Length()
			}
			b.ReportMetric(float64(turns)/float64(b.N), "turns")
		})
	}
}
