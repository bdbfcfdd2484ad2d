package cube

import (
	"slices"
	"strconv"
	"strings"

	"github.com/cubecoach/cubecoach/internal/geometry"
)

// Face names a side of the cube, and the colour that belongs there.
type Face uint8

// The faces, in the order in which a state lists them.
const (
	U Face = iota
	R
	F
	D
	L
	B
)

const faceLetters = "URFDLB"

// String returns the face's letter.
func (f Face) String() string { return faceLetters[f : f+1] }

// Opposite returns the face on the other side.
func (f Face) Opposite() Face { return (f + 3) % 6 }

// Move turns a block of layers, seen from outside Face. It fits any size of
// cube that has those layers.
type Move struct {
	Face Face
	// First and Last are the layers turned, counting from 1 at Face. A negative
	// Last counts from the far side: -1 is the opposite face.
	First, Last int8
	// Quarters is the clockwise amount: 1, 2 or 3.
	Quarters int8
}

// Turn returns a turn of one face; negative quarters go anticlockwise.
func Turn(face Face, quarters int) Move { return Move{face, 1, 1, int8(quarters & 3)} }

// Wide returns a turn of a face together with the layer under it.
func Wide(face Face, quarters int) Move { return Move{face, 1, 2, int8(quarters & 3)} }

// Rotation returns a rotation of the whole cube in the direction of a face turn.
func Rotation(face Face, quarters int) Move {
	return Move{face, 1, -1, int8(quarters & 3)}.conventional()
}

// IsRotation reports whether the move is x, y or z.
func (m Move) IsRotation() bool { return m.First == 1 && m.Last == -1 }

// Inverse returns the move that undoes m.
func (m Move) Inverse() Move {
	m.Quarters = -m.Quarters & 3
	return m
}

// Layers returns the first and last layer that m turns on a cube of that size.
func (m Move) Layers(size int) (first, last int) {
	if m.Last < 0 {
		return int(m.First), size + 1 + int(m.Last)
	}
	return int(m.First), int(m.Last)
}

// Before returns the move that does, before a rotation, what m does after it:
// "rotation m" has the same effect as "m.Before(rotation) rotation".
func (m Move) Before(rotation Move) Move {
	normal := geometry.Normal[m.Face].Turned(int(rotation.Face), -int(rotation.Quarters))
	m.Face = Face(geometry.FaceAlong(normal))
	return m.conventional()
}

// conventional writes a move that is centred on the cube from the side that
// notation takes: x y z follow R U F, and M E S follow L D F.
func (m Move) conventional() Move {
	if m.First != -m.Last {
		return m
	}
	far := m.Face == B || m.Face == R || m.Face == U
	if m.IsRotation() {
		far = m.Face >= D
	}
	if far {
		m.Face = m.Face.Opposite()
		return m.Inverse()
	}
	return m
}

// String writes the move in WCA notation.
func (m Move) String() string {
	m = m.conventional()
	return m.name() + [4]string{"0", "", "2", "'"}[m.Quarters&3]
}

func (m Move) name() string {
	axis := m.Face % 3
	first, last := strconv.Itoa(int(m.First)), strconv.Itoa(int(m.Last))
	switch {
	case m.IsRotation():
		return "yxz"[axis : axis+1]
	case m.Last < 0:
		return "EMS"[axis : axis+1]
	case m.Last == 1:
		return m.Face.String()
	case m.First == m.Last:
		return last + m.Face.String()
	case m.First > 1:
		return first + "-" + last + m.Face.String() + "w"
	case m.Last == 2:
		return m.Face.String() + "w"
	default:
		return last + m.Face.String() + "w"
	}
}

// Moves is a sequence of moves, first to last.
type Moves []Move

// String writes the moves in WCA notation, separated by spaces.
func (ms Moves) String() string {
	names := make([]string, len(ms))
	for i, m := range ms {
		names[i] = m.String()
	}
	return strings.Join(names, " ")
}

// Inverse returns the sequence that undoes ms.
func (ms Moves) Inverse() Moves {
	undo := make(Moves, len(ms))
	for i, m := range ms {
		undo[len(ms)-1-i] = m.Inverse()
	}
	return undo
}

// Length counts a face or wide turn of any angle as 1, a slice turn as 2 and a
// rotation as 0.
func (ms Moves) Length() int {
	length := 0
	for _, m := range ms {
		switch {
		case m.First > 1:
			length += 2
		case !m.IsRotation():
			length++
		}
	}
	return length
}

// Simplified merges and cancels turns of the same layers, also across other
// turns about the same axis: R L R becomes R2 L.
func (ms Moves) Simplified() Moves {
	out := make(Moves, 0, len(ms))
	for _, m := range ms {
		m = m.conventional()
		twin := out.twinOf(m)
		if twin < 0 {
			twin, out = len(out), append(out, m)
		} else {
			out[twin].Quarters += m.Quarters
		}
		if out[twin].Quarters &= 3; out[twin].Quarters == 0 {
			out = slices.Delete(out, twin, twin+1)
		}
	}
	return out
}

// twinOf finds a turn of m's layers among the last moves about m's axis, or -1.
func (ms Moves) twinOf(m Move) int {
	for i := len(ms) - 1; i >= 0 && ms[i].Face%3 == m.Face%3; i-- {
		if ms[i].Face == m.Face && ms[i].First == m.First && ms[i].Last == m.Last {
			return i
		}
	}
	return -1
}
