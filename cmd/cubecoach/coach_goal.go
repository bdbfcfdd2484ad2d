package main

import (
	"cmp"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/coach"
	"github.com/cubecoach/cubecoach/internal/model/colored"
	"github.com/cubecoach/cubecoach/internal/words"
	"github.com/cubecoach/cubecoach/solve"
)

// readGoal reads the value of --to for the coach. Unless --from gives the cube, a pattern
// or a scramble is made only once the scan has found its size.
func readGoal(text string, options coach.Options) (*coach.Goal, error) {
	if options.Solve.Method != solve.TwoPhase && options.Solve.Method != solve.Optimal {
		return nil, usageError("--to goes with --method two-phase or optimal: the %s method leads only to a solved cube", options.Solve.Method)
	}
	if state, err := cube.Read(text); err == nil && options.From == nil {
		return coach.Like(words.GoalAsked, colored.FromReading(state)), nil
	}
	model := func(size int) (colored.Cube, error) {
		from := cmp.Or(options.From, &cube.Reading{State: cube.Solved(size), Scheme: usualScheme})
		target, err := readTarget(text, *from)
		return colored.FromReading(cube.Reading{State: target, Scheme: from.Scheme}), err
	}
	_, err := model(cmp.Or(options.Scan.Size, 4)) // what cannot be done on a 4x4 is wrong on any cube
	return &coach.Goal{Name: words.GoalAsked, For: func(held colored.Cube) (cube.State, error) {
		like, err := model(held.State.Size())
		if err != nil {
			return cube.State{}, err
		}
		return coach.Like(words.GoalAsked, like).For(held)
	}}, err
}
