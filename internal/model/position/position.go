// Package position says where each piece of a 3x3 is, and where a stage of a
// method wants it. Package cubie answers the opposite question, what each slot
// holds; following a few chosen pieces is cheaper this way round.
package position

import (
	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/model/cubie"
)

// Place is a slot together with a way of lying in it: the 24 for a corner, then
// the 24 for an edge.
type Place uint8

// PlacesPerPiece is the number of places open to one piece.
const PlacesPerPiece = 24

// PlaceOf returns the place in a piece's home slot with that twist or flip.
func PlaceOf(slot Piece, turn int) Place {
	if slot.IsCorner() {
		return Place(3*int(slot) + turn%3)
	}
	return Place(PlacesPerPiece + 2*int(slot-firstEdge) + turn%2)
}

// Slot returns the piece that belongs in the place's slot.
func (p Place) Slot() Piece { return places[p].slot }

// Turn returns the twist or flip of a piece that lies in the place.
func (p Place) Turn() int { return int(places[p].turn) }

type placeFacts struct {
	slot   Piece
	turn   uint8
	turned [3]Place // the same slot, twisted or flipped further
}

var places = func() (all [256]placeFacts) { // any Place is in range, which spares the bounds checks
	for slot := range Piece(PieceCount) {
		for turn := range slot.Ways() {
			all[PlaceOf(slot, turn)] = placeFacts{slot, uint8(turn),
				[3]Place{PlaceOf(slot, turn), PlaceOf(slot, turn+1), PlaceOf(slot, turn+2)}}
		}
	}
	return all
}()

// Position holds the place of each piece, relative to the centres. It also
// stands for the moves that lead to it from a solved cube.
type Position [PieceCount]Place

// Solved is the solved cube.
var Solved = fromCubie(cubie.Identity)

// OfTurn holds the effect of each face turn.
var OfTurn = func() (all [cubie.TurnCount]Position) {
	for turn, effect := range cubie.Turns {
		all[turn] = fromCubie(effect)
	}
	return all
}()

// Of finds the pieces of a 3x3 that passes Check, as it is held.
func Of(state cube.State) Position { return fromCubie(cubie.FromState(state)) }

func fromCubie(c cubie.Cube) (p Position) {
	for slot, piece := range c.Corners {
		p[piece] = PlaceOf(Piece(slot), int(c.Twists[slot]))
	}
	for slot, piece := range c.Edges {
		p[firstEdge+Piece(piece)] = PlaceOf(firstEdge+Piece(slot), int(c.Flips[slot]))
	}
	return p
}

// State paints the pieces onto a 3x3.
func (p Position) State() cube.State {
	var c cubie.Cube
	for piece, place := range p {
		if slot := place.Slot(); slot.IsCorner() {
			c.Corners[slot], c.Twists[slot] = uint8(piece), uint8(place.Turn())
		} else {
			c.Edges[slot-firstEdge], c.Flips[slot-firstEdge] = uint8(Piece(piece)-firstEdge), uint8(place.Turn())
		}
	}
	return c.State()
}

// Carry returns where the moves that p stands for take a piece from a place.
func (p *Position) Carry(from Place) Place {
	facts := &places[from]
	return places[p[facts.slot]].turned[facts.turn]
}

// Then returns the position reached by doing to p what next does to a solved cube.
func (p Position) Then(next *Position) Position {
	for piece, place := range &p {
		p[piece] = next.Carry(place)
	}
	return p
}

// After returns the position after some face turns.
func (p Position) After(turns ...Turn) Position {
	for _, turn := range turns {
		p = p.Then(&OfTurn[turn])
	}
	return p
}

// Inverse returns the position that undoes p.
func (p Position) Inverse() (undo Position) {
	for piece, place := range p {
		slot := place.Slot()
		undo[slot] = PlaceOf(Piece(piece), slot.Ways()-place.Turn())
	}
	return undo
}

// Unsolved returns the pieces that are out of place or turned.
func (p Position) Unsolved() (wrong Set) {
	for piece, place := range p {
		if place != Solved[piece] {
			wrong |= 1 << piece
		}
	}
	return wrong
}

// Slots returns the slots that hold some pieces.
func (p Position) Slots(pieces Set) (slots Set) {
	for piece := range pieces.Each {
		slots |= 1 << p[piece].Slot()
	}
	return slots
}

// Stickers returns where the stickers of each of some pieces lie in a state.
func (p Position) Stickers(pieces Set) [][]int {
	var all [][]int
	for piece := range pieces.Each {
		all = append(all, p[piece].Slot().Stickers(3))
	}
	return all
}

// Cycles splits the unsolved slots into rings, corners first: the piece in each slot
// belongs in the next. A piece that is only twisted or flipped is a ring of one.
func (p Position) Cycles() (cycles [][]Piece) {
	home, left := p.Inverse(), p.Unsolved()
	for first := range left.Each {
		var cycle []Piece
		for slot := first; left.Has(slot); slot = home[slot].Slot() {
			cycle, left = append(cycle, slot), left&^(1<<slot)
		}
		if len(cycle) > 0 {
			cycles = append(cycles, cycle)
		}
	}
	return cycles
}
