package solve_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/testenv"
	"github.com/cubecoach/cubecoach/solve"
)

func random3x3(seed int) cube.State { return cube.Random(3, rand.New(rand.NewPCG(uint64(seed), 3))) }

func near3x3(seed, turns int) cube.State {
	rng := rand.New(rand.NewPCG(uint64(seed), 4))
	var moves cube.Moves
	for len(moves) < turns {
		moves = append(moves, cube.Turn(cube.Face(rng.IntN(6)), 1+rng.IntN(3))).Simplified()
	}
	return cube.Solved(3).Apply(moves...)
}

func solve3x3(t *testing.T, state cube.State, opts solve.Options) solve.Solution {
	t.Helper()
	solution, err := solve.Solve(t.Context(), state, opts)
	if err != nil || !state.Apply(solution.Moves...).IsSolved() {
		t.Errorf("%v: got %q, %v", state, solution.Moves, err)
	}
	return solution
}

func TestAnyCubeInAnyGripGetsTwentyTurnsAtMost(t *testing.T) {
	var group sync.WaitGroup
	for lane := range 4 {
		group.Go(func() {
			for i := range 25 {
				state := random3x3(25*lane+i).Apply(cube.Rotation(cube.R, i), cube.Rotation(cube.U, lane))
				if s := solve3x3(t, state, solve.Options{Threads: lane}); len(s.Moves) > 20 || s.Optimal {
					t.Errorf("%v: %d turns, optimal %v", state, len(s.Moves), s.Optimal)
				}
			}
		})
	}
	group.Wait()
}

func TestHardAndSymmetricCubes(t *testing.T) {
	if testing.Short() {
		t.Skip("the superflip takes a few million nodes")
	}
	for _, notation := range []string{
		"((M' U)4 x y')3", // the superflip
		"F L F U' R U F2 L2 U' L' B D' B' L2 U",
		"(M' U)4", "(R' D' R D)2 U (R' D' R D)4 U'",
	} {
		if s := solve3x3(t, testenv.Scrambled(t, notation, 3), solve.Options{}); len(s.Moves) > 20 {
			t.Errorf("%s: %d turns", notation, len(s.Moves))
		}
	}
}

func TestNearCubesGetAShortestAnswerWhateverTheGoal(t *testing.T) {
	for seed := range 110 {
		turns := seed % 11
		for _, opts := range []solve.Options{{}, {MaxLength: 25}, {Time: time.Hour, Threads: 2}, {Method: solve.Optimal}} {
			if s := solve3x3(t, near3x3(seed, turns), opts); len(s.Moves) > turns || !s.Optimal {
				t.Errorf("%d turns from solved, %+v: got %q, optimal %v", turns, opts, s.Moves, s.Optimal)
			}
		}
	}
}

// Cubes in the subgroup have millions of phase 1s, which must not all be tried.
func TestCubesInTheSubgroupAreCheap(t *testing.T) {
	for notation, most := range map[string]int64{
		"R U R' U' R' F R2 U' R' U' R U R' F'":               50_000,
		"R2 U R2 D' F2 U' L2 D B2 U2 R2 D F2 U' B2 D2 L2 U":  200_000,
		"R2 U2 F2 L2 D2 F2 R2 B2 U2 L2 F2 D2 R2 U2 B2 L2 D2": 1_500_000,
	} {
		if s := solve3x3(t, testenv.Scrambled(t, notation, 3), solve.Options{}); s.Nodes > most || len(s.Moves) > 20 {
			t.Errorf("%s: %d turns in %d nodes", notation, len(s.Moves), s.Nodes)
		}
	}
}

func TestOptimalProvesThirteenTurns(t *testing.T) {
	s := solve3x3(t, near3x3(2, 13), solve.Options{Method: solve.Optimal, Threads: 2})
	if len(s.Moves) != 13 || !s.Optimal || s.LowerBound != 13 {
		t.Errorf("got %+v", s)
	}
}

func TestAFaceCanBeLeftOut(t *testing.T) {
	for seed := range 12 {
		face := cube.Face(seed % 6)
		state := random3x3(seed)
		if seed >= 6 { // the worst case: all that is wrong is the face that may not turn
			state = cube.Solved(3).Apply(cube.Turn(face, 1+seed%3))
		}
		s := solve3x3(t, state, solve.Options{Without: []cube.Face{face}, MaxLength: 22})
		if len(s.Moves) > 22 || strings.Contains(s.Moves.String(), face.String()) {
			t.Errorf("without %v: got %q", face, s.Moves)
		}
	}
}

