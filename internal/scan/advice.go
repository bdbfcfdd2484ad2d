package scan

import (
	"slices"
	"time"

	"github.com/cubecoach/cubecoach/calibrate"
	"github.com/cubecoach/cubecoach/internal/quad"
	"github.com/cubecoach/cubecoach/vision"
)

// Advice says what would help the camera to read this frame, or "" if nothing would.
func Advice(frame Frame) string {
	const (
		tooDark = "Too dark: add some light"
		// A sticker narrower than this many pixels is hard to sample.
		leastSticker = 14
	)
	if len(frame.Faces) == 0 || !wellFormed(frame.Faces[0]) {
		if frame.Dark {
			return tooDark
		}
		return ""
	}
	face := frame.Faces[0]
	side := quad.Of(face).Side()
	switch {
	case overhangs(face, frame):
		if side > 0.8*float64(min(frame.Width, frame.Height)) {
			return "Too close: move the cube back a little"
		}
		return "Partly out of view: bring the cube to the middle"
	case !slices.ContainsFunc(face.Samples, isLit):
		return tooDark
	case side < leastSticker*float64(face.Size) || side < 0.14*float64(min(frame.Width, frame.Height)):
		return "Too far: bring the cube closer"
	case slices.ContainsFunc(face.Samples, isGlaring):
		return "Glare: tilt the cube a little"
	case !readable(face) && face.Confidence >= 0.5:
		return "Some stickers are hidden: hold the cube by its edges"
	}
	return ""
}

// overhangs reports whether half a sticker or more lies outside the picture.
func overhangs(face vision.Face, frame Frame) bool {
	slack := quad.Of(face).Side() / float64(2*face.Size)
	return frame.Width > 0 && slices.ContainsFunc(face.Corners[:], func(p vision.Point) bool {
		return min(p.X, p.Y, float64(frame.Width)-p.X, float64(frame.Height)-p.Y) < -slack
	})
}

func isLit(s calibrate.Sample) bool {
	const dim = 70
	rgb := s.RGB()
	return slices.Max(rgb[:]) > dim
}

func isGlaring(s calibrate.Sample) bool { return s.Weight < 0.5 && s.L > 88 }

// adviser holds advice back until it has lasted, so that it does not flicker.
type adviser struct {
	shown, pending string
	since          time.Duration
}

func (a *adviser) update(advice string, now time.Duration) string {
	const patience = 600 * time.Millisecond
	if advice != a.pending {
		a.pending, a.since = advice, now
	}
	if now-a.since >= patience {
		a.shown = advice
	}
	return a.shown
}
