package solve

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/model/cubie"
	"github.com/cubecoach/cubecoach/internal/model/grip"
	"github.com/cubecoach/cubecoach/solve/internal/pocket"
	"github.com/cubecoach/cubecoach/solve/internal/revenge"
	"github.com/cubecoach/cubecoach/solve/internal/twophase"
)

// Scramble returns moves that take a solved cube of size 2, 3 or 4 to a uniformly
// random state. They are face turns, with Uw, Rw and Fw on a 4x4.
//
// As the WCA requires, a 2x2 ends at least four turns from solved, and the others
// at least two. The same rng state gives the same scramble on any machine, with
// or without the large tables; a nil rng gives a new one each time.
func Scramble(ctx context.Context, size int, rng *rand.Rand) (cube.Moves, error) {
	if size < 2 || size > 4 {
		return nil, fmt.Errorf("%w: there is no scramble for size %d; choose 2, 3 or 4", ErrOptions, size)
	}
	if rng == nil {
		rng = rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))
	}
	for {
		moves, err := scrambleTo(ctx, cube.Random(size, rng), rng)
		if ctx.Err() != nil { // a search that was cut short would not repeat
			return nil, ctx.Err()
		}
		if !errors.Is(err, errTooEasy) {
			return moves, err
		}
	}
}

var errTooEasy = errors.New("the state is too near to solved")

// scrambleTo returns a scramble that leads to a state, up to how it is held.
func scrambleTo(ctx context.Context, state cube.State, rng *rand.Rand) (cube.Moves, error) {
	switch {
	case withinOneTurn(state):
		return nil, errTooEasy
	case state.Size() == 2:
		return scramblePocket(ctx, state, rng)
	case state.Size() == 3:
		return scrambleTwoPhase(ctx, state)
	default:
		return scrambleRevenge(ctx, state)
	}
}

func withinOneTurn(state cube.State) bool {
	for turn := range cubie.TurnCount {
		for m := cubie.Move(turn); int(m.Last) <= state.Size()/2; m.Last++ {
			if state.Apply(m).IsSolved() {
				return true
			}
		}
	}
	return state.IsSolved()
}

// scramblePocket always uses eleven turns, so that the length gives nothing away.
func scramblePocket(ctx context.Context, state cube.State, rng *rand.Rand) (cube.Moves, error) {
	const minTurns = 4
	solver, err := pocket.Load(ctx, nil)
	if err != nil {
		return nil, err
	}
	position := pocket.PositionOf(state)
	if solver.Distance(position) < minTurns {
		return nil, errTooEasy
	}
	// Every position but the solved one has some of exactly this length.
	solutions := slices.Collect(solver.Solutions(position, pocket.Diameter))
	return solutions[rng.IntN(len(solutions))].Inverse(), nil
}

func scrambleTwoPhase(ctx context.Context, state cube.State) (cube.Moves, error) {
	const turns, nodes = 20, 500_000
	solver, err := twophase.Load(ctx, nil)
	if err != nil {
		return nil, err
	}
	var solution cube.Moves
	for _, turn := range solver.Search(ctx, cubie.FromState(state), twophase.Request{Target: turns, Nodes: nodes}).Turns {
		solution = append(solution, cubie.Move(int(turn)))
	}
	return solution.Inverse(), nil
}

func scrambleRevenge(ctx context.Context, state cube.State) (cube.Moves, error) {
	const turns = 44
	solver, err := revenge.Load(ctx, nil)
	if err != nil {
		return nil, err
	}
	result := solver.Search(ctx, state, revenge.Request{Target: turns, Nodes: usualRevengeNodes})
	if !result.Found {
		return nil, ctx.Err()
	}
	// The solution may end with the cube rotated, so undoing it starts that way.
	rotations, _ := grip.Between(cube.Solved(state.Size()), state.Apply(result.Moves...))
	return revenge.Plain(slices.Concat(rotations, result.Moves.Inverse())), nil
}
