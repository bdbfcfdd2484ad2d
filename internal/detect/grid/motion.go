package grid

import (
	"math"
	"time"

	"github.com/cubecoach/cubecoach/internal/geometry/space"
)

// motionDecay is the time constant with which motion fades: blur outlasts a turn by about a frame.
// Any longer, and the rests between fast turns go unread.
const motionDecay = 42 * time.Millisecond

// moving is over the number of cells that changed colour, in rows' worth.
var moving = Ramp{From: 0.2, To: 0.6}

// MeasureMotion sets each face's Motion from the cube as it was a moment ago, or
// to 1 if before is nil.
func (c *Cube) MeasureMotion(before *Cube, ago time.Duration) {
	const jitter = 2 // pixels
	if before == nil {
		for i := range c.Faces {
			c.Faces[i].Motion = 1
		}
		return
	}
	remaining := before.Front().Motion * math.Exp(-float64(ago)/float64(motionDecay))
	for i := range c.Faces {
		f, changed := &c.Faces[i], 0.0
		narrow, _ := f.Plane.Spans()
		for k := range f.Cells {
			cell := &f.Cells[k]
			if !before.hasCell(cell, cell.centre.Scale(1/f.scale), narrow/float64(f.Size)/2+jitter) {
				changed++
			}
		}
		f.Motion = max(moving.At(changed/float64(f.Size)), remaining)
	}
}

// hasCell reports whether the cube has a cell of about that colour near a place.
func (c *Cube) hasCell(cell *Cell, place space.Point, radius float64) bool {
	for i := range c.Faces {
		f := &c.Faces[i]
		for k := range f.Cells {
			own := &f.Cells[k]
			if cell.Matches(own.Colour) && own.centre.Scale(1/f.scale).Sub(place).Len() < radius {
				return true
			}
		}
	}
	return false
}
