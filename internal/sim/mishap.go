package sim

import (
	"math/rand/v2"
	"slices"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/geometry"
)

// Mishap is an accident to the cube itself, named by the code of the cube.Error that it causes.
type Mishap string

// The mishaps. The last two need a 3x3, and do nothing to other sizes.
const (
	TwistedCorner Mishap = "twisted_corner"
	FlippedEdge   Mishap = "flipped_edge"
	SwappedPieces Mishap = "swapped_pieces"
)

// befall returns the cube after the mishap, which strikes pieces at random.
func (m Mishap) befall(state cube.State, rng *rand.Rand) cube.State {
	layout := geometry.Of(state.Size())
	if m == TwistedCorner {
		return cycled(state, layout.Corners[rng.IntN(len(layout.Corners))][:], 1+rng.IntN(2))
	}
	if state.Size() != 3 {
		return state
	}
	edges := rng.Perm(len(layout.Edges))
	first, second := layout.Edges[edges[0]][:], layout.Edges[edges[1]][:]
	if m == FlippedEdge {
		return cycled(state, first, 1)
	}
	return cycled(state, slices.Concat(first, second), len(first))
}

// mended returns the cube with the piece that has these stickers turned in its place,
// or the two pieces exchanged, if that makes it solvable. Otherwise it is left as it is.
func mended(state cube.State, stickers []int) cube.State {
	layout := geometry.Of(state.Size())
	var pieces [][]int
	add := func(piece []int) {
		if slices.Contains(stickers, piece[0]) {
			pieces = append(pieces, piece)
		}
	}
	for _, corner := range layout.Corners {
		add(corner[:])
	}
	for _, edge := range layout.Edges {
		add(edge[:])
	}
	var tries []cube.State
	switch {
	case len(pieces) == 1:
		tries = append(tries, cycled(state, pieces[0], 1), cycled(state, pieces[0], 2))
	case len(pieces) == 2 && len(pieces[0]) == len(pieces[1]):
		tries = append(tries, cycled(state, slices.Concat(pieces...), len(pieces[0])))
	}
	for _, try := range tries {
		if try.Check() == nil {
			return try
		}
	}
	return state
}

// cycled moves each of some stickers a number of places along their list.
func cycled(state cube.State, positions []int, places int) cube.State {
	stickers := make([]cube.Face, 6*state.Size()*state.Size())
	for i := range stickers {
		stickers[i] = state.At(i)
	}
	for i, from := range positions {
		stickers[positions[(i+places)%len(positions)]] = state.At(from)
	}
	moved, _ := cube.FromStickers(stickers) // the same stickers cannot be refused
	return moved
}
