package revenge

import (
	"context"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/geometry"
	"github.com/cubecoach/cubecoach/internal/model/grip"
	"github.com/cubecoach/cubecoach/internal/testenv"
)

const quickNodes = 75_000

// checkAnswer fails unless the result solves the cube with plain turns, stage by stage.
func checkAnswer(t *testing.T, state cube.State, result Result) {
	t.Helper()
	if !result.Found || !state.Apply(result.Moves...).IsSolved() {
		t.Fatalf("%q does not solve %v", result.Moves, state)
	}
	var staged cube.Moves
	for _, stage := range result.Stages {
		if stage.Name == "" || stage.Why == "" || len(stage.Moves) == 0 {
			t.Errorf("stage %+v is incomplete", stage)
		}
		staged = append(staged, stage.Moves...)
	}
	if !slices.Equal(staged, result.Moves) || !slices.Equal(Plain(staged), staged) {
		t.Errorf("the stages %q should be the moves %q, in their plainest form", staged, result.Moves)
	}
}

func skipIfShort(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("too slow under the race detector")
	}
}

func randomGrip(rng *rand.Rand, state cube.State) cube.State {
	return state.Apply(grip.Routes[rng.IntN(grip.Count)]...)
}

func TestRandomCubesGetShortAnswers(t *testing.T) {
	skipIfShort(t)
	const cubes = 12
	solver, rng := load(t), rand.New(rand.NewPCG(1, 2))
	total := 0
	for range cubes {
		state := randomGrip(rng, cube.Random(size, rng))
		result := solver.Search(t.Context(), state, Request{Nodes: 4 * quickNodes})
		checkAnswer(t, state, result)
		total += len(result.Moves)
	}
	if mean := float64(total) / cubes; mean > 44 {
		t.Errorf("the mean length is %.2f, want at most 44", mean)
	}
}

// axesOfCentres returns, for each face, a bit for each pair of colours among its centres.
func axesOfCentres(state cube.State) (found [6]int) {
	for i, sticker := range geometry.Of(size).Centres {
		found[i/4] |= 1 << (state.At(sticker) % axes)
	}
	return found
}

func TestStagesDoWhatTheirNamesSay(t *testing.T) {
	skipIfShort(t)
	solver, rng := load(t), rand.New(rand.NewPCG(3, 4))
	for range 5 {
		state := cube.Random(size, rng)
		stages := solver.Search(t.Context(), state, Request{Nodes: quickNodes}).Stages
		if len(stages) != phases {
			t.Fatalf("got the stages %v, want %d", stages, phases)
		}
		for phase, stage := range stages {
			state = state.Apply(stage.Moves...)
			found, sorted := axesOfCentres(state), 0
			for axis := range axes {
				if both := found[axis] | found[axis+axes]; both&(both-1) == 0 {
					sorted++
				}
			}
			if want := min(axes, 1+2*phase); sorted < want {
				t.Errorf("after %q %d axes have their own centres, want %d", stage.Name, sorted, want)
			}
		}
		if slices.ContainsFunc(stages[finishPhase].Moves, func(m cube.Move) bool { return m.Last > 1 }) {
			t.Errorf("the 3x3 stage %q has a wide turn", stages[finishPhase].Moves)
		}
	}
}

func TestNearlySolvedCubesGetAShortestAnswer(t *testing.T) {
	solver, rng := load(t), rand.New(rand.NewPCG(5, 6))
	for i := range 150 {
		var scramble cube.Moves
		for scramble.Length() <= i%5 {
			m := cube.Turn(cube.Face(rng.IntN(6)), 1+rng.IntN(3))
			m.Last = int8(1 + rng.IntN(3))
			m.First = 1 + int8(rng.IntN(int(m.Last)))
			scramble = append(scramble, m)
		}
		state := randomGrip(rng, randomGrip(rng, cube.Solved(size)).Apply(scramble...))
		result := solver.Search(t.Context(), state, Request{Nodes: quickNodes})
		checkAnswer(t, state, result)
		if length := len(result.Moves); length > scramble.Length() || length != result.LowerBound {
			t.Errorf("%q got %q, with a lower bound of %d", scramble, result.Moves, result.LowerBound)
		}
	}
}

func TestMostLightScramblesAreUndone(t *testing.T) {
	skipIfShort(t)
	const cubes, turns = 20, 11
	solver, rng := load(t), rand.New(rand.NewPCG(17, 18))
	undone := 0
	for range cubes {
		state, last := cube.Solved(size), noMove
		for range turns {
			last = randomTurn(rng, follows[last])
			state = state.Apply(last.notation())
		}
		result := solver.Search(t.Context(), state, Request{Target: turns, Nodes: quickNodes})
		if checkAnswer(t, state, result); len(result.Moves) <= turns {
			undone++
		}
	}
	if undone < cubes*3/4 {
		t.Errorf("%d of %d scrambles were undone in %d turns, want three in four", undone, cubes, turns)
	}
}

