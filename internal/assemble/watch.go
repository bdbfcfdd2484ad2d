package assemble

import (
	"slices"
	"time"

	"github.com/cubecoach/cubecoach/internal/assemble/arrange"
	"github.com/cubecoach/cubecoach/internal/detect"
)

// watcher picks the face toward the camera in each frame, and notes how the
// cube has gone round since the last capture.
type watcher struct {
	track *track
	// captured is the track of the last capture.
	captured *track
	// rotation is what the camera saw since then. It counts only if unbroken.
	rotation arrange.Pose
	broken   bool
}

// see takes one frame, and returns the track of its front face, or nil. A size of 0 allows any.
func (w *watcher) see(frame detect.Frame, size int) *track {
	faces := slices.DeleteFunc(slices.Clone(frame.Faces), func(f detect.Face) bool {
		return !wellFormed(f) || size != 0 && f.Size != size
	})
	if len(faces) == 0 {
		return nil
	}
	// In a corner view two faces are about as square, and the front should not flit between them.
	const stickiness = 0.12
	for _, face := range faces {
		square := face.Corners.Squareness() >= faces[0].Corners.Squareness()-stickiness
		if square && w.track != nil && w.track.follow(face, frame) {
			return w.track
		}
	}
	if w.track != nil {
		step, ok := w.track.handover(faces[0], frame.Time)
		w.rotation, w.broken = w.rotation.Then(step), w.broken || !ok
	}
	w.track = &track{}
	w.track.record(faces[0], frame)
	w.track.born = frame.Time
	return w.track
}

// unmoved reports whether the track shows just what was last captured, and
// came too soon after it for the cube to have been rotated.
func (w *watcher) unmoved() bool {
	const quickestRotation = 400 * time.Millisecond
	return w.captured != nil && w.sameLook() && w.track.born-w.captured.seen < quickestRotation && (w.broken || w.rotation == 0)
}

func (w *watcher) sameLook() bool {
	return alike(w.captured.fused()[0].samples, w.track.fused()[0].samples)
}

// capture marks the track as captured, and prices each rotation by what was seen on the way.
func (w *watcher) capture() (watched [arrange.Poses]float64) {
	const againstSight = 4
	if w.captured != nil && !w.broken {
		watched = costing(againstSight)
		watched[w.rotation] = 0
	}
	w.captured, w.rotation, w.broken = w.track, 0, false
	return watched
}
