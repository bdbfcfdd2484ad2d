//go:build cgo && matprofile

package opencv

import (
	"errors"
	"image"
	"path/filepath"
	"testing"

	"gocv.io/x/gocv"

	"github.com/cubecoach/cubecoach/internal/detect/raster"
	"github.com/cubecoach/cubecoach/internal/testenv"
)

func TestNoMatIsLeaked(t *testing.T) {
	before, path := gocv.MatProfile.Count(), filepath.Join(t.TempDir(), "clip.avi")
	frame, other := image.NewRGBA(image.Rect(0, 0, 64, 32)), image.NewRGBA(image.Rect(0, 0, 16, 48))
	recording, err := NewWriter(path, "MJPG", 25, frame.Rect.Size())
	if err != nil {
		t.Fatal(err)
	}
	if gocv.MatProfile.Count() == before {
		t.Fatal("the writer's Mat was not counted, so a leak would not be either")
	}
	if err := errors.Join(recording.Write(frame), recording.Write(other), recording.Write(frame), recording.Close()); err != nil {
		t.Fatal(err)
	}

	var picture raster.Image
	for _, clockwise := range []int{0, 90} {
		video, err := OpenVideo(path, 0)
		if err != nil {
			t.Fatal(err)
		}
		video.(*capture).clockwise = clockwise
		frames := 0
		for video.Read(&picture) {
			frames++
		}
		if video.Close(); frames != 3 {
			t.Errorf("read %d frames, want 3", frames)
		}
	}
	if _, err := OpenVideo(path+".absent", 0); err == nil {
		t.Error("opened a video that is not there")
	}
	data := testenv.JPEG(t, frame, 80)
	if !DecodeJPEG(data, frame.Rect.Size(), &picture) || !imdecode(data, &picture) || imdecode(data[:20], &picture) {
		t.Error("the JPEG did not come back, or its stump did")
	}
	if leaked := gocv.MatProfile.Count() - before; leaked != 0 {
		t.Errorf("%d Mats were left open", leaked)
	}
}
