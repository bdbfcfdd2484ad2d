package assemble

import (
	"slices"
	"time"

	"github.com/cubecoach/cubecoach/calibrate"
	"github.com/cubecoach/cubecoach/internal/detect"
	"github.com/cubecoach/cubecoach/internal/geometry/space"
	"github.com/cubecoach/cubecoach/internal/words"
)

// Advice says what would help the camera to read this frame, if anything would.
func Advice(frame detect.Frame) words.Advice {
	const (
		// A sticker narrower than this many pixels is hard to sample.
		leastSticker = 14
	)
	if len(frame.Faces) == 0 || !wellFormed(frame.Faces[0]) {
		if frame.Dark {
			return words.TooDark
		}
		return words.Advice{}
	}
	face := frame.Faces[0]
	side := face.Corners.Side()
	switch {
	case overhangs(face, frame):
		if side > 0.8*float64(min(frame.Width, frame.Height)) {
			return words.TooClose
		}
		return words.OutOfView
	case !slices.ContainsFunc(face.Samples, isLit):
		return words.TooDark
	case side < leastSticker*float64(face.Size) || side < 0.14*float64(min(frame.Width, frame.Height)):
		return words.TooFar
	case slices.ContainsFunc(face.Samples, isGlaring):
		return words.Glare
	case !readable(face) && face.Confidence >= 0.5:
		return words.Covered
	}
	return words.Advice{}
}

// overhangs reports whether half a sticker or more lies outside the picture.
func overhangs(face detect.Face, frame detect.Frame) bool {
	slack := face.Corners.Side() / float64(2*face.Size)
	return frame.Width > 0 && slices.ContainsFunc(face.Corners[:], func(p space.Point) bool {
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
	shown, pending words.Advice
	since          time.Duration
}

func (a *adviser) update(advice words.Advice, now time.Duration) words.Advice {
	const patience = 600 * time.Millisecond
	if advice != a.pending {
		a.pending, a.since = advice, now
	}
	if now-a.since >= patience {
		a.shown = advice
	}
	return a.shown
}
