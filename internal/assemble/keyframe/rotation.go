package keyframe

import (
	"math"
	"slices"
	"time"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/detect"
	"github.com/cubecoach/cubecoach/internal/model/grip"
	"github.com/cubecoach/cubecoach/internal/model/viewpoint"
)

// The edges of the front face in an unmirrored picture, as [viewpoint.Viewpoint.Across] numbers them.
const (
	Top = iota
	Right
	Bottom
	Left
)

// Revealing returns the quarter rotation that brings the side beyond an edge to the camera.
func Revealing(edge int, from viewpoint.Viewpoint) cube.Move {
	reveals := func(m cube.Move) bool { return grip.Of(m)[from.Front()] == from.Across(edge) }
	return grip.Rotations[slices.IndexFunc(grip.Rotations, reveals)]
}

// edgeToward returns the edge of the tracked face beyond which next lies, if the
// camera saw one give way to the other: both are slanted, and lie side by side.
func (t *Track) edgeToward(next detect.Face, now time.Duration) (edge int, ok bool) {
	const (
		slantedSquareness = 0.88 // a tilt of 28°
		minOffset         = 0.3  // sides of the face, between the centres
	)
	before, after := t.Face.Corners, next.Corners
	if now-t.last > maxDropout || max(before.Squareness(), after.Squareness()) > slantedSquareness ||
		math.Abs(before.Roll()-after.Roll()) > math.Pi/4 {
		return 0, false
	}
	sin, cos := math.Sincos(before.Roll())
	from, to := before.Centre(), after.Centre()
	right := ((to.X-from.X)*cos + (to.Y-from.Y)*sin) / before.Side()
	down := ((to.Y-from.Y)*cos - (to.X-from.X)*sin) / before.Side()
	offsets := [...]float64{Top: -down, Right: right, Bottom: down, Left: -right}
	for edge, offset := range offsets {
		if sideways := offsets[(edge+1)%len(offsets)]; offset > max(minOffset, 2*math.Abs(sideways)) {
			return edge, true
		}
	}
	return 0, false
}
