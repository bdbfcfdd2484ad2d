//go:build cgo

package vision

import (
	"gocv.io/x/gocv"

	"github.com/cubecoach/cubecoach/vision/internal/grid"
	"github.com/cubecoach/cubecoach/vision/internal/search"
)

// Find returns the faces of the cube in a picture, the most frontal first, or
// none if it shows no cube. Cubes from 2×2 to 7×7 are told apart. The picture
// is 8-bit BGR, BGRA or grey; any other Mat holds no cube.
func Find(bgr gocv.Mat) []Face {
	var s search.Searcher
	var faces []Face
	withPixels(bgr, &s.Pyramid, func() { faces = describe(s.Find()) })
	return faces
}

// Tracker follows one cube through the frames of a film. The same frames always
// give the same faces. It is not safe for concurrent use.
type Tracker struct{ follower search.Tracker }

// NewTracker returns a Tracker for cubes of one size from 2 to 7. Given 0, or
// any other number, it follows a cube of any size.
func NewTracker(size int) *Tracker {
	t := &Tracker{}
	if size >= 2 && size <= grid.LargestSize {
		t.follower.Size = size
	}
	return t
}

// Next returns the faces in the next frame, as [Find] does. It keeps no
// reference to the frame.
func (t *Tracker) Next(bgr gocv.Mat) []Face {
	var faces []Face
	withPixels(bgr, &t.follower.Pyramid, func() { faces = describe(t.follower.Next()) })
	return faces
}

// Close releases the Tracker's memory and makes it forget the cube.
func (t *Tracker) Close() {
	*t = *NewTracker(t.follower.Size)
}
