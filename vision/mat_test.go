//go:build cgo

package vision

import (
	"image"
	"math"
	"testing"

	"github.com/cubecoach/cubecoach/calibrate"
	"github.com/cubecoach/cubecoach/internal/detect/detecttest"

	"gocv.io/x/gocv"
)

func TestFindTakesOtherLayoutsOfTheSamePicture(t *testing.T) {
	picture := toMat(t, detecttest.Stickered(3, 50, 10, detecttest.Scrambled))
	part := picture.Region(image.Rect(101, 53, 534, 430))
	defer part.Close()
	withAlpha, huge := gocv.NewMat(), gocv.NewMat()
	defer withAlpha.Close()
	defer huge.Close()
	gocv.CvtColor(picture, &withAlpha, gocv.ColorBGRToBGRA)
	gocv.Resize(picture, &huge, image.Pt(6001, 4501), 0, 0, gocv.InterpolationNearestNeighbor)
	for name, m := range map[string]gocv.Mat{"a region": part, "BGRA": withAlpha, "27 megapixels": huge} {
		if faces := Find(m); len(faces) != 1 || calibrate.Name(faces[0].Samples)[0] != detecttest.Scrambled {
			t.Errorf("%s was read as %+v", name, faces)
		}
	}
}

func TestMatsThatAreNoPicturesHoldNoCube(t *testing.T) {
	for name, m := range map[string]gocv.Mat{
		"empty":            gocv.NewMat(),
		"one pixel":        gocv.Zeros(1, 1, gocv.MatTypeCV8UC3),
		"a long strip":     gocv.Zeros(16, 40_000, gocv.MatTypeCV8UC3),
		"floats":           gocv.Zeros(64, 64, gocv.MatTypeCV32FC3),
		"two channels":     gocv.Zeros(64, 64, gocv.MatTypeCV8UC2),
		"three dimensions": gocv.NewMatWithSizes([]int{32, 32, 32}, gocv.MatTypeCV8UC3),
	} {
		if len(Find(m))+len(NewTracker(0).Next(m)) > 0 {
			t.Errorf("%s holds a cube", name)
		}
		m.Close()
	}
	if Find(gocv.Mat{}) != nil || Stages(gocv.Mat{}) != nil || Dark(gocv.Mat{}) {
		t.Error("the zero Mat was looked at")
	}
}

// FuzzTracker shows a tracker a cube, and then any part of it, in any layout,
// with any bytes scribbled over it.
func FuzzTracker(f *testing.F) {
	picture := toMat(f, detecttest.Stickered(3, 40, 10, detecttest.Scrambled))
	f.Add(uint16(0), uint16(0), uint16(640), uint16(480), uint8(3), []byte{})
	f.Add(uint16(250), uint16(170), uint16(101), uint16(133), uint8(1), []byte{0, 255, 7})
	f.Add(uint16(300), uint16(230), uint16(17), uint16(16), uint8(4), []byte{9})
	f.Fuzz(func(t *testing.T, x, y, width, height uint16, channels uint8, scribble []byte) {
		area := image.Rect(0, 0, int(width), int(height)).Add(image.Pt(int(x), int(y))).Intersect(image.Rect(0, 0, 640, 480))
		part, frame := picture.Region(area), gocv.NewMat()
		defer part.Close()
		defer frame.Close()
		if code, ok := map[uint8]gocv.ColorConversionCode{1: gocv.ColorBGRToGray, 4: gocv.ColorBGRToBGRA}[channels]; ok && !area.Empty() {
			gocv.CvtColor(part, &frame, code)
		} else {
			part.CopyTo(&frame)
		}
		if !area.Empty() {
			pix := must(frame.DataPtrUint8())
			for i := 0; i < len(pix) && len(scribble) > 0; i += 1 + int(scribble[i%len(scribble)]) {
				pix[i] = scribble[i/7%len(scribble)]
			}
		}
		tracker := NewTracker(0)
		for _, m := range []gocv.Mat{picture, frame, frame} {
			for _, face := range tracker.Next(m) {
				checkPromises(t, face)
			}
		}
	})
}

func checkPromises(t *testing.T, f Face) {
	t.Helper()
	share := func(x float64) bool { return x >= 0 && x <= 1 }
	sound := len(f.Samples) == f.Size*f.Size && share(f.Confidence)
	for _, s := range f.Samples {
		sound = sound && share(s.Weight) && !math.IsNaN(s.L+s.A+s.B)
	}
	for i, a := range f.Corners {
		b, c := f.Corners[(i+1)%4], f.Corners[(i+2)%4]
		sound = sound && (b.X-a.X)*(c.Y-b.Y) > (b.Y-a.Y)*(c.X-b.X)
	}
	if !sound {
		t.Errorf("unsound face %+v", f)
	}
}

func TestStagesDrawTheFace(t *testing.T) {
	b := detecttest.Stickered(3, 60, 0, detecttest.Scrambled)
	stages := Stages(toMat(t, b))
	if len(stages) != 4 {
		t.Fatalf("got %d stages, want 4", len(stages))
	}
	line := b.Place(1, 0.5)
	if _, green, blue, _ := stages[3].Picture.At(int(line.X*1.5), int(line.Y*1.5)).RGBA(); min(green, blue) < 0x8000 {
		t.Error("the last stage has no grid line between the first two stickers")
	}
}

// toMat copies a drawing into a Mat that lasts as long as the test.
func toMat(t testing.TB, b detecttest.Board) gocv.Mat {
	m := gocv.NewMatWithSize(b.Height, b.Width, gocv.MatTypeCV8UC3)
	t.Cleanup(func() { m.Close() })
	copy(must(m.DataPtrUint8()), b.Pix)
	return m
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
