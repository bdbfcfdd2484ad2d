// Package geometry derives a cube's sticker layout, turns and piece slots from
// positions in space, so that no size needs tables written by hand.
//
// Faces are numbered in U R F D L B order and stickers row by row within each.
// The x axis points to the holder's right, y up and z toward the holder.
package geometry

import "sync"

// The sizes for which a Layout exists.
const (
	MinSize = 2
	MaxSize = 4
)

// Vector is a position or direction on a cube that spans -size to size.
type Vector [3]int

// Normal points out of each face; Right and Down follow its rows and columns.
var (
	Normal = [6]Vector{{0, 1, 0}, {1, 0, 0}, {0, 0, 1}, {0, -1, 0}, {-1, 0, 0}, {0, 0, -1}}
	Right  = [6]Vector{{1, 0, 0}, {0, 0, -1}, {1, 0, 0}, {1, 0, 0}, {0, 0, 1}, {-1, 0, 0}}
	Down   = [6]Vector{{0, 0, 1}, {0, -1, 0}, {0, -1, 0}, {0, 0, -1}, {0, -1, 0}, {0, -1, 0}}
)

// Dot is the scalar product.
func (v Vector) Dot(w Vector) int { return v[0]*w[0] + v[1]*w[1] + v[2]*w[2] }

// Cross is the vector product.
func (v Vector) Cross(w Vector) Vector {
	return Vector{v[1]*w[2] - v[2]*w[1], v[2]*w[0] - v[0]*w[2], v[0]*w[1] - v[1]*w[0]}
}

// Plus returns v + times·w.
func (v Vector) Plus(times int, w Vector) Vector {
	return Vector{v[0] + times*w[0], v[1] + times*w[1], v[2] + times*w[2]}
}

// Turned rotates v by clockwise quarter turns, as seen from outside the face.
func (v Vector) Turned(face, quarters int) Vector {
	axis := Normal[face]
	for range quarters & 3 {
		v = v.Cross(axis).Plus(v.Dot(axis), axis)
	}
	return v
}

// FaceAlong returns the face that a unit vector points out of.
func FaceAlong(direction Vector) int {
	for face, normal := range Normal {
		if normal == direction {
			return face
		}
	}
	panic("geometry: not the direction of a face")
}

// Layout describes one size of cube. Its slices are shared: do not change them.
type Layout struct {
	Size int
	// Points holds the centre of each sticker.
	Points []Vector
	// Corners holds the stickers of each corner slot, in the order of CornerFaces.
	Corners [8][3]int
	// Edges holds the stickers of each edge slot. A 3x3 has twelve, in the order
	// of EdgeFaces. A 4x4 has 24: slot 2k lists the faces of EdgeFaces[k] in that
	// order and slot 2k+1 the other way round, so that turns carry a first
	// sticker to a first sticker and a colour pair names exactly one piece.
	Edges [][2]int
	// Centres holds the stickers that belong to no edge or corner, face by face.
	Centres []int

	index map[Vector]int
	turns map[turn][]uint8
}

type turn struct{ face, first, last, quarters int }

var layouts = sync.OnceValue(func() (all [MaxSize + 1]*Layout) {
	for size := MinSize; size <= MaxSize; size++ {
		all[size] = newLayout(size)
	}
	return all
})

// Of returns the layout for a size from MinSize to MaxSize.
func Of(size int) *Layout { return layouts()[size] }

// SizeOf returns the size of a cube with that many stickers, or 0.
func SizeOf(stickers int) int {
	for size := MinSize; size <= MaxSize; size++ {
		if stickers == 6*size*size {
			return size
		}
	}
	return 0
}

func newLayout(size int) *Layout {
	l := &Layout{Size: size, index: map[Vector]int{}, turns: map[turn][]uint8{}}
	for face := range 6 {
		for row := 1 - size; row < size; row += 2 {
			for column := 1 - size; column < size; column += 2 {
				point := Vector{}.Plus(size, Normal[face]).Plus(column, Right[face]).Plus(row, Down[face])
				l.index[point] = len(l.Points)
				l.Points = append(l.Points, point)
			}
		}
	}
	for face := range 6 {
		for first := 1; first <= size; first++ {
			for last := first; last <= size; last++ {
				for quarters := range 4 {
					t := turn{face, first, last, quarters}
					l.turns[t] = l.trace(t)
				}
			}
		}
	}
	l.findSlots()
	return l
}

func (l *Layout) trace(t turn) []uint8 {
	sources := make([]uint8, len(l.Points))
	for sticker, point := range l.Points {
		if layer := l.Layer(sticker, t.face); t.first <= layer && layer <= t.last {
			point = point.Turned(t.face, t.quarters)
		}
		sources[l.index[point]] = uint8(sticker)
	}
	return sources
}

// Sticker returns the sticker whose centre is at point.
func (l *Layout) Sticker(point Vector) int { return l.index[point] }

// Layer returns the layer that holds a sticker, counting from 1 at face.
func (l *Layout) Layer(sticker, face int) int {
	return min(l.Size, max(1, (l.Size+1-l.Points[sticker].Dot(Normal[face]))/2))
}

// Sources returns, for each position, where its sticker comes from when layers
// first to last under face turn clockwise. It is nil if there are no such layers.
func (l *Layout) Sources(face, first, last, quarters int) []uint8 {
	return l.turns[turn{face, first, last, quarters & 3}]
}

// Across returns the face beyond one edge of a face. As a state lays a face out,
// its edges 0 to 3 are the top, right, bottom and left.
func Across(face, edge int) int {
	outward := Down[face]
	if edge%2 == 1 {
		outward = Right[face]
	}
	return FaceAlong(Vector{}.Plus([4]int{-1, 1, 1, -1}[edge], outward))
}

// EdgeToward returns the edge of a face that meets a neighbour.
func EdgeToward(face, neighbour int) int {
	toward := Normal[neighbour]
	if right := toward.Dot(Right[face]); right != 0 {
		return 2 - right
	}
	return 1 + toward.Dot(Down[face])
}
