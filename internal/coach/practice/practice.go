// Package practice sets up cubes on which to drill one stage of a method.
package practice

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/model/grip"
	"github.com/cubecoach/cubecoach/internal/teach/lesson"
	"github.com/cubecoach/cubecoach/solve"
)

// Scheme gives the colours of U R F D L B in the grip that cases are for: white
// at the bottom and green in front.
const Scheme = "YOGWRB"

// Case is a cube with the stages before one solved, and that one not.
type Case struct {
	// State is held with the first layer at the bottom, and that layer's colour is D.
	State cube.State
	// Colors holds the letters of its faces U R F D L B.
	Colors string
	// Scramble leads to State, grip and all. From a solved 3x3 it has only face turns.
	Scramble cube.Moves
}

// New draws a case for the stage, each one equally likely, to be set up from a solved cube in [Scheme].
func New(ctx context.Context, stage lesson.Stage, rng *rand.Rand) (Case, error) {
	return From(ctx, cube.Reading{State: cube.Solved(stage.Course().Size), Scheme: Scheme}, stage, rng)
}

// From is [New] for a cube in any state and grip, which must be of the stage's size. The
// first layer is white if the cube's letters tell which that is, and otherwise D.
func From(ctx context.Context, from cube.Reading, stage lesson.Stage, rng *rand.Rand) (Case, error) {
	drawn := Case{State: Draw(stage, rng)}
	letters := []rune(from.Scheme)
	sides := whiteDown(from)
	for _, face := range sides {
		drawn.Colors += string(letters[face])
	}
	stickers := make([]cube.Face, len(drawn.State.String()))
	for i := range stickers {
		stickers[i] = sides[drawn.State.At(i)]
	}
	target, _ := cube.FromStickers(stickers) // the count is that of a cube
	solution, err := solve.Solve(ctx, from.State, solve.Options{To: target})
	if err != nil {
		return Case{}, err
	}
	rotations, _ := grip.Between(from.State.Apply(solution.Moves...), target)
	drawn.Scramble = slices.Concat(solution.Moves, rotations)
	return drawn, nil
}

// whiteDown returns the colour for each side: white at the bottom, and green in front if it can be.
func whiteDown(c cube.Reading) grip.Grip {
	white, known := lesson.Colours(c.Scheme).White()
	if !known {
		return grip.Home
	}
	grips := slices.DeleteFunc(slices.Clone(grip.All), func(g grip.Grip) bool { return g[cube.D] != white })
	green := cube.Face(strings.IndexByte(c.Scheme, Scheme[cube.F]))
	return grips[max(0, slices.IndexFunc(grips, func(g grip.Grip) bool { return g[cube.F] == green }))]
}

// Options returns those that solve a case by the stage's own method.
func (c Case) Options(stage lesson.Stage) solve.Options {
	return solve.Options{
		Method: solve.Method(stage.Course().Method), Colors: c.Colors, First: []cube.Face{cube.D},
		OrientEdges: stage.Key == lesson.OrientEdges.Key,
	}
}

// afterParity lists the stages of the 3x3 that go on from each parity to its goal.
var afterParity = map[string][]string{
	lesson.OLLParity.Key: {lesson.TopCross.Key},
	lesson.PLLParity.Key: {lesson.TopEdges.Key, lesson.PlaceCorners.Key},
}

// Answer returns the stages of a solution, by the lesson's own steps, up to the end of this one.
func (c Case) Answer(ctx context.Context, stage lesson.Stage) ([]solve.Stage, error) {
	solution, err := solve.Solve(ctx, c.State, c.Options(stage))
	end := 1 // block building may pass a stage by
	for i, s := range solution.Stages {
		if s.Key == stage.Key || slices.Contains(afterParity[stage.Key], s.Key) {
			end = i + 1
		}
	}
	return solution.Stages[:min(end, len(solution.Stages))], err
}
