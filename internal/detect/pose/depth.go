package pose

import (
	"math"

	"github.com/cubecoach/cubecoach/internal/geometry/space"
)

// perspectiveNoise is the error of a fitted pose's last row, in half widths over distance.
const perspectiveNoise = 0.02

// Lens is a guess at the camera that took a picture.
type Lens struct {
	Centre  space.Point
	Focal   float64 // in pixels
	Stretch float64 // the width of a square in the picture over its height
}

// DepthByShape guesses where the cube's depth runs from how much its front is
// foreshortened. That cannot tell leaning toward from leaning away, so both are
// returned, first the one that the front's perspective favours.
func (p *Pose) DepthByShape(lens Lens) [2]Pose {
	front := p.Plane(Front)
	right, down := front.Axes(0, 0)
	offAxis := front.At(0, 0).Sub(lens.Centre).Scale(1 / lens.Focal)
	a, b := lens.undistort(right, offAxis), lens.undistort(down, offAxis)

	// The three axes of a cube project to a, b and d with aaᵀ + bbᵀ + ddᵀ round.
	xx, xy, yy := a.X*a.X+b.X*b.X, a.X*a.Y+b.X*b.Y, a.Y*a.Y+b.Y*b.Y
	excess := math.Hypot(xx-yy, 2*xy)
	sin, cos := math.Sincos(math.Atan2(2*xy, xx-yy) / 2)
	depth := lens.distort(space.Point{X: -sin, Y: cos}.Scale(math.Sqrt(excess)), offAxis)
	shrink := math.Sqrt(max(0, xx+yy-excess)/2) / lens.Focal
	if depth.Dot(p.towardCamera()) < 0 {
		depth = depth.Scale(-1)
	}
	return [2]Pose{p.withDepth(depth, shrink), p.withDepth(depth.Scale(-1), shrink)}
}

// DepthByPerspective guesses where the depth runs from how the front's edges
// converge. Unlike DepthByShape it is not misled by a stretched picture, but it
// depends on the focal length.
func (p *Pose) DepthByPerspective(lens Lens) Pose {
	front := p.Plane(Front)
	_, wide := front.Spans()
	nearness := wide / 2 / lens.Focal
	const maxSine = 0.87 // 60°: any steeper, and another face would be the front
	sine := min(maxSine, math.Hypot(p[2][0], p[2][1])/nearness)
	cosine := math.Sqrt(1 - sine*sine)
	return p.withDepth(p.towardCamera().Scale(sine/cosine/(math.Hypot(p[2][0], p[2][1])+1e-12)), nearness*cosine)
}

// DepthByCorners takes the depth from where the cube's back corners are seen
// behind one corner of the front, counted clockwise from the top left, and the next.
func (p *Pose) DepthByCorners(corner int, behindIt, behindNext space.Point) Pose {
	corners := [4]space.Vector{{X: -1, Y: -1, Z: 2}, {X: 1, Y: -1, Z: 2}, {X: 1, Y: 1, Z: 2}, {X: -1, Y: 1, Z: 2}}
	const damping, frontWeight = 0.01, 10 // against 1 for a back corner: the front stays put
	out := *p
	for range 3 {
		fit := NewFit(out, damping)
		for _, back := range corners {
			onFront := space.Vector{X: back.X, Y: back.Y}
			fit.Point(onFront, p.Project(onFront), frontWeight)
		}
		fit.Point(corners[corner], behindIt, 1)
		fit.Point(corners[(corner+1)%4], behindNext, 1)
		out = fit.Solve()
	}
	return out
}

// DepthByTilt supposes that the cube is tilted by an angle, in radians, so as to
// show one side face, whatever its front suggests.
func (p *Pose) DepthByTilt(lens Lens, side Side, angle float64) Pose {
	front := p.Plane(Front)
	right, down := front.Axes(0, 0)
	_, wide := front.Spans()
	out := frames[side].centre
	return p.withDepth(right.Scale(out.X).Add(down.Scale(out.Y)).Scale(math.Tan(angle)), wide/2/lens.Focal*math.Cos(angle))
}

// DepthScaled returns the pose with the cube k times as deep.
func (p *Pose) DepthScaled(k float64) Pose {
	return p.reframe(space.Vector{}, space.Vector{X: 1}, space.Vector{Y: 1}, space.Vector{Z: k})
}

// towardCamera points, in the picture, toward the front's nearest part.
func (p *Pose) towardCamera() space.Point {
	front := p.Plane(Front)
	right, down := front.Axes(0, 0)
	return right.Scale(-p[2][0]).Add(down.Scale(-p[2][1]))
}

func (p *Pose) withDepth(step space.Point, shrink float64) Pose {
	out := *p
	out[0][2], out[1][2], out[2][2] = step.X+p[0][3]*shrink, step.Y+p[1][3]*shrink, shrink
	return out
}

// undistort returns a small step as a camera aimed straight at it would see it.
func (l Lens) undistort(v, offAxis space.Point) space.Point {
	v.X /= l.Stretch
	secant := math.Sqrt(1 + offAxis.Dot(offAxis))
	return v.Sub(offAxis.Scale(v.Dot(offAxis) / (secant * (secant + 1))))
}

func (l Lens) distort(v, offAxis space.Point) space.Point {
	secant := math.Sqrt(1 + offAxis.Dot(offAxis))
	v = v.Add(offAxis.Scale(v.Dot(offAxis) / (secant + 1)))
	v.X *= l.Stretch
	return v
}

// Convergence compares the front's perspective with the most that a square of
// its size and slant could show through the lens. Above 1 it is not a square.
func (p *Pose) Convergence(lens Lens) float64 {
	front := p.Plane(Front)
	narrow, wide := front.Spans()
	const sineError = 0.25 // foreshortening says little about a slight tilt
	sine := math.Sqrt(max(0, 1-narrow*narrow/(wide*wide)))
	return math.Hypot(p[2][0], p[2][1]) / (perspectiveNoise + min(1, sine+sineError)*wide/2/lens.Focal)
}

// Anisotropy is how much the picture would have to be stretched for the pose's
// three axes to be a cube's: 1 for not at all.
func (p *Pose) Anisotropy() float64 {
	centre := p.apply(space.Vector{Z: 1}, 1)
	var xx, xy, yy float64
	for axis := range 3 {
		x, y := p[0][axis]-centre.X/centre.Z*p[2][axis], p[1][axis]-centre.Y/centre.Z*p[2][axis]
		xx, xy, yy = xx+x*x, xy+x*y, yy+y*y
	}
	excess := math.Hypot(xx-yy, 2*xy)
	return math.Sqrt((xx + yy + excess) / (xx + yy - excess))
}

// InverseDistance is the cube's half width over its distance, as its perspective shows
// it. It is negative if the cube would grow toward its back.
func (p *Pose) InverseDistance() float64 {
	return math.Copysign(math.Sqrt(p[2][0]*p[2][0]+p[2][1]*p[2][1]+p[2][2]*p[2][2]), p[2][2]+perspectiveNoise/2)
}
