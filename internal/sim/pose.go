package sim

import (
	"math"
	"time"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/geometry"
	"github.com/cubecoach/cubecoach/internal/geometry/space"
	"github.com/cubecoach/cubecoach/internal/model/rigid"
)

// Pose is the cube at one moment, in the holder's frame.
type Pose struct {
	Time  time.Duration
	State cube.State
	// Move is under way from State if Progress, which runs up to 1, is above 0.
	// Speed is the progress made in a second.
	Move            cube.Move
	Progress, Speed float64
	// Skew is a layer that has been left out of line. It shows while no move is under way.
	Skew rigid.Twist
	// Lowered runs from 0, held up, to 1, out of the picture.
	Lowered float64
	// Cover is how far the fingers reach over the side toward the camera: at 0.5 they
	// hide a sticker or two at each side, and at 1 they almost meet. Above 0 they
	// also push the layer that turns, and go along with it.
	Cover float64
}

// Twist returns the layers that are out of line, by a move or by a skew.
func (p Pose) Twist() rigid.Twist {
	if p.Progress <= 0 {
		return p.Skew
	}
	return twist(p.Move, p.Progress)
}

func twist(move cube.Move, progress float64) rigid.Twist {
	quarters := progress * rigid.Degrees(move) / 90
	move.Quarters = 1
	return rigid.Twist{Layer: move, Quarters: quarters}
}

// Truth returns the pose of the layers that are in line, as a faultless tracker would give it.
func (c *Camera) Truth(pose Pose) rigid.Pose {
	held := c.hold(pose)
	// A rigid.Pose is seen by a camera that is aimed at the cube, with y up and z toward the lens.
	away := held.centre.Unit()
	right := space.Vector{Y: 1}.Cross(away).Unit()
	down := away.Cross(right)
	aimed := func(v space.Vector) space.Vector {
		return space.Vector{X: v.Dot(right), Y: -v.Dot(down), Z: -v.Dot(away)}
	}
	return rigid.Pose{
		X: aimed(held.x), Y: aimed(held.y), Z: aimed(held.z),
		Centre: c.project(held.centre), Scale: c.focal / held.centre.Z, Nearness: 1 / held.centre.Length(),
	}
}

// Front returns the true corners of the side toward the camera, on a cube at rest,
// clockwise from that of its first sticker.
func (c *Camera) Front(pose Pose) (corners [4]space.Point) {
	held := c.hold(pose)
	normal, right, down := rigid.Axes(c.look.Viewpoint.Front())
	for i, corner := range [4]space.Point{{X: -1, Y: -1}, {X: 1, Y: -1}, {X: 1, Y: 1}, {X: -1, Y: 1}} {
		corners[i] = c.project(held.point(normal.Plus(corner.X, right).Plus(corner.Y, down)))
	}
	return corners
}

// Sticker returns where in the picture the sticker that began the pose's move at
// a position now is, whether or not it can be seen.
func (c *Camera) Sticker(pose Pose, position int) space.Point {
	size := pose.State.Size()
	point := space.From(geometry.Of(size).Points[position]).Times(1 / float64(size))
	for _, b := range blocks(pose, c.hold(pose)) {
		if depth := point.Dot(b.axis); b.low <= depth && depth <= b.high {
			return c.project(b.point(point))
		}
	}
	panic("sim: a sticker is in no layer")
}

// ease starts and ends gently as t runs from 0 to 1. It also returns its slope.
func ease(t float64) (share, slope float64) { return t * t * (3 - 2*t), 6 * t * (1 - t) }

func radians(degrees float64) float64 { return degrees * math.Pi / 180 }
