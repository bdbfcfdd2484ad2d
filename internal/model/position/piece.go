package position

import (
	"math/bits"
	"slices"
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

// Faces returns the faces that the piece lies on, the top or bottom first.
func (p Piece) Faces() []cube.Face {
	faces := make([]cube.Face, p.Ways())
	for i, face := range p.faces() {
		faces[i] = cube.Face(face)
	}
	return faces
}

// Stickers returns the stickers of the slot on a cube of that size. An edge has
// none on a 2x2, and four on a 4x4.
func (p Piece) Stickers(size int) []int {
	layout := geometry.Of(size)
	if p.IsCorner() {
		return slices.Clone(layout.Corners[p][:])
	}
	var stickers []int
	for wing := range size - 2 {
		stickers = append(stickers, layout.Edges[(size-2)*int(p-firstEdge)+wing][:]...)
	}
	return stickers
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
func (p Piece) Unheld(g grip.Grip) Piece { return Set(1 << p).Unheld(g).First() }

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

// First returns the first piece of a set that is not empty.
func (s Set) First() Piece { return Piece(bits.TrailingZeros32(uint32(s))) }

// Each yields the pieces, corners first.
func (s Set) Each(yield func(Piece) bool) {
	for s != 0 && yield(Piece(bits.TrailingZeros32(uint32(s)))) {
		s &= s - 1
	}
}

// Unheld returns the slots of the cube that a holder with that grip sees at s.
func (s Set) Unheld(g grip.Grip) Set { return s.Held(g.Inverse()) }

// String lists the pieces, separated by spaces.
func (s Set) String() string {
	var names []string
	for piece := range s.Each {
		names = append(names, piece.String())
	}
	return strings.Join(names, " ")
}
