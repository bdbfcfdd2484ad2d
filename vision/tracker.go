//go:build cgo

package vision

import (
	"time"

	"gocv.io/x/gocv"

	"github.com/cubecoach/cubecoach/internal/detect"
	"github.com/cubecoach/cubecoach/internal/detect/raster"
)

// usualInterval is the time between two frames of most cameras.
const usualInterval = time.Second / 30

// Tracker follows one cube through the frames of a film. The same frames always
// give the same faces. It is not safe for concurrent use.
type Tracker struct {
	size    int
	tracker *detect.Tracker
	now     time.Duration
}

// NewTracker returns a Tracker for cubes of one size from 2 to 7. Given 0, or
// any other number, it follows a cube of any size.
func NewTracker(size int) *Tracker { return &Tracker{size: size} }

// Next is [Tracker.At] for a film of 30 frames a second.
func (t *Tracker) Next(bgr gocv.Mat) []Face { return t.At(bgr, t.now+usualInterval) }

// At returns the faces, as [Find] does, in the frame taken at a time from the
// start of the film. It keeps no reference to the frame.
func (t *Tracker) At(bgr gocv.Mat, at time.Duration) []Face {
	if t.now = at; t.tracker == nil {
		t.tracker = detect.NewTracker(t.size)
	}
	return withPixels(bgr, func(picture *raster.Image) []Face { return facesOf(t.tracker.Next(picture, at)) })
}

// Close releases the Tracker's memory and makes it forget the cube.
func (t *Tracker) Close() { *t = Tracker{size: t.size} }
