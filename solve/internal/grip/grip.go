// Package grip rewrites moves for cubes with no fixed centres, where turning some
// layers one way is the same as turning the others back and holding the cube anew.
package grip

import (
	"slices"

	"github.com/cubecoach/cubecoach/cube"
)

// Rewrite returns moves with the same effect on a cube of that size, but for how
// it is held at the end. They have no rotations, and each turn that allowed
// refuses is replaced by a turn of the other layers. Every move must start at a face.
func Rewrite(moves cube.Moves, size int, allowed func(cube.Move) bool) cube.Moves {
	rewritten := make(cube.Moves, 0, len(moves))
	var owed cube.Moves // the rotations left out so far, in the order they would be made
	for _, m := range moves {
		if m.IsRotation() {
			owed = append(owed, m)
			continue
		}
		for _, rotation := range slices.Backward(owed) {
			m = m.Before(rotation)
		}
		if !allowed(m) {
			owed = slices.Insert(owed, 0, cube.Rotation(m.Face, int(m.Quarters)))
			m.Face, m.Last = m.Face.Opposite(), int8(size)-m.Last
		}
		rewritten = append(rewritten, m)
	}
	return rewritten
}

// Of returns the rotations that take [cube.Solved] to a solved cube as it is held.
// It panics if there are none.
func Of(solved cube.State) cube.Moves {
	upright := cube.Solved(solved.Size())
	tilts := []cube.Move{
		cube.Rotation(cube.R, 0), cube.Rotation(cube.R, 1), cube.Rotation(cube.R, 2), cube.Rotation(cube.R, 3),
		cube.Rotation(cube.F, 1), cube.Rotation(cube.F, 3),
	}
	for _, tilt := range tilts {
		for quarters := range 4 {
			if rotations := (cube.Moves{tilt, cube.Rotation(cube.U, quarters)}); upright.Apply(rotations...) == solved {
				return rotations.Simplified()
			}
		}
	}
	panic("grip: the cube is not solved")
}
