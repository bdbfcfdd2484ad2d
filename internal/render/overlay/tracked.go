package overlay

import (
	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/geometry/space"
	"github.com/cubecoach/cubecoach/internal/model/rigid"
	"github.com/cubecoach/cubecoach/internal/render/paint"
)

// frontMargin is the frontality by which a face must beat the one that is drawn on
// to take its place, so that arrows do not hop about on a cube held across an edge.
const frontMargin = 0.25

// mostSide is more pixels than any cube is wide.
const mostSide = 4 * longestSide

// rigidPose is a pose that is known in full: the tracker's, or the diagram's.
type rigidPose struct{ rigid.Pose }

func (p rigidPose) project(v space.Vector) space.Point { return p.Project(v) }
func (p rigidPose) facing(face cube.Face) bool         { return p.Frontality(face) > leastCosine }
func (p rigidPose) side() float64                      { return 2 * p.Scale / (1 - p.Nearness) }

// axes lists the axes for changing.
func (p *rigidPose) axes() [3]*space.Vector { return [3]*space.Vector{&p.X, &p.Y, &p.Z} }

// track moves the anchor to the scene's pose.
func (a *anchor) track(scene Scene) {
	seen, scale := rigidPose{*scene.Pose}, a.picture.X/float64(scene.Source.X)
	seen.Centre, seen.Scale = a.inPicture(seen.Centre, scene), scale*seen.Scale
	if side := seen.side(); !(side > 1 && side < mostSide) || paint.Bounds(projectAll(seen, space.Vector{X: 1, Y: 1, Z: 1})).Empty() {
		return // a fit that has diverged
	}
	shift := 0.0
	for i, axis := range seen.axes() {
		if scene.Flipped {
			axis.X = -axis.X
		}
		shift = max(shift, seen.Centre.Plus(seen.Scale, flat(*axis)).Sub(a.tracked.Centre.Plus(a.tracked.Scale, flat(*a.tracked.axes()[i]))).Len())
	}
	if gain := a.gain(shift/seen.side(), scene.Time); a.tracking && gain < 1 {
		for i, axis := range seen.axes() {
			*axis = axis.Times(gain).Plus(1-gain, *a.tracked.axes()[i])
		}
		seen.Centre = seen.Centre.Scale(gain).Plus(1-gain, a.tracked.Centre)
		seen.Scale = gain*seen.Scale + (1-gain)*a.tracked.Scale
	} else {
		a.front = a.viewpoint.Front()
	}
	a.tracked, a.tracking, a.lastSeen, a.everSeen = seen, true, scene.Time, true

	best := a.front
	for face := range cube.B + 1 {
		if seen.Frontality(face) > seen.Frontality(best) {
			best = face
		}
	}
	if seen.Frontality(best) > seen.Frontality(a.front)+frontMargin {
		a.front = best
	}
}

// flat returns a direction in the camera's frame as a step in the picture.
func flat(v space.Vector) space.Point { return space.Pt(v.X, -v.Y) }
