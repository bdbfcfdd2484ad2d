package overlay

import (
	"image"
	"math"
	"time"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/detect"
	"github.com/cubecoach/cubecoach/internal/geometry/space"
	"github.com/cubecoach/cubecoach/internal/model/rigid"
	"github.com/cubecoach/cubecoach/internal/model/viewpoint"
)

const (
	// An outline that is no longer seen stays for holdTime, and then fades for fadeTime.
	// Together they bridge most of a turn, during which the face is not square.
	holdTime = 450 * time.Millisecond
	fadeTime = 250 * time.Millisecond
	// sideHoldTime bridges the frames in which the detector misses a second face.
	sideHoldTime = 200 * time.Millisecond
	// timeConstant is that of the low-pass filter on the outline of a resting cube.
	timeConstant = 120 * time.Millisecond
	// doublingShift is the shift, as a share of the face, that is followed twice as fast.
	doublingShift = 0.025
	// jumpShift is the shift, likewise, past which the corners must have changed places.
	jumpShift = 0.4
	// focalLength is that of a usual webcam, as a share of the picture's long side.
	focalLength = 0.9
)

// anchor takes the cube's pose from a view, or else estimates it from the view's faces,
// and is the only part of the overlay that reads either. It smooths heavily at rest, where the detector's
// jitter would show, and hardly at all in motion, where lag would.
type anchor struct {
	viewpoint viewpoint.Viewpoint
	// picture is the size of the picture that is drawn on.
	picture space.Point
	camera  pinhole

	// front is the face to draw on.
	front cube.Face
	// tracked is the pose if tracking, and otherwise it comes from the front's outline.
	tracked  rigidPose
	tracking bool
	outline  quad
	lastSeen time.Duration
	everSeen bool
	// One face says little about where the others are. shear is the correction that
	// a face across an edge gives, as a share of the front; it holds until sideUntil.
	shear     space.Point
	sideUntil [4]time.Duration
}

func newAnchor(size image.Point, at viewpoint.Viewpoint) anchor {
	picture := space.Pt(float64(size.X), float64(size.Y))
	return anchor{viewpoint: at, front: at.Front(), picture: picture, camera: pinhole{picture.Scale(0.5), focalLength * max(picture.X, picture.Y)}}
}

// observe moves the anchor to the cube in a scene, if there is one.
func (a *anchor) observe(scene Scene) {
	if scene.Pose != nil {
		a.track(scene)
		return
	}
	if a.tracking && a.opacity(scene.Time) > 0 {
		return // the faces in view may be another cube's
	}
	face := scene.Front
	if face == nil && len(scene.Faces) > 0 && len(scene.Next) == 0 {
		// Any face will do for brackets, which look the same every way round.
		face = &scene.Faces[0]
	}
	if face == nil {
		return
	}
	front := a.outlineOf(face, scene)
	if !front.convex() {
		return
	}
	faces := make([]quad, len(scene.Faces))
	for i := range faces {
		faces[i] = a.outlineOf(&scene.Faces[i], scene)
	}
	a.follow(front, faces, scene.Time)
}

func (a *anchor) outlineOf(face *detect.Face, scene Scene) (outline quad) {
	for i, corner := range face.Corners {
		outline[i] = a.inPicture(corner, scene)
	}
	return outline
}

// inPicture takes a point from the source frame to the picture that is drawn on.
func (a *anchor) inPicture(at space.Point, scene Scene) space.Point {
	at = space.Pt(at.X*a.picture.X/float64(scene.Source.X), at.Y*a.picture.Y/float64(scene.Source.Y))
	if scene.Flipped {
		at.X = a.picture.X - at.X
	}
	return at
}

// gain returns how much of a shift, given as a share of the face, to follow. It is 1 for a fresh start.
func (a *anchor) gain(shift float64, now time.Duration) float64 {
	if a.opacity(now) > 0 && shift < jumpShift {
		rate := (1 + shift*shift/(doublingShift*doublingShift)) / timeConstant.Seconds()
		return 1 - math.Exp(-rate*(now-a.lastSeen).Seconds())
	}
	return 1
}

// follow takes the outline of the front, and those of all faces in view.
func (a *anchor) follow(front quad, faces []quad, now time.Duration) {
	shift := 0.0
	for i := range front {
		shift = max(shift, front[i].Sub(a.outline[i]).Len()/front.side())
	}
	gain := a.gain(shift, now)
	if gain == 1 {
		a.shear, a.sideUntil = space.Point{}, [4]time.Duration{}
	}
	for i := range front {
		a.outline[i] = a.outline[i].Plus(gain, front[i].Sub(a.outline[i]))
	}
	a.front, a.tracking, a.lastSeen, a.everSeen = a.viewpoint.Front(), false, now, true
	for edge := range front {
		a.followSide(edge, front, faces, gain)
	}
}

func (a *anchor) followSide(edge int, front quad, faces []quad, gain float64) {
	for _, face := range faces {
		far, ok := front.farEdge(edge, face)
		if !ok {
			continue
		}
		if !a.seesSide(edge) {
			gain = 1
		}
		toSide, _, _ := rigid.Axes(a.viewpoint.Across(edge))
		toFront, _, _ := rigid.Axes(a.viewpoint.Front())
		predicted := front.pose(a.viewpoint.Front(), a.camera).project(toSide.Plus(-1, toFront))
		shear := far.Sub(predicted).Scale(1 / front.side())
		a.shear, a.sideUntil[edge] = a.shear.Plus(gain, shear.Sub(a.shear)), a.lastSeen+sideHoldTime
	}
}

func (a *anchor) seesSide(edge int) bool { return a.sideUntil[edge] > a.lastSeen }

// pose means something only while opacity is above 0.
func (a *anchor) pose() pose {
	if a.tracking {
		return a.tracked
	}
	p := a.outline.pose(a.viewpoint.Front(), a.camera)
	p.hidden[p.front.Opposite()] = true
	var shear space.Point
	for edge := range a.outline {
		if a.seesSide(edge) {
			shear = a.shear
		} else {
			p.hidden[a.viewpoint.Across(edge)] = true
		}
	}
	return p.sheared(shear)
}

func (a *anchor) opacity(now time.Duration) float64 {
	if !a.everSeen || now < a.lastSeen {
		return 0
	}
	return min(1, max(0, 1-(now-a.lastSeen-holdTime).Seconds()/fadeTime.Seconds()))
}
