//go:build cgo

package vision

import (
	"testing"
	"time"

	"gocv.io/x/gocv"

	"github.com/cubecoach/cubecoach/calibrate"
	"github.com/cubecoach/cubecoach/internal/detect"
	"github.com/cubecoach/cubecoach/internal/testenv"
)

// TestClips wants each labelled face of the hand-held clips followed at its
// moment, and read too unless hands are turning the layers.
func TestClips(t *testing.T) {
	type clip struct {
		ID    string
		FPS   float64
		Turns []struct{}
		Faces []struct {
			T      float64
			Colors string
		}
	}
	for _, c := range testenv.Manifest[clip](t, "clips") {
		t.Run(c.ID, func(t *testing.T) {
			video := must(gocv.VideoCaptureFile(testenv.Shared(t, "corpus", "clips", c.ID+".mp4")))
			defer video.Close()
			frame, tracker, read := gocv.NewMat(), NewTracker(0), 0
			defer frame.Close()
			for _, label := range c.Faces {
				var faces []Face
				for ; float64(read) <= label.T*c.FPS && video.Read(&frame); read++ {
					faces = tracker.At(frame, time.Duration(float64(read)/c.FPS*float64(time.Second)))
				}
				if len(faces) == 0 || faces[0].Size != 3 || len(c.Turns) == 0 && !reads(faces[0], label.Colors) {
					t.Errorf("at %v s the face is not read as %s: %+v", label.T, label.Colors, faces)
				}
			}
		})
	}
}

// reads reports whether a face, turned some way, is mostly clear and has the
// given colours wherever it is.
func reads(f Face, colors string) bool {
	for range 4 {
		f.Samples = detect.Face{Size: f.Size, Samples: f.Samples}.StartingAt(1).Samples
		right, wrong := 0, len(f.Samples) != len(colors)
		for i, name := range []byte(calibrate.Name(f.Samples)[0]) {
			if !wrong && f.Samples[i].Weight >= 0.5 {
				right, wrong = right+1, name != colors[i]
			}
		}
		if !wrong && 3*right >= 2*len(colors) {
			return true
		}
	}
	return false
}
