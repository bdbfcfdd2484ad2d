package solve

import (
	"fmt"
	"slices"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/geometry"
	"github.com/cubecoach/cubecoach/internal/model/grip"
	"github.com/cubecoach/cubecoach/internal/teach/style"
)

// restyle rewrites a solution stage by stage, and checks each stage against the original.
func restyle(state cube.State, solution Solution, name Style) (Solution, error) {
	stages := slices.Clone(solution.Stages)
	parts := []cube.Moves{solution.Moves}
	if len(stages) > 0 {
		parts = make([]cube.Moves, len(stages))
		for i, stage := range stages {
			parts[i] = stage.Moves
		}
	}
	hands := map[Style]style.Hands{OneHand: style.One, TwoHand: style.Two}[name]
	choosesGrips := slices.ContainsFunc(solution.Moves, cube.Move.IsRotation) && state.Size() == 3
	styled := hands.Rewrite(parts, state.Size(), choosesGrips && name == TwoHand)

	original, rewritten := state, state
	var difference cube.Moves // the rotations that take the original to the rewritten
	for i, moves := range styled {
		if len(stages) > 0 {
			stages[i] = restyled(stages[i], moves, difference, state.Size())
		}
		original, rewritten = original.Apply(parts[i]...), rewritten.Apply(moves...)
		var same bool
		if difference, same = grip.Between(original, rewritten); !same {
			return Solution{}, fmt.Errorf("internal error: %q is not the same as %q; please report this", moves, parts[i])
		}
	}
	solution.Moves, solution.Stages = append(cube.Moves{}, slices.Concat(styled...)...), stages
	return solution, nil
}

// restyled gives a stage new moves, for a cube that begins it after some more rotations.
func restyled(stage Stage, moves, rotations cube.Moves, size int) Stage {
	if len(stage.Notes) > 0 && (len(rotations) > 0 || !slices.Equal(moves, stage.Moves)) {
		stage.Notes = slices.Concat([]string{fmt.Sprintf("The notes are for the normal style: %v", stage.Moves)}, stage.Notes)
	}
	stage.Moves, stage.Pieces = moves, rotated(stage.Pieces, rotations, size)
	return stage
}

// rotated returns where the stickers of some pieces are after some rotations.
func rotated(pieces [][]int, rotations cube.Moves, size int) [][]int {
	var moved [][]int
	for _, piece := range pieces {
		stickers := slices.Clone(piece)
		for _, r := range rotations {
			destinations := geometry.Of(size).Sources(int(r.Face), 1, size, -int(r.Quarters))
			for i, sticker := range stickers {
				stickers[i] = int(destinations[sticker])
			}
		}
		moved = append(moved, stickers)
	}
	return moved
}
