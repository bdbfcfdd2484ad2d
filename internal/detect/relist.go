package detect

import (
	"math"
	"slices"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/geometry"
)

// StartingAt returns the same face, listed from another of its corners.
func (face Face) StartingAt(corner int) Face {
	for range corner & 3 {
		face.Samples = Turned(face.Samples, face.Size)
		c := face.Corners
		face.Corners = Quad{c[1], c[2], c[3], c[0]}
	}
	return face
}

// Turned returns a face's stickers, listed from its next corner.
func Turned[T any](stickers []T, size int) []T {
	turned := make([]T, len(stickers))
	for i := range stickers {
		turned[i] = stickers[i%size*size+size-1-i/size]
	}
	return turned
}

// Beside returns a face that shares an edge with main, listed as a state lists it,
// and the side on which it lies. Main lies on the given side, and is listed likewise.
func Beside(main Face, side cube.Face, face Face) (listed Face, its cube.Face, ok bool) {
	own, theirs, ok := main.Corners.sharedEdge(face.Corners)
	if !ok {
		return face, side, false
	}
	across := geometry.Across(int(side), own)
	return face.StartingAt(theirs - geometry.EdgeToward(across, int(side))), cube.Face(across), true
}

// Rolled returns the face listed from the corner that brings its roll nearest to an angle.
func (face Face) Rolled(angle float64) Face {
	return face.StartingAt(int(math.Round((angle - face.Corners.Roll()) / (math.Pi / 2))))
}

// Reflected returns the face as it lies in the picture's mirror image about x = 0.
func (face Face) Reflected() Face {
	c := face.Corners
	face.Corners = Quad{c[1], c[0], c[3], c[2]}
	for i := range face.Corners {
		face.Corners[i].X = -face.Corners[i].X
	}
	face.Samples = slices.Clone(face.Samples)
	for row := range slices.Chunk(face.Samples, face.Size) {
		slices.Reverse(row)
	}
	return face
}
