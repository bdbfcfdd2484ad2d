// Package grip models the 24 ways of holding a cube.
package grip

import (
	"slices"

	"github.com/cubecoach/cubecoach/cube"
)

// Grip gives, for each side as the holder names it, the face of the cube that is
// there. The cube's faces are named by where they are in the [Home] grip.
type Grip [6]cube.Face

// Count is the number of grips.
const Count = 24

// Home is the cube as it was handed over.
var Home = Grip{cube.U, cube.R, cube.F, cube.D, cube.L, cube.B}

// All lists the grips, those fewest rotations from Home first.
var All, routes = explore()

// explore reaches every grip by the fewest rotations, favouring y, then x.
func explore() ([]Grip, map[Grip]cube.Moves) {
	grips, routes := []Grip{Home}, map[Grip]cube.Moves{Home: {}}
	for i := 0; i < len(grips); i++ {
		for _, face := range []cube.Face{cube.U, cube.R, cube.F} {
			for _, quarters := range []int{1, -1, 2} {
				rotation := cube.Rotation(face, quarters)
				if next := grips[i].After(rotation); routes[next] == nil {
					grips, routes[next] = append(grips, next), append(slices.Clone(routes[grips[i]]), rotation)
				}
			}
		}
	}
	return grips, routes
}

// After returns the grip after the rotations among some moves.
func (g Grip) After(moves ...cube.Move) Grip {
	for _, m := range moves {
		if m.IsRotation() {
			before := g
			for side := range g {
				g[side] = before.Unheld(cube.Turn(cube.Face(side), 1).Before(m)).Face
			}
		}
	}
	return g
}

// Inverse returns, for each face of the cube, the side where the holder has it.
func (g Grip) Inverse() (sides Grip) {
	for side, face := range g {
		sides[face] = cube.Face(side)
	}
	return sides
}

// Unheld renames a move of the holder's by the cube's own faces.
func (g Grip) Unheld(m cube.Move) cube.Move {
	m.Face = g[m.Face]
	return m
}

// To returns the fewest rotations, at most two, that change g into target.
func (g Grip) To(target Grip) cube.Moves {
	sides := g.Inverse()
	for side, face := range target {
		target[side] = sides[face]
	}
	return slices.Clone(routes[target])
}

// Split rewrites any move as turns of outer blocks no deeper than half the cube,
// followed by at most one rotation. The length stays the same.
func Split(m cube.Move, size int) (blocks, rotation cube.Moves) {
	rotated := 0
	turnBlock := func(depth, quarters int) {
		face := m.Face
		if 2*depth > size {
			rotated += quarters
			face, depth = face.Opposite(), size-depth
		}
		if depth > 0 {
			blocks = append(blocks, cube.Move{Face: face, First: 1, Last: int8(depth), Quarters: int8(quarters & 3)})
		}
	}
	first, last := m.Layers(size)
	turnBlock(last, int(m.Quarters))
	turnBlock(first-1, -int(m.Quarters))
	if rotated&3 != 0 {
		rotation = cube.Moves{cube.Rotation(m.Face, rotated)}
	}
	return blocks, rotation
}
