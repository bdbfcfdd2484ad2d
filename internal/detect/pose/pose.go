// Package pose maps a cube into a picture.
//
// The map is a general projective camera, so it needs no focal length and holds
// for cropped and stretched pictures. The cube's front side is the square from
// (−1, −1, 0) to (1, 1, 0), x running right and y down; its back is at z = 2.
package pose

import (
	"math"

	"github.com/cubecoach/cubecoach/internal/geometry/space"
)

// Pose is a 3×4 camera matrix whose last entry is 1.
type Pose [3][4]float64

// Side is one of the five sides that can be in view together with the front.
type Side int

// The sides, named as the picture shows them.
const (
	Front Side = iota
	Top
	Right
	Bottom
	Left
)

// SideFaces are the four sides that touch the front.
var SideFaces = [4]Side{Top, Right, Bottom, Left}

var frames = [5]struct{ centre, right, down space.Vector }{
	Front:  {space.Vector{}, space.Vector{X: 1}, space.Vector{Y: 1}},
	Top:    {space.Vector{Y: -1, Z: 1}, space.Vector{X: 1}, space.Vector{Z: -1}},
	Right:  {space.Vector{X: 1, Z: 1}, space.Vector{Z: 1}, space.Vector{Y: 1}},
	Bottom: {space.Vector{Y: 1, Z: 1}, space.Vector{X: 1}, space.Vector{Z: 1}},
	Left:   {space.Vector{X: -1, Z: 1}, space.Vector{Z: -1}, space.Vector{Y: 1}},
}

// Point returns the place on the cube at (s, t) of the side, each from −1 to 1.
func (side Side) Point(s, t float64) space.Vector {
	f := &frames[side]
	return f.centre.Plus(s, f.right).Plus(t, f.down)
}

// Flat returns the pose of a front side without perspective or depth. The steps
// right and down lead from its centre to its edges.
func Flat(centre, right, down space.Point) Pose {
	return Pose{{right.X, down.X, 0, centre.X}, {right.Y, down.Y, 0, centre.Y}, {0, 0, 0, 1}}
}

// apply multiplies by a point (w = 1) or a step (w = 0).
func (p *Pose) apply(v space.Vector, w float64) space.Vector {
	row := func(r *[4]float64) float64 { return r[0]*v.X + r[1]*v.Y + r[2]*v.Z + r[3]*w }
	return space.Vector{X: row(&p[0]), Y: row(&p[1]), Z: row(&p[2])}
}

// Project returns where a point of the cube lies in the picture.
func (p *Pose) Project(v space.Vector) space.Point {
	h := p.apply(v, 1)
	return space.Point{X: h.X / h.Z, Y: h.Y / h.Z}
}

// reframe returns the pose in coordinates with a new origin and new axes.
func (p *Pose) reframe(origin, x, y, z space.Vector) (out Pose) {
	columns := [4]space.Vector{p.apply(x, 0), p.apply(y, 0), p.apply(z, 0), p.apply(origin, 1)}
	for j, column := range columns {
		w := columns[3].Z
		out[0][j], out[1][j], out[2][j] = column.X/w, column.Y/w, column.Z/w
	}
	return out
}

// Facing returns the same cube with the given side as its front.
func (p *Pose) Facing(side Side) Pose {
	f := &frames[side]
	return p.reframe(f.centre, f.right, f.down, f.right.Cross(f.down))
}

// Cropped returns a cube whose front is the square of the present front's plane
// with the given centre and half width.
func (p *Pose) Cropped(s, t, half float64) Pose {
	return p.reframe(space.Vector{X: s, Y: t}, space.Vector{X: half}, space.Vector{Y: half}, space.Vector{Z: half})
}

// Plane returns the homography of one side.
func (p *Pose) Plane(side Side) Plane {
	f := &frames[side]
	return Plane{p.apply(f.right, 0), p.apply(f.down, 0), p.apply(f.centre, 1)}
}

// Plane is a homography that maps the square from (−1, −1) to (1, 1) into the picture.
type Plane struct{ right, down, centre space.Vector }

// At returns where a point of the square lies in the picture.
func (h *Plane) At(s, t float64) space.Point {
	k := 1 / (h.right.Z*s + h.down.Z*t + h.centre.Z)
	return space.Point{X: (h.right.X*s + h.down.X*t + h.centre.X) * k, Y: (h.right.Y*s + h.down.Y*t + h.centre.Y) * k}
}

// Axes returns the steps in the picture for a unit step right and down at (s, t).
func (h *Plane) Axes(s, t float64) (right, down space.Point) {
	at, k := h.At(s, t), 1/(h.right.Z*s+h.down.Z*t+h.centre.Z)
	right = space.Point{X: h.right.X - at.X*h.right.Z, Y: h.right.Y - at.Y*h.right.Z}
	down = space.Point{X: h.down.X - at.X*h.down.Z, Y: h.down.Y - at.Y*h.down.Z}
	return right.Scale(k), down.Scale(k)
}

// Corners returns the square's corners, clockwise if it faces the camera.
func (h *Plane) Corners() [4]space.Point {
	return [4]space.Point{h.At(-1, -1), h.At(1, -1), h.At(1, 1), h.At(-1, 1)}
}

// Area is the area in the picture, negative if the side faces away.
func (h *Plane) Area() float64 {
	c := h.Corners()
	return c[2].Sub(c[0]).Cross(c[3].Sub(c[1])) / 2
}

// Spans returns the side's narrowest and widest extent in the picture. The
// first is negative if the side faces away.
func (h *Plane) Spans() (narrow, wide float64) {
	right, down := h.Axes(0, 0)
	longer := max(right.Len(), down.Len())
	return 2 * right.Cross(down) / longer, 2 * longer
}

// Plausible reports whether a camera at a sensible distance could see a square so.
func (h *Plane) Plausible() bool {
	const maxDepthRange = 0.42 // from the centre to a corner, as a share of the distance
	return h.centre.Z > 0 && math.Abs(h.right.Z)+math.Abs(h.down.Z) < maxDepthRange*h.centre.Z && h.Area() > 0
}