func TestCubesWithMuchAlreadySolved(t *testing.T) {
	skipIfShort(t)
	for _, test := range []struct {
		name, scramble string
		longest        int
	}{
		{"face turns only", "R U F' D2 L B' U2 R' F D L2 B U' R2 F2 D' L' B2 U R D F", 20},
		{"two edges swapped", "2R2 U2 2R2 Uw2 2R2 Uw2", 9},
		{"one edge flipped", "2R2 B2 U2 2L U2 2R' U2 2R U2 F2 2R F2 2L' B2 2R2", 30},
		{"three centres", "2R U 2L' U' 2R' U 2L U'", 24},
		{"spots", "2-3Rw 2-3Uw 2-3Rw' 2-3Uw'", 8},
	} {
		t.Run(test.name, func(t *testing.T) {
			state := testenv.Scrambled(t, test.scramble, size)
			result := load(t).Search(t.Context(), state, Request{Target: test.longest, Nodes: 10 * quickNodes})
			checkAnswer(t, state, result)
			if len(result.Moves) > test.longest {
				t.Errorf("got %d turns, want at most %d", len(result.Moves), test.longest)
			}
		})
	}
}

func TestANodeBudgetRepeatsAlsoInConcurrentUse(t *testing.T) {
	const budget = 500_000 // enough for a first answer, which would overrule it
	solver, state := load(t), cube.Random(size, rand.New(rand.NewPCG(7, 8)))
	results := make(chan Result)
	for range 3 {
		go func() { results <- solver.Search(t.Context(), state, Request{Nodes: budget}) }()
	}
	first := <-results
	for range 2 {
		if next := <-results; next.Nodes != first.Nodes || !slices.Equal(next.Moves, first.Moves) {
			t.Errorf("got %q in %d nodes, then %q in %d", first.Moves, first.Nodes, next.Moves, next.Nodes)
		}
	}
	if first.Nodes < budget || first.Nodes > budget+2*stepTicks/ticksPerNode {
		t.Errorf("a budget of %d nodes ended after %d", budget, first.Nodes)
	}
}

func TestTheSmallestBudgetsStillGetAnAnswer(t *testing.T) {
	skipIfShort(t)
	solver, state := load(t), cube.Random(size, rand.New(rand.NewPCG(9, 10)))
	for _, request := range []Request{{Nodes: 1}, {Time: time.Nanosecond}, {Nodes: 1, Threads: 4}, {Target: 60}} {
		checkAnswer(t, state, solver.Search(t.Context(), state, request))
	}
}

func TestImprovedHearsShorterAnswersUntilTheTarget(t *testing.T) {
	const target = 43
	solver, state := load(t), cube.Random(size, rand.New(rand.NewPCG(11, 12)))
	var heard []Result
	result := solver.Search(t.Context(), state, Request{Target: target, Threads: 2, Improved: func(r Result) bool {
		heard = append(heard, r)
		return true
	}})
	for i, answer := range heard {
		checkAnswer(t, state, answer)
		if i > 0 && len(answer.Moves) >= len(heard[i-1].Moves) {
			t.Errorf("answer %d is no shorter than the one before", i)
		}
	}
	if len(result.Moves) > target || !slices.Equal(result.Moves, heard[len(heard)-1].Moves) {
		t.Errorf("got %q, want the last answer heard and at most %d turns", result.Moves, target)
	}
}

func TestCancellingKeepsTheBestSoFar(t *testing.T) {
	solver, state := load(t), cube.Random(size, rand.New(rand.NewPCG(13, 14)))
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	checkAnswer(t, state, solver.Search(ctx, state, Request{Threads: 2, Improved: func(Result) bool {
		cancel()
		return true
	}}))
	if result := solver.Search(ctx, state, Request{}); result.Found {
		t.Errorf("a search that was cancelled beforehand found %q", result.Moves)
	}
}

func TestBelowAdmitsOnlyShorterAnswers(t *testing.T) {
	solver := load(t)
	for below, state := range map[int]cube.State{
		3:  testenv.Scrambled(t, "Rw U Fw", size),
		30: cube.Random(size, rand.New(rand.NewPCG(15, 16))),
	} {
		if result := solver.Search(t.Context(), state, Request{Below: below, Nodes: quickNodes}); result.Found {
			t.Errorf("got %q, which was to be under %d turns", result.Moves, below)
		}
	}
}
