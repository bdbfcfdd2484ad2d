package keyframe

import (
	"slices"
	"time"

	"github.com/cubecoach/cubecoach/internal/detect"
	"github.com/cubecoach/cubecoach/internal/model/grip"
	"github.com/cubecoach/cubecoach/internal/model/viewpoint"
)

// Selector tracks the face toward the camera, and notes how the cube has been
// rotated since the last capture.
type Selector struct {
	from              viewpoint.Viewpoint
	current, captured *Track
	// rotation is what the camera saw since the last capture. It counts only if unbroken.
	rotation grip.Grip
	unbroken bool
}

// NewSelector returns a Selector for a camera in a place.
func NewSelector(from viewpoint.Viewpoint) *Selector {
	return &Selector{from: from, rotation: grip.Home}
}

// Next takes one frame, and returns the track of its front face, or nil. A size of 0 allows any.
func (s *Selector) Next(frame detect.Frame, size int) *Track {
	faces := slices.DeleteFunc(slices.Clone(frame.Faces), func(f detect.Face) bool {
		return !WellFormed(f) || size != 0 && f.Size != size
	})
	if len(faces) == 0 {
		return nil
	}
	if s.current != nil {
		// In a corner view two faces are about as square, and the front should not flit between them.
		for _, face := range faces {
			if face.Corners.Squareness() >= faces[0].Corners.Squareness()-squarenessBand && s.current.extend(face, frame) {
				return s.current
			}
		}
		if edge, ok := s.current.edgeToward(faces[0], frame.Time); ok {
			s.rotation = s.rotation.After(Revealing(edge, s.from))
		} else {
			s.unbroken = false
		}
	}
	s.current = &Track{from: s.from, first: frame.Time}
	s.current.record(faces[0], frame)
	return s.current
}

// Captured returns the track of the last capture, or nil.
func (s *Selector) Captured() *Track { return s.captured }

// Capture marks the current track as captured. It returns the rotation since
// the capture before, if the camera saw all of it.
func (s *Selector) Capture() (rotation grip.Grip, seen bool) {
	rotation, seen = s.rotation, s.unbroken
	s.captured, s.rotation, s.unbroken = s.current, grip.Home, true
	return rotation, seen
}

// Repeats reports whether the current track, which must be steady, looks like the last capture.
func (s *Selector) Repeats() bool {
	return s.captured != nil && alike(s.captured.Fused()[0].Samples, s.current.Fused()[0].Samples)
}

// Unrotated reports whether the current track came too soon after the last
// capture for the cube to have been rotated, and no rotation was seen.
func (s *Selector) Unrotated() bool {
	const quickestRotation = 400 * time.Millisecond
	return s.Gap() < quickestRotation && (!s.unbroken || s.rotation == grip.Home)
}

// Gap is the time from the end of the last captured track to the start of the current one, or 0.
func (s *Selector) Gap() time.Duration {
	if s.captured == nil {
		return 0
	}
	return s.current.first - s.captured.last
}
