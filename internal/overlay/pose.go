package overlay

import (
	"math"
	"time"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/paint"
	"github.com/cubecoach/cubecoach/internal/space"
)

// quad is the outline of the holder's B face on the screen, from the corner that
// it shares with U and R, by way of the one that it shares with U and L.
type quad [4]paint.Point

func (q quad) side() float64 { return math.Sqrt(math.Abs(paint.Polygon(q[:]).Area())) }

// convex reports whether the outline could be that of a square, seen from either side.
func (q quad) convex() bool {
	turning := 0.0
	for i := range q {
		area := paint.Polygon{q[i], q[(i+1)%4], q[(i+2)%4]}.Area()
		if math.IsNaN(area) || math.Abs(area) < 1 || area*turning < 0 {
			return false
		}
		turning = area
	}
	return true
}

// pose projects points of the cube onto the screen.
type pose struct {
	// The cube's centre and axes, as the camera sees them.
	origin, x, y, z space.Vector
	middle          paint.Point
	focal           float64
	// side is the length of the B face's edges in pixels.
	side float64
}

// newPose recovers the cube's place from one face. Points of that face land
// exactly; the focal length, a guess, matters only for points behind it.
func newPose(q quad, middle paint.Point, focal float64) pose {
	var rays [4]space.Vector
	for i, corner := range q {
		rays[i] = space.Vector{X: (corner.X - middle.X) / focal, Y: (corner.Y - middle.Y) / focal, Z: 1}
	}
	// Slide three corners along their rays until they make a parallelogram with the fourth.
	volume := func(a, b, c int) float64 { return rays[a].Dot(rays[b].Cross(rays[c])) }
	first := rays[0]
	second := rays[1].Times(volume(0, 2, 3) / volume(1, 2, 3))
	fourth := rays[3].Times(volume(1, 2, 0) / volume(1, 2, 3))

	x, y := first.Plus(-1, second).Times(0.5), first.Plus(-1, fourth).Times(0.5)
	centre := first.Plus(-1, x).Plus(-1, y)
	z := x.Cross(y).Unit().Times(math.Sqrt(x.Length() * y.Length()))
	if z.Dot(centre) < 0 {
		z = z.Times(-1)
	}
	return pose{centre.Plus(1, z), x, y, z, middle, focal, q.side()}
}

func (p pose) direction(v space.Vector) space.Vector {
	return p.x.Times(v.X).Plus(v.Y, p.y).Plus(v.Z, p.z)
}

func (p pose) project(v space.Vector) paint.Point {
	seen := p.origin.Plus(1, p.direction(v))
	return p.middle.Plus(p.focal/max(seen.Z, 0.05), paint.Pt(seen.X, seen.Y))
}

func (p pose) polygon(points []space.Vector) paint.Polygon {
	shape := make(paint.Polygon, len(points))
	for i, point := range points {
		shape[i] = p.project(point)
	}
	return shape
}

// shows reports whether a face is turned far enough toward the camera to draw on.
func (p pose) shows(face cube.Face) bool {
	const leastCosine = 0.2
	normal, _, _ := space.Axes(face)
	out := p.direction(normal)
	return face == cube.B || -out.Unit().Dot(p.origin.Plus(1, out).Unit()) > leastCosine
}

const (
	// An outline that is no longer seen stays for linger, and then fades for fade.
	// Together they bridge most of a turn, during which the face is not square.
	linger = 450 * time.Millisecond
	fade   = 250 * time.Millisecond
	// settle is the time constant with which the outline follows a resting cube.
	settle = 120 * time.Millisecond
	// brisk is the shift, as a share of the face, that is followed twice as fast.
	brisk = 0.025
)

// anchor smooths the face's outline: heavily at rest, where the detector's jitter
// would show, and hardly at all in motion, where lag would.
type anchor struct {
	outline quad
	seen    time.Duration
	held    bool
}

func (a *anchor) follow(target quad, now time.Duration) {
	elapsed := now - a.seen
	shift := 0.0
	for i := range target {
		shift = max(shift, a.outline[i].To(target[i]).Length()/target.side())
	}
	share := 1.0
	if a.opacity(now) > 0 && shift < 0.4 { // any farther, and the corners have changed places
		haste := 1 + shift*shift/(brisk*brisk)
		share = 1 - math.Exp(-haste*elapsed.Seconds()/settle.Seconds())
	}
	for i := range target {
		a.outline[i] = a.outline[i].Plus(share, a.outline[i].To(target[i]))
	}
	a.seen, a.held = now, true
}

func (a *anchor) opacity(now time.Duration) float64 {
	if !a.held || now < a.seen {
		return 0
	}
	return min(1, max(0, 1-(now-a.seen-linger).Seconds()/fade.Seconds()))
}
