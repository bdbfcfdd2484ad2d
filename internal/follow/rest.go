package follow

import (
	"math"
	"time"

	"github.com/cubecoach/cubecoach/internal/follow/track"
	"github.com/cubecoach/cubecoach/internal/geometry/space"
)

// rest times how long a cube has kept still.
type rest struct {
	since, at time.Duration
	// from is where it was a moment ago, at fromAt.
	from   track.Placement
	fromAt time.Duration
	// motionless is how long it has been within a pixel of fixed, which no hand can hold it.
	fixed      space.Point
	motionless time.Duration
}

// The most that a resting cube moves: a jitter, and a sway each second.
const (
	angleJitter, angleSway = 0.12, 0.6  // radians
	twistJitter, twistSway = 0.08, 0.15 // quarter turns
	shiftJitter, shiftSway = 0.15, 1.2  // half widths of the cube
	fixedShift             = 0.04       // half widths of the cube
)

// step takes where the cube is now, and whether it is the same cube as in the frame before.
func (r *rest) step(p track.Placement, same bool, now time.Duration) time.Duration {
	const window = 300 * time.Millisecond
	if r.motionless += now - r.at; p.Centre.Sub(r.fixed).Len() > fixedShift*p.Scale {
		r.fixed, r.motionless = p.Centre, 0
	}
	r.at = now
	seconds := (now - r.fromAt).Seconds()
	moved := !same || p.Angle(&r.from.Pose) > angleJitter+angleSway*seconds ||
		math.Abs(math.Abs(p.Quarters)-math.Abs(r.from.Quarters)) > twistJitter+twistSway*seconds ||
		p.Centre.Sub(r.from.Centre).Len() > (shiftJitter+shiftSway*seconds)*p.Scale
	if moved {
		r.since = now
	}
	if moved || now-r.fromAt >= window {
		r.from, r.fromAt = p, now
	}
	return now - r.since
}
