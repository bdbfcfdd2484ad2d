package detect

import (
	"math"

	"github.com/cubecoach/cubecoach/internal/geometry/space"
)

// Quad is the outline of a face. Edge k runs clockwise from corner k, so the
// edges are the top, right, bottom and left.
type Quad [4]space.Point

func distance(a, b space.Point) float64 { return a.Sub(b).Len() }

// Centre is the mean of the corners.
func (q Quad) Centre() space.Point {
	return space.Point{X: (q[0].X + q[1].X + q[2].X + q[3].X) / 4, Y: (q[0].Y + q[1].Y + q[2].Y + q[3].Y) / 4}
}

// axes returns the mean of the top and bottom edges, and of the left and right.
func (q Quad) axes() (across, down space.Point) {
	across = space.Point{X: (q[1].X - q[0].X + q[2].X - q[3].X) / 2, Y: (q[1].Y - q[0].Y + q[2].Y - q[3].Y) / 2}
	down = space.Point{X: (q[3].X - q[0].X + q[2].X - q[1].X) / 2, Y: (q[3].Y - q[0].Y + q[2].Y - q[1].Y) / 2}
	return across, down
}

// extent returns the longest and shortest widths of the face through its centre.
func (q Quad) extent() (long, short float64) {
	a, d := q.axes()
	round, skew := math.Hypot(a.X+d.Y, a.Y-d.X)/2, math.Hypot(a.X-d.Y, a.Y+d.X)/2
	return round + skew, math.Abs(round - skew)
}

// Side is the length that an edge would have if the face were square on.
func (q Quad) Side() float64 {
	long, _ := q.extent()
	return max(long, 1)
}

// Squareness is about the cosine of the face's tilt: 1 square on, 0.58 in a corner view.
func (q Quad) Squareness() float64 {
	_, short := q.extent()
	return short / q.Side()
}

// Roll is the angle of the top edge in radians, clockwise.
func (q Quad) Roll() float64 {
	a, d := q.axes()
	return math.Atan2(a.Y-d.X, a.X+d.Y)
}

// Shift is how far the corners lie from those of another quad, in sides.
func (q Quad) Shift(to Quad) (mean float64) {
	for k := range q {
		mean += distance(q[k], to[k]) / 4
	}
	return mean / q.Side()
}

// sharedEdge finds the edge of q and the edge of a neighbouring face that are one edge of the cube.
func (q Quad) sharedEdge(neighbour Quad) (own, theirs int, ok bool) {
	const tolerance = 0.22 // sides: under one sticker of a 4×4
	minGap := tolerance * q.Side()
	for k := range 4 {
		for j := range 4 {
			if gap := max(distance(q[k], neighbour[(j+1)%4]), distance(q[(k+1)%4], neighbour[j])); gap < minGap {
				own, theirs, ok, minGap = k, j, true, gap
			}
		}
	}
	return own, theirs, ok
}

// Attitude returns the directions along the face's rows, down its columns and out
// of it, in the holder's frame: the picture's right is their left. The outline alone
// shows only faintly which way the face leans; any faces beside it settle that.
func (q Quad) Attitude(beside []Quad) (right, down, normal space.Vector) {
	a, d := q.axes()
	right, down = space.Vector{X: a.X, Y: a.Y}.Times(-1/q.Side()), space.Vector{X: d.X, Y: d.Y}.Times(-1/q.Side())
	// The three axes of a cube project to vectors whose outer products sum to the identity.
	xx, xy, yy := 1-right.X*right.X-down.X*down.X, -right.X*right.Y-down.X*down.Y, 1-right.Y*right.Y-down.Y*down.Y
	normal = space.Vector{X: math.Sqrt(max(0, xx)), Y: math.Copysign(math.Sqrt(max(0, yy)), xy), Z: -q.Squareness()}

	// A face leans toward its shorter edges, and away from its neighbours.
	shrink := func(k int) float64 { return distance(q[k], q[k+1]) - distance(q[k+2], q[(k+3)%4]) }
	lean := down.Times(shrink(0)).Plus(-shrink(1), right)
	for _, other := range beside {
		lean = lean.Plus(1, space.Vector{X: other.Centre().X - q.Centre().X, Y: other.Centre().Y - q.Centre().Y})
	}
	if normal.Dot(lean) < 0 {
		normal.X, normal.Y = -normal.X, -normal.Y
	}
	right.Z, down.Z = normal.Cross(down).Z, right.Cross(normal).Z
	return right, down, normal
}
