package solve_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/model/grip"
	"github.com/cubecoach/cubecoach/internal/model/position"
	"github.com/cubecoach/cubecoach/internal/teach/lesson"
	"github.com/cubecoach/cubecoach/internal/testenv"
	"github.com/cubecoach/cubecoach/solve"
)

// Narrow beams keep the tests quick, and leave the least room for luck.
var humanMethods = map[string]solve.Options{
	"beginner": {Method: solve.Beginner, Beam: 2},
	"cfop":     {Method: solve.CFOP},
	"blocks":   {Method: solve.Blocks, Beam: 2},
	"petrus":   {Method: solve.Blocks, Beam: 2, OrientEdges: true},
	"fmc":      {Method: solve.FMC, Beam: 1},
}

func regripped(state cube.State, rng *rand.Rand) cube.State {
	return state.Apply(grip.Routes[rng.IntN(grip.Count)]...)
}

// heldCubes returns random cubes in random grips.
func heldCubes(count int) []cube.State {
	if testing.Short() {
		count = 1 + count/5
	}
	rng := rand.New(rand.NewPCG(7, 7))
	states := make([]cube.State, count)
	for i := range states {
		states[i] = regripped(cube.Random(3, rng), rng)
	}
	return states
}

// staged solves a cube, and checks what holds for the stages of every method.
func staged(t *testing.T, state cube.State, opts solve.Options) solve.Solution {
	t.Helper()
	solution, err := solve.Solve(t.Context(), state, opts)
	if err != nil {
		t.Fatalf("%v: %v", state, err)
	}
	var moves cube.Moves
	for _, stage := range solution.Stages {
		if stage.Name == "" || stage.Why == "" || stage.Moves.Length() == 0 || len(stage.Pieces) == 0 {
			t.Fatalf("%v: incomplete stage %+v", state, stage)
		}
		moves = append(moves, stage.Moves...)
	}
	if !slices.Equal(moves, solution.Moves) {
		t.Fatalf("%v: the stages make %v, and the solution is %v", state, moves, solution.Moves)
	}
	return solution
}

func lessonOf(t *testing.T, stage solve.Stage) lesson.Stage {
	t.Helper()
	found, err := lesson.Find(stage.Key)
	if err != nil {
		t.Fatal(err)
	}
	return found
}

// seenFrom returns the pieces of a cube whose colours are at the sides that a frame lists.
func seenFrom(state cube.State, frame grip.Grip) *position.Position {
	var held grip.Grip
	for side := range held {
		held[side] = state.At(9*side + 4)
	}
	p := position.Of(state.Apply(held.To(frame)...))
	return &p
}

func TestEachStageReachesItsGoalAndKeepsTheEarlierOnes(t *testing.T) {
	for _, name := range []string{"beginner", "blocks", "petrus"} {
		for i, start := range heldCubes(60) {
			opts := humanMethods[name]
			opts.Style = []solve.Style{solve.Normal, solve.Normal, solve.OneHand, solve.TwoHand}[i%4]
			state, frames := start, slices.Clone(grip.All)
			var reached position.Goal
			for _, stage := range staged(t, start, opts).Stages {
				state, reached = state.Apply(stage.Moves...), reached.And(lessonOf(t, stage).Goal)
				if stage.Name == lesson.LastLayer.Name || stage.Name == lesson.TwoLayers.Name {
					frames = withBlockEndsSwapped(frames)
				}
				frames = slices.DeleteFunc(frames, func(frame grip.Grip) bool { return !reached.Met(seenFrom(state, frame)) })
				if len(frames) == 0 {
					t.Fatalf("%s on %v: the goals so far are not met after %s", name, start, stage.Name)
				}
			}
		}
	}
}

// withBlockEndsSwapped adds the frames that see the same 2x2x3 from its other end.
func withBlockEndsSwapped(frames []grip.Grip) []grip.Grip {
	for _, f := range frames {
		frames = append(frames, grip.Grip{f[cube.R], f[cube.U], f[cube.B], f[cube.L], f[cube.D], f[cube.F]})
	}
	return frames
}

func TestStagesPointAtThePiecesThatTheySolve(t *testing.T) {
	for _, style := range []solve.Style{solve.Normal, solve.OneHand} {
		for _, state := range heldCubes(10) {
			for _, stage := range staged(t, state, solve.Options{Method: solve.Blocks, Beam: 1, Style: style}).Stages {
				next := state.Apply(stage.Moves...)
				for _, stickers := range stage.Pieces {
					if piece := pieceAt(state, stickers); seenFrom(next, grip.Home).Unsolved()&piece != 0 {
						t.Fatalf("%s leaves its piece %v unsolved", stage.Name, piece)
					}
				}
				state = next
			}
		}
	}
}

