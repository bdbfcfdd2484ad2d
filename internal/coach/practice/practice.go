// Package practice sets up cubes on which to drill one stage of a method.
package practice

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/model/position"
	"github.com/cubecoach/cubecoach/internal/teach/lesson"
	"github.com/cubecoach/cubecoach/solve"
)

// Scheme gives the colours of U R F D L B in the grip that cases are for: white
// at the bottom and green in front.
const Scheme = "YOGWRB"

// Case is a cube with the stages before one solved, and that one not.
type Case struct {
	State cube.State
	// Scramble leads to State from a solved cube, by face turns alone.
	Scramble cube.Moves
}

// New draws a case for the stage, each one equally likely.
func New(ctx context.Context, stage lesson.Stage, rng *rand.Rand) (Case, error) {
	state := Draw(stage, rng)
	solution, err := solve.Solve(ctx, state, solve.Options{})
	if err != nil {
		return Case{}, err
	}
	return Case{State: state, Scramble: solution.Moves.Inverse()}, nil
}

// Draw is [New] without the search for a scramble.
func Draw(stage lesson.Stage, rng *rand.Rand) cube.State {
	for {
		p := assemble(stage.Given, rng)
		if state := p.State(); !stage.Goal.Met(&p) && state.Check() == nil {
			return state
		}
	}
}

// assemble puts the pieces in at random as far as a goal allows. At least one
// such cube in twelve can be solved.
func assemble(given position.Goal, rng *rand.Rand) position.Position {
	p := position.Solved
	for _, kind := range []position.Set{position.Corners, position.Edges} {
		loose := slices.Collect((kind &^ given.Placed).Each)
		for i, k := range rng.Perm(len(loose)) {
			p[loose[i]] = position.Solved[loose[k]]
		}
	}
	for piece := range (position.All &^ given.Oriented).Each {
		p[piece] = position.PlaceOf(p[piece].Slot(), rng.IntN(piece.Ways()))
	}
	return p
}
