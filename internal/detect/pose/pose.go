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

// Flanks are the four sides that touch the front.
var Flanks = [4]Side{Top, Right, Bottom, Left}

var frames = [5]struct{ centre, right, down Vec3 }{
	Front:  {Vec3{0, 0, 0}, Vec3{1, 0, 0}, Vec3{0, 1, 0}},
	Top:    {Vec3{0, -1, 1}, Vec3{1, 0, 0}, Vec3{0, 0, -1}},
	Right:  {Vec3{1, 0, 1}, Vec3{0, 0, 1}, Vec3{0, 1, 0}},
	Bottom: {Vec3{0, 1, 1}, Vec3{1, 0, 0}, Vec3{0, 0, 1}},
	Left:   {Vec3{-1, 0, 1}, Vec3{0, 0, -1}, Vec3{0, 1, 0}},
}

// Point returns the place on the cube at (s, t) of the side, each from −1 to 1.
func (side Side) Point(s, t float64) Vec3 {
	f := &frames[side]
	return f.centre.plus(f.right, s).plus(f.down, t)
}

// Flat returns the pose of a front side without perspective or depth. The steps
// right and down lead from its centre to its edges.
func Flat(centre, right, down space.Point) Pose {
	return Pose{{right.X, down.X, 0, centre.X}, {right.Y, down.Y, 0, centre.Y}, {0, 0, 0, 1}}
}

// apply multiplies by a point (w = 1) or a step (w = 0).
func (p *Pose) apply(v Vec3, w float64) (out Vec3) {
	for i := range out {
		out[i] = p[i][0]*v[0] + p[i][1]*v[1] + p[i][2]*v[2] + p[i][3]*w
	}
	return out
}

// Project returns where a point of the cube lies in the picture.
func (p *Pose) Project(v Vec3) space.Point {
	h := p.apply(v, 1)
	return space.Point{X: h[0] / h[2], Y: h[1] / h[2]}
}

// reframe returns the pose in coordinates with a new origin and new axes.
func (p *Pose) reframe(origin, x, y, z Vec3) (out Pose) {
	columns := [4]Vec3{p.apply(x, 0), p.apply(y, 0), p.apply(z, 0), p.apply(origin, 1)}
	for j, column := range columns {
		for i := range column {
			out[i][j] = column[i] / columns[3][2]
		}
	}
	return out
}

// Facing returns the same cube with the given side as its front.
func (p *Pose) Facing(side Side) Pose {
	f := &frames[side]
	return p.reframe(f.centre, f.right, f.down, f.right.cross(f.down))
}

// Window returns a cube whose front is the square of the present front's plane
// with the given centre and half width.
func (p *Pose) Window(s, t, half float64) Pose {
	return p.reframe(Vec3{s, t, 0}, Vec3{half, 0, 0}, Vec3{0, half, 0}, Vec3{0, 0, half})
}

// Moved returns the pose shifted across the picture.
func (p *Pose) Moved(by space.Point) Pose {
	out := *p
	for j := range 4 {
		out[0][j] += by.X * p[2][j]
		out[1][j] += by.Y * p[2][j]
	}
	return out
}

// Plane returns the homography of one side.
func (p *Pose) Plane(side Side) Plane {
	f := &frames[side]
	return Plane{p.apply(f.right, 0), p.apply(f.down, 0), p.apply(f.centre, 1)}
}

// Plane maps the square from (−1, −1) to (1, 1) into the picture.
type Plane struct{ right, down, centre Vec3 }

// At returns where a point of the square lies in the picture.
func (h *Plane) At(s, t float64) space.Point {
	k := 1 / (h.right[2]*s + h.down[2]*t + h.centre[2])
	return space.Point{X: (h.right[0]*s + h.down[0]*t + h.centre[0]) * k, Y: (h.right[1]*s + h.down[1]*t + h.centre[1]) * k}
}

// Axes returns the steps in the picture for a unit step right and down at (s, t).
func (h *Plane) Axes(s, t float64) (right, down space.Point) {
	at, k := h.At(s, t), 1/(h.right[2]*s+h.down[2]*t+h.centre[2])
	right = space.Point{X: h.right[0] - at.X*h.right[2], Y: h.right[1] - at.Y*h.right[2]}
	down = space.Point{X: h.down[0] - at.X*h.down[2], Y: h.down[1] - at.Y*h.down[2]}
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

// Sound reports whether a camera at a sensible distance could see a square so.
func (h *Plane) Sound() bool {
	return h.centre[2] > 0 && math.Abs(h.right[2])+math.Abs(h.down[2]) < 0.42*h.centre[2] && h.Area() > 0
}
