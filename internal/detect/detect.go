// Package detect finds the faces of a cube in a picture and samples their stickers.
package detect

import (
	"time"

	"github.com/cubecoach/cubecoach/internal/detect/grid"
	"github.com/cubecoach/cubecoach/internal/detect/raster"
	"github.com/cubecoach/cubecoach/internal/detect/search"
)

// minSide is the least width and height, in pixels, that could show a cube.
const minSide = 16

// Searchable reports whether a picture is large enough to show a cube.
func Searchable(picture *raster.Image) bool { return min(picture.Width, picture.Height) >= minSide }

// Photo searches one still picture. Cubes from 2×2 to 7×7 are told apart.
func Photo(picture *raster.Image) Frame {
	frame := Frame{Width: picture.Width, Height: picture.Height}
	if Searchable(picture) {
		var s search.Searcher
		s.Pyramid.Reset(*picture)
		frame.Faces, frame.Dark, frame.Grey = describe(s.Find()), Dark(picture), grey(picture)
	}
	return frame
}

// Tracker follows one cube through a film, for a small part of the cost of
// searching each frame. It goes by the frames' times, so it behaves alike at any
// frame rate, and the same frames at the same times always give the same faces.
type Tracker struct{ tracker search.Tracker }

// NewTracker returns a Tracker for cubes of one size from 2 to 7. Given 0, or
// any other number, it follows a cube of any size.
func NewTracker(size int) *Tracker {
	t := &Tracker{}
	if size >= 2 && size <= grid.MaxSize {
		t.tracker.Size = size
	}
	return t
}

// Next searches the frame taken at a time. It keeps no reference to the picture.
func (t *Tracker) Next(picture *raster.Image, at time.Duration) Frame {
	frame := Frame{Time: at, Width: picture.Width, Height: picture.Height}
	if Searchable(picture) {
		t.tracker.Pyramid.Reset(*picture)
		defer t.tracker.Pyramid.Reset(raster.Image{})
		frame.Faces, frame.Dark = describe(t.tracker.Next(at)), Dark(picture)
		frame.Presence, frame.Superseding = t.tracker.Presence()
	}
	return frame
}
