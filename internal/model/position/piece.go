package position

import (
	"math/bits"
	"strings"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/geometry"
	"github.com/cubecoach/cubecoach/internal/model/grip"
)

// Piece is a corner or an edge, and also the slot where it belongs.
type Piece uint8

// PieceCount counts the eight corners, which come first, and the twelve edges.
const PieceCount = 20

const firstEdge Piece = 8

// IsCorner tells corners from edges.
func (p Piece) IsCorner() bool { return p < firstEdge }

// Ways returns the number of ways in which the piece can lie in a slot.
func (p Piece) Ways() int { return len(p.faces()) }

func (p Piece) faces() []uint8 {
	if p.IsCorner() {
		return geometry.CornerFaces[p][:]
	}
	return geometry.EdgeFaces[p-firstEdge][:]
}

// String names the piece by its faces: "URF", "DL".
func (p Piece) String() string {
	var name strings.Builder
	for _, face := range p.faces() {
		name.WriteString(cube.Face(face).String())
	}
	return name.String()
}

// Unheld returns the slot of the cube that a holder with that grip sees at p.
func (p Piece) Unheld(g grip.Grip) Piece {
	var name strings.Builder
	for _, face := range p.faces() {
		name.WriteString(g[face].String())
	}
	return named(name.String())
}

func named(name string) Piece {
	for piece := range Piece(PieceCount) {
		if own := piece.String(); len(own) == len(name) && strings.Trim(own, name) == "" {
			return piece
		}
	}
	panic("position: no piece " + name)
}

// Set is a set of pieces, or of slots.
type Set uint32

// The kinds of piece.
const (
	Corners Set = 1<<firstEdge - 1
	Edges   Set = All &^ Corners
	All     Set = 1<<PieceCount - 1
)

// Named returns the pieces listed as in "DF DFR". It panics on any other word.
func Named(names string) (pieces Set) {
	for name := range strings.FieldsSeq(names) {
		pieces |= 1 << named(name)
	}
	return pieces
}

// Layer returns the eight pieces around a face.
func Layer(face cube.Face) (pieces Set) {
	for piece := range All.Each {
		if strings.Contains(piece.String(), face.String()) {
			pieces |= 1 << piece
		}
	}
	return pieces
}

// Has reports whether the piece is in the set.
func (s Set) Has(piece Piece) bool { return s>>piece&1 != 0 }

// Covers reports whether all of other is in the set.
func (s Set) Covers(other Set) bool { return other&^s == 0 }

// Count returns the number of pieces.
func (s Set) Count() int { return bits.OnesCount32(uint32(s)) }

// Each yields the pieces, corners first.
func (s Set) Each(yield func(Piece) bool) {
	for s != 0 && yield(Piece(bits.TrailingZeros32(uint32(s)))) {
		s &= s - 1
	}
}

// Unheld returns the slots of the cube that a holder with that grip sees at s.
func (s Set) Unheld(g grip.Grip) (slots Set) {
	for piece := range s.Each {
		slots |= 1 << piece.Unheld(g)
	}
	return slots
}

// String lists the pieces, separated by spaces.
func (s Set) String() string {
	var names []string
	for piece := range s.Each {
		names = append(names, piece.String())
	}
	return strings.Join(names, " ")
}
