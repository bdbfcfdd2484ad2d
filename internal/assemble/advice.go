package assemble

import (
	"slices"
	"time"

	"github.com/cubecoach/cubecoach/calibrate"
	"github.com/cubecoach/cubecoach/internal/assemble/keyframe"
	"github.com/cubecoach/cubecoach/internal/detect"
	"github.com/cubecoach/cubecoach/internal/geometry/space"
	"github.com/cubecoach/cubecoach/internal/words"
)

// What makes a frame hard to read.
const (
	minStickerPixels = 14   // a narrower sticker is hard to sample
	minFaceShare     = 0.14 // of the picture's shorter side
	maxFaceShare     = 0.8  // likewise; a larger face is hard to keep in view
	minLitLevel      = 70   // of a sticker's strongest sRGB channel, out of 255
	glareLightness   = 88   // L* of a washed-out sticker
	minSquareness    = 0.7  // the cosine of a face's tilt
	// adviceDelay is how long advice must last to be shown, so that it does not flicker.
	adviceDelay = 600 * time.Millisecond
)

// Advice says what would help the camera to read this frame, if anything would.
func Advice(frame detect.Frame) words.Advice {
	if len(frame.Faces) == 0 || !keyframe.WellFormed(frame.Faces[0]) {
		if frame.Dark {
			return words.TooDark
		}
		return words.Advice{}
	}
	face := frame.Faces[0]
	side := face.Corners.Side()
	switch {
	case overhangs(face, frame):
		if side > maxFaceShare*float64(min(frame.Width, frame.Height)) {
			return words.TooClose
		}
		return words.OutOfView
	case !slices.ContainsFunc(face.Samples, isLit):
		return words.TooDark
	case side < minStickerPixels*float64(face.Size) || side < minFaceShare*float64(min(frame.Width, frame.Height)):
		return words.TooFar
	case slices.ContainsFunc(face.Samples, isGlaring):
		return words.Glare
	case !keyframe.Readable(face) && face.Confidence >= keyframe.MinConfidence:
		return words.Covered
	}
	return words.Advice{}
}

// obstacle guesses what keeps a frame's face from being captured. Any rotation passes
// through these states, so the guess is worth giving only once a scan has stalled.
func obstacle(frame detect.Frame) words.Advice {
	if advice := Advice(frame); advice.Code != "" && advice != words.Glare || len(frame.Faces) == 0 {
		return advice
	}
	switch face := frame.Faces[0]; {
	case face.Corners.Squareness() < minSquareness || keyframe.FrontUnclear(face, frame.Faces):
		return words.Angle
	case keyframe.Readable(face):
		return words.Advice{}
	case hiddenBeyondOneLayer(face):
		return words.Covered
	default:
		return words.Misaligned
	}
}

// hiddenBeyondOneLayer reports whether the stickers that cannot be read are more scattered than a crooked layer leaves them.
func hiddenBeyondOneLayer(face detect.Face) bool {
	rows, columns := map[int]bool{}, map[int]bool{}
	for i, s := range face.Samples {
		if s.Weight < keyframe.MinWeight {
			rows[i/face.Size], columns[i%face.Size] = true, true
		}
	}
	return len(rows) > 1 && len(columns) > 1
}

// overhangs reports whether half a sticker or more lies outside the picture.
func overhangs(face detect.Face, frame detect.Frame) bool {
	slack := face.Corners.Side() / float64(2*face.Size)
	return frame.Width > 0 && slices.ContainsFunc(face.Corners[:], func(p space.Point) bool {
		return min(p.X, p.Y, float64(frame.Width)-p.X, float64(frame.Height)-p.Y) < -slack
	})
}

func isLit(s calibrate.Sample) bool {
	rgb := s.RGB()
	return slices.Max(rgb[:]) > minLitLevel
}

func isGlaring(s calibrate.Sample) bool { return s.Weight < keyframe.MinWeight && s.L > glareLightness }

// adviser debounces advice.
type adviser struct {
	shown, pending words.Advice
	since          time.Duration
}

func (a *adviser) update(advice words.Advice, now time.Duration) words.Advice {
	if advice != a.pending {
		a.pending, a.since = advice, now
	}
	if now-a.since >= adviceDelay {
		a.shown = advice
	}
	return a.shown
}
