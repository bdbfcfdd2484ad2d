package overlay

import (
	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/geometry/space"
	"github.com/cubecoach/cubecoach/internal/model/rigid"
)

const (
	// nearPlane is the least depth that is divided by, so that no point is projected to infinity.
	nearPlane = 0.05
	// leastCosine is that of the steepest angle, 84°, at which a face is still drawn on.
	leastCosine = 0.1
)

// pinhole is a camera's intrinsics, in pixels. Its x runs right, y down and z away.
type pinhole struct {
	principal space.Point
	focal     float64
}

// perspective is the pose of a cube before a pinhole camera.
type perspective struct {
	pinhole
	front cube.Face
	// The cube's centre, and the steps from it along the front's rows, down its
	// columns and away from it, in the camera's frame.
	centre, right, down, inward space.Vector
	frontSide                   float64
	// hidden marks the faces that are not known to be in view.
	hidden [6]bool
}

// direction takes a step in the holder's frame to the camera's.
func (p perspective) direction(v space.Vector) space.Vector {
	normal, right, down := rigid.Axes(p.front)
	return p.right.Times(v.Dot(right)).Plus(v.Dot(down), p.down).Plus(-v.Dot(normal), p.inward)
}

func (p perspective) project(v space.Vector) space.Point {
	seen := p.centre.Plus(1, p.direction(v))
	return p.principal.Plus(p.focal/max(seen.Z, nearPlane), space.Pt(seen.X, seen.Y))
}

func (p perspective) facing(face cube.Face) bool {
	out, right, down := rigid.Axes(face)
	out = p.direction(out)
	// After a shear the step out to a face is no longer its normal.
	normal := p.direction(right).Cross(p.direction(down)).Unit()
	if normal.Dot(out) < 0 {
		normal = normal.Times(-1)
	}
	return face == p.front || !p.hidden[face] && -normal.Dot(p.centre.Plus(1, out).Unit()) > leastCosine
}

func (p perspective) side() float64 { return p.frontSide }

// sheared returns the pose with the front where it was, and the back slid across
// the picture by a share of the front's side.
func (p perspective) sheared(by space.Point) perspective {
	half := space.Vector{X: by.X, Y: by.Y}.Times(p.frontSide * (p.centre.Z + p.inward.Z) / p.focal / 2)
	p.centre, p.inward = p.centre.Plus(1, half), p.inward.Plus(1, half)
	return p
}
