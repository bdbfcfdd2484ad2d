// Package cubie holds a 3x3 as the places and orientations of its pieces, the
// form that searches work in. Slots are numbered as in package geometry.
package cubie

import (
	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/geometry"
)

// Cube says, for each slot, which piece is in it and how that piece is turned.
type Cube struct {
	Corners [8]uint8
	Twists  [8]uint8
	Edges   [12]uint8
	Flips   [12]uint8
}

// Identity is the solved cube.
var Identity = Cube{
	Corners: [8]uint8{0, 1, 2, 3, 4, 5, 6, 7},
	Edges:   [12]uint8{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11},
}

// TurnCount is the number of face turns. Turn 3·face + quarters - 1 turns that
// face by that many quarters: U U2 U' R R2 R' and so on.
const TurnCount = 18

// Turns holds the effect of each face turn on a solved cube.
var Turns = func() (turns [TurnCount]Cube) {
	for turn := range turns {
		turns[turn] = FromState(cube.Solved(3).Apply(Move(turn)))
	}
	return turns
}()

// Move returns the move that a turn number stands for.
func Move(turn int) cube.Move { return cube.Turn(cube.Face(turn/3), turn%3+1) }

// TurnOf returns the number of a face turn.
func TurnOf(m cube.Move) int { return 3*int(m.Face) + int(m.Quarters) - 1 }

// FromState finds the pieces of a cube that passes Check, as it is held. For a
// 2x2 or 4x4 it finds the corners, and leaves the edges solved.
func FromState(state cube.State) Cube {
	state = state.Relabelled()
	layout := geometry.Of(state.Size())
	colour := func(sticker int) uint8 { return uint8(state.At(sticker)) }
	c := Identity
	for slot, at := range layout.Corners {
		piece, twist, _ := geometry.CornerPiece([3]uint8{colour(at[0]), colour(at[1]), colour(at[2])})
		c.Corners[slot], c.Twists[slot] = uint8(piece), uint8(twist)
	}
	if layout.Size == 3 {
		for slot, at := range layout.Edges {
			piece, flip, _ := geometry.EdgePiece([2]uint8{colour(at[0]), colour(at[1])})
			c.Edges[slot], c.Flips[slot] = uint8(piece), uint8(flip)
		}
	}
	return c
}

// State paints the pieces onto a 3x3.
func (c Cube) State() cube.State {
	layout := geometry.Of(3)
	stickers := make([]cube.Face, len(layout.Points))
	for face, sticker := range layout.Centres {
		stickers[sticker] = cube.Face(face)
	}
	for slot, at := range layout.Corners {
		for k, face := range geometry.CornerFaces[c.Corners[slot]] {
			stickers[at[(k+int(c.Twists[slot]))%3]] = cube.Face(face)
		}
	}
	for slot, at := range layout.Edges {
		for k, face := range geometry.EdgeFaces[c.Edges[slot]] {
			stickers[at[(k+int(c.Flips[slot]))%2]] = cube.Face(face)
		}
	}
	state, _ := cube.FromStickers(stickers) // 54 faces are always accepted
	return state
}

// Then returns the cube reached by doing to c what next does to a solved cube.
func (c Cube) Then(next Cube) Cube {
	var out Cube
	for slot, from := range next.Corners {
		out.Corners[slot] = c.Corners[from]
		out.Twists[slot] = (c.Twists[from] + next.Twists[slot]) % 3
	}
	for slot, from := range next.Edges {
		out.Edges[slot] = c.Edges[from]
		out.Flips[slot] = c.Flips[from] ^ next.Flips[slot]
	}
	return out
}

// Inverse returns the cube that undoes c.
func (c Cube) Inverse() Cube {
	var out Cube
	for slot, piece := range c.Corners {
		out.Corners[piece] = uint8(slot)
		out.Twists[piece] = (3 - c.Twists[slot]) % 3
	}
	for slot, piece := range c.Edges {
		out.Edges[piece] = uint8(slot)
		out.Flips[piece] = c.Flips[slot]
	}
	return out
}
