package sim

import (
	"math"

	"github.com/cubecoach/cubecoach/internal/geometry/space"
	"github.com/cubecoach/cubecoach/internal/model/rigid"
)

// carryDegrees is how far a fingertip goes along with a layer before it lets go.
const carryDegrees = 50

// pusher is the finger that comes from behind the cube to turn a row or a slice.
var pusher = []joint{{1.7, -0.1, 0.22}, {1.5, -0.45, 0.2}, {1.2, -0.5, 0.17}}

// drawFingers draws the fingers of a hand that lie on the cube. middle is where
// the hand takes the cube's centre to be.
func (c *Camera) drawFingers(h hand, pose Pose, held placement, middle space.Point) {
	h.centre = middle
	front, right, down := rigid.Axes(c.look.Viewpoint.Front())
	for i, finger := range h.near {
		// Each finger reaches a different way in, and the little finger hardly at all.
		depth := pose.Cover * (0.75 + 0.15*math.Sin(c.phases[i]+h.side))
		if len(h.near) > 1 {
			depth *= [...]float64{0, 0.45, 1, 0.8}[i]
		}
		tip := finger[len(finger)-1]
		contact := front.Plus(h.side*(min(1.1, tip.x)-depth), right).Plus(0.85*tip.y, down)
		h.drawReaching(c, finger, c.project(held.point(carried(pose, contact))), 1)
	}
	if contact, ok := c.pushedAt(pose); ok && contact.Dot(right)*h.side > 0 {
		const reachShare = 0.15 // of the move, spent on reaching the layer and again on leaving it
		extension := min(1, pose.Progress/reachShare, max(0, 1-pose.Progress)/reachShare)
		h.drawReaching(c, pusher, c.project(held.point(carried(pose, contact))), extension)
	}
}

// pushedAt returns the point of the front where a finger starts to push a layer, if
// the layer crosses the front.
func (c *Camera) pushedAt(pose Pose) (contact space.Vector, ok bool) {
	front, right, _ := rigid.Axes(c.look.Viewpoint.Front())
	axis, _, _ := rigid.Axes(pose.Move.Face)
	if pose.Progress <= 0 || pose.Move.IsRotation() || axis.Dot(front) != 0 {
		return contact, false
	}
	low, high := rigid.Slab(pose.Move, pose.State.Size())
	flow := front.Turned(axis, math.Copysign(90, rigid.Degrees(pose.Move)))
	// The nudge to the right gives a middle column to one hand.
	return front.Plus((low+high)/2, axis).Plus(-0.7, flow).Plus(0.05, right), true
}

// carried returns where a fingertip is that touched the cube at a point when the
// move began. One on the turning layer goes with it, and is back when the move ends.
func carried(pose Pose, contact space.Vector) space.Vector {
	if pose.Progress <= 0 {
		return contact
	}
	axis, _, _ := rigid.Axes(pose.Move.Face)
	low, high := rigid.Slab(pose.Move, pose.State.Size())
	if depth := max(-1, min(1, contact.Dot(axis))); depth < low || depth > high {
		return contact
	}
	degrees := rigid.Degrees(pose.Move)
	release := carryDegrees / math.Abs(degrees)
	return contact.Turned(axis, degrees*min(pose.Progress, release*max(0, 1-pose.Progress)/(1-release)))
}

// drawReaching draws a finger with its tip a share of the way to a point in the picture.
func (h hand) drawReaching(c *Camera, finger []joint, to space.Point, share float64) {
	to = to.Sub(h.centre).Scale(1 / h.reach)
	root, knuckle, tip := finger[0], finger[1], finger[2]
	step := space.Pt(h.side*to.X-tip.x, to.Y-tip.y).Scale(share)
	knuckle.x, knuckle.y = knuckle.x+0.45*step.X, knuckle.y+0.6*step.Y
	tip.x, tip.y = tip.x+step.X, tip.y+step.Y
	h.drawLimb(c.canvas.RGBA, []joint{root, knuckle, tip}, h.skin, true)
}
