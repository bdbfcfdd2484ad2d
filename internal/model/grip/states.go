package grip

import (
	"slices"

	"github.com/cubecoach/cubecoach/cube"
)

// Rotations lists the nine single rotations, easiest for the hands first.
var Rotations = cube.Moves{
	cube.Rotation(cube.U, 1), cube.Rotation(cube.U, -1), cube.Rotation(cube.R, 1), cube.Rotation(cube.R, -1),
	cube.Rotation(cube.U, 2), cube.Rotation(cube.R, 2),
	cube.Rotation(cube.F, 1), cube.Rotation(cube.F, -1), cube.Rotation(cube.F, 2),
}

// Routes holds the fewest rotations that lead to each of [All].
var Routes = func() (all [Count]cube.Moves) {
	for i, g := range All {
		all[i] = slices.Clip(Home.To(g))
	}
	return all
}()

// Between returns the fewest rotations that turn from into to, if both are the
// same cube.
func Between(from, to cube.State) (cube.Moves, bool) {
	for _, rotations := range Routes {
		if from.Apply(rotations...) == to {
			return rotations, true
		}
	}
	return nil, false
}

// Same reports whether two states are one cube, held in any ways.
func Same(a, b cube.State) bool {
	_, same := Between(a, b)
	return same
}

// Without drops the rotations from moves and renames the turns after them, so
// that the cube ends the same but for how it is held.
func Without(moves cube.Moves) cube.Moves {
	var turns cube.Moves
	held := Home
	for _, m := range moves {
		if held = held.After(m); !m.IsRotation() {
			turns = append(turns, held.Unheld(m))
		}
	}
	return turns
}