func pieceAt(state cube.State, stickers []int) position.Set {
	colours := ""
	for _, sticker := range stickers {
		colours += state.At(sticker).String()
	}
	return position.Named(colours)
}

func TestHumanLengths(t *testing.T) {
	for method, limit := range map[solve.Method]int{solve.Beginner: 130, solve.Blocks: 31, solve.FMC: 26} {
		total, states := 0, heldCubes(10)
		for _, state := range states {
			total += staged(t, state, solve.Options{Method: method, Beam: 10}).Moves.Length()
		}
		if total > limit*len(states) {
			t.Errorf("%s takes %d turns for %d cubes, want at most %d each", method, total, len(states), limit)
		}
	}
}

func TestNearlySolvedCubesGetShortAnswers(t *testing.T) {
	for name, opts := range humanMethods {
		for _, scramble := range []string{"R", "D2", "U R'", "F B"} {
			moves := testenv.Moves(t, scramble, 3)
			if got := staged(t, cube.Solved(3).Apply(moves...), opts).Moves; got.Length() != len(moves) {
				t.Errorf("%s solves %s with %v", name, scramble, got)
			}
		}
	}
}

func TestHumanMethodsSolveAwkwardCubes(t *testing.T) {
	for name, opts := range humanMethods {
		for _, scramble := range []string{
			"U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2", "M2 E2 S2", "M E M' E'",
			"[R U R', D]", "[(R' D' R D)2, U]", "[R' E' R2 E2 R', U]", "(R2 U2)3", "R U R' U' R' F R2 U' R' U' R U R' F'",
		} {
			moves := testenv.Moves(t, scramble, 3)
			t.Run(name, func(t *testing.T) { staged(t, cube.Solved(3).Apply(moves...), opts) })
		}
	}
}

func TestHumanMethodsRepeatAndRunTogether(t *testing.T) {
	state := heldCubes(1)[0]
	for name, opts := range humanMethods {
		var answers [3]solve.Solution
		var group sync.WaitGroup
		for i := range answers {
			group.Go(func() { answers[i], _ = solve.Solve(t.Context(), state, opts) })
		}
		group.Wait()
		for _, answer := range answers {
			if len(answer.Stages) == 0 || !reflect.DeepEqual(answer.Stages, answers[0].Stages) {
				t.Errorf("%s gave both %v and %v", name, answers[0].Moves, answer.Moves)
			}
		}
	}
}

func TestHumanBudgets(t *testing.T) {
	state := heldCubes(1)[0]
	quick := staged(t, state, solve.Options{Method: solve.Blocks, Time: time.Nanosecond})
	longer := staged(t, state, solve.Options{Method: solve.Blocks, Nodes: 500_000})
	if longer.Moves.Length() >= quick.Moves.Length() || longer.Nodes > 510_000 {
		t.Errorf("%d nodes gave %d turns, and the first answer had %d", longer.Nodes, longer.Moves.Length(), quick.Moves.Length())
	}
	if content := staged(t, state, solve.Options{Method: solve.Blocks, MaxLength: 50}); content.Nodes != quick.Nodes {
		t.Errorf("went on after an answer that was short enough")
	}

	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	stopped, err := solve.Solve(ctx, state, solve.Options{Method: solve.FMC, Time: time.Hour, Improved: func(solve.Solution) { cancel() }})
	if err != nil || stopped.WriteUp == "" {
		t.Errorf("a cancelled search gave %v, want its best so far", err)
	}
}

func TestBeamTooWideForMemoryIsRefused(t *testing.T) {
	for _, opts := range []solve.Options{
		{Method: solve.Blocks, Beam: 1 << 30},
		{Method: solve.Blocks, Beam: 500, Memory: 1 << 20},
		{Method: solve.FMC, Memory: 1},
	} {
		_, err := solve.Solve(t.Context(), heldCubes(1)[0], opts)
		if !errors.Is(err, solve.ErrOptions) || !strings.Contains(err.Error(), "memory limit") {
			t.Errorf("beam %d in %d bytes: got %v", opts.Beam, opts.Memory, err)
		}
	}
	// The default beam is no request, so it narrows to fit.
	staged(t, heldCubes(1)[0], solve.Options{Method: solve.FMC, Memory: 1 << 20})
}