func TestNodeBudgetsRepeatAndAnswersOnlyImprove(t *testing.T) {
	var lengths []int
	opts := solve.Options{Nodes: 50_000, Improved: func(s solve.Solution) { lengths = append(lengths, -len(s.Moves)) }}
	first := solve3x3(t, random3x3(1), opts)
	if !slices.IsSorted(lengths) || len(slices.Compact(slices.Clone(lengths))) != len(lengths) || -lengths[len(lengths)-1] != len(first.Moves) {
		t.Errorf("lengths %v led to %d", lengths, len(first.Moves))
	}
	again := solve3x3(t, random3x3(1), opts)
	if !slices.Equal(first.Moves, again.Moves) || first.Nodes != again.Nodes || first.Nodes < 50_000 || first.Nodes > 53_000 {
		t.Errorf("%q in %d nodes, then %q in %d", first.Moves, first.Nodes, again.Moves, again.Nodes)
	}
}

func TestATinyBudgetOrAnImpossibleGoalStillGivesAnAnswer(t *testing.T) {
	for _, opts := range []solve.Options{
		{Nodes: 1}, {Time: 1}, {MaxLength: 5}, {MaxLength: 11}, {MaxLength: 15, Time: 1},
		{Method: solve.Optimal, Time: 1}, {Method: solve.Optimal, MaxLength: 3}, {Nodes: 1, Without: []cube.Face{cube.F}},
	} {
		if s := solve3x3(t, random3x3(2), opts); s.Optimal {
			t.Errorf("%+v: claimed to be optimal", opts)
		}
	}
}

func TestEachStreamsDistinctSolutions(t *testing.T) {
	for _, state := range []cube.State{random3x3(3), near3x3(3, 6)} {
		seen := map[string]bool{}
		solve3x3(t, state, solve.Options{MaxLength: 23, Threads: 2, Without: []cube.Face{cube.F}, Each: func(moves cube.Moves) bool {
			text := moves.String()
			if seen[text] || len(seen) == 50 || len(moves) > 23 || strings.Contains(text, "F") || !state.Apply(moves...).IsSolved() {
				t.Errorf("solution %d: %q", len(seen), text)
			}
			seen[text] = true
			return len(seen) < 50
		}})
		if len(seen) != 50 {
			t.Errorf("got %d solutions", len(seen))
		}
	}
}

func TestShorterThan(t *testing.T) {
	if s := solve3x3(t, near3x3(5, 9), solve.Options{ShorterThan: 10}); len(s.Moves) != 9 {
		t.Errorf("got %q", s.Moves)
	}
	for _, opts := range []solve.Options{{ShorterThan: 1}, {ShorterThan: 12}, {ShorterThan: 16, Nodes: 10_000}, {ShorterThan: 12, Method: solve.Optimal}} {
		if _, err := solve.Solve(t.Context(), random3x3(5), opts); !errors.Is(err, solve.ErrNotFound) {
			t.Errorf("%+v: got %v", opts, err)
		}
	}
}

func TestCancellingGivesTheBestSoFar(t *testing.T) {
	for _, method := range []solve.Method{solve.TwoPhase, solve.Optimal} {
		ctx, cancel := context.WithCancel(t.Context())
		var last solve.Progress
		opts := solve.Options{Method: method, Time: time.Hour, Threads: 2, Progress: func(p solve.Progress) {
			if p.Best > 0 {
				last = p
				cancel()
			}
		}}
		s, err := solve.Solve(ctx, random3x3(6), opts)
		if err != nil || s.Optimal || len(s.Moves) > last.Best || s.LowerBound < last.LowerBound {
			t.Errorf("%s: got %+v and %v after %+v", method, s, err, last)
		}
		if _, err := solve.Solve(ctx, random3x3(6), opts); !errors.Is(err, context.Canceled) {
			t.Errorf("%s, cancelled beforehand: got %v", method, err)
		}
		cancel()
	}
}

func TestBadCubesAndOptionsAreRefused(t *testing.T) {
	for _, opts := range []solve.Options{
		{Method: "magic"}, {Style: "feet"}, {Threads: -1}, {Time: -1}, {Without: []cube.Face{9}},
		{Without: []cube.Face{cube.U, cube.D}}, {Method: solve.Beginner, Without: []cube.Face{cube.U}},
	} {
		if _, err := solve.Solve(t.Context(), random3x3(7), opts); !errors.Is(err, solve.ErrOptions) {
			t.Errorf("%+v: got %v", opts, err)
		}
	}
	var refusal *cube.Error
	if _, err := solve.Solve(t.Context(), cube.State{}, solve.Options{}); !errors.As(err, &refusal) {
		t.Errorf("no cube at all: got %v", err)
	}
}

func BenchmarkTwentyTurns(b *testing.B) {
	for seed := 0; b.Loop(); seed++ {
		if _, err := solve.Solve(b.Context(), random3x3(seed), solve.Options{}); err != nil {
			b.Fatal(err)
		}
	}
}
