// Package cube models 2x2, 3x3 and 4x4 cubes: their stickers, their moves and
// notation, and the reasons why a cube cannot be solved.
package cube

import (
	"fmt"
	"strings"

	"github.com/cubecoach/cubecoach/internal/geometry"
)

// State is a cube as it is held: faces in U R F D L B order, each row by row.
// States are values, comparable with == and safe to share. The zero State is no
// cube at all, and has size 0.
type State struct {
	stickers string // a Face in each byte
}

// Solved returns the solved cube of a size. It panics unless size is 2, 3 or 4.
func Solved(size int) State {
	if size < geometry.MinSize || size > geometry.MaxSize {
		panic(fmt.Sprintf("cube: no cube of size %d", size))
	}
	stickers := make([]byte, 6*size*size)
	for i := range stickers {
		stickers[i] = byte(i / (size * size))
	}
	return State{string(stickers)}
}

// FromStickers returns the cube with these 24, 54 or 96 stickers, whether or not
// it can be solved: see [State.Check].
func FromStickers(stickers []Face) (State, error) {
	if geometry.SizeOf(len(stickers)) == 0 {
		return State{}, lengthError(len(stickers))
	}
	bytes := make([]byte, len(stickers))
	for i, face := range stickers {
		if face > B {
			return State{}, &Error{"letter", fmt.Sprintf("sticker %d is not one of the six faces", i+1), []int{i}}
		}
		bytes[i] = byte(face)
	}
	return State{string(bytes)}, nil
}

// Size returns the number of stickers along an edge.
func (s State) Size() int { return geometry.SizeOf(len(s.stickers)) }

// At returns the colour of the sticker at a zero-based position.
func (s State) At(position int) Face { return Face(s.stickers[position]) }

// String writes each sticker as one of the letters U R F D L B.
func (s State) String() string { return s.Spell(faceLetters) }

// Spell writes each sticker with the letter that the six of scheme give to its
// face: "WRGYOB" spells the usual colours.
func (s State) Spell(scheme string) string {
	letters := []rune(scheme)
	var text strings.Builder
	text.Grow(len(s.stickers))
	for i := range len(s.stickers) {
		text.WriteRune(letters[s.stickers[i]])
	}
	return text.String()
}

// Apply returns the cube after the moves. It panics if the cube lacks a move's
// layers, which [ParseMoves] rules out.
func (s State) Apply(moves ...Move) State {
	size := s.Size()
	var buffers [2][6 * geometry.MaxSize * geometry.MaxSize]byte
	from, to := buffers[0][:len(s.stickers)], buffers[1][:len(s.stickers)]
	copy(from, s.stickers)
	for _, m := range moves {
		first, last := m.Layers(size)
		sources := geometry.Of(size).Sources(int(m.Face), first, last, int(m.Quarters))
		if sources == nil {
			panic(fmt.Sprintf("cube: a %dx%d has no move %v", size, size, m))
		}
		for i, source := range sources {
			to[i] = from[source]
		}
		from, to = to, from
	}
	return State{string(from)}
}

// IsSolved reports whether each face is one colour, however the cube is held.
func (s State) IsSolved() bool {
	area := len(s.stickers) / 6
	for start := 0; start < len(s.stickers); start += area {
		if face := s.stickers[start : start+area]; strings.Count(face, face[:1]) != area {
			return false
		}
	}
	return area > 0
}

// Relabelled names the colours after the way the cube is now held, so that it
// solves to [Solved] with no rotation: by the centres of a 3x3, and by the corner
// at D, B and L on other sizes. A cube with no such naming is returned as it is.
func (s State) Relabelled() State {
	if names, ok := s.scheme(); ok {
		return s.renamed(names)
	}
	return s
}

func (s State) renamed(names [6]Face) State {
	stickers := []byte(s.stickers)
	for i, colour := range stickers {
		stickers[i] = byte(names[colour])
	}
	return State{string(stickers)}
}
