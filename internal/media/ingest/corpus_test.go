//go:build cgo

package ingest_test

import (
	"encoding/json"
	"flag"
	"image"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"gocv.io/x/gocv"

	"github.com/cubecoach/cubecoach/internal/assemble"
	"github.com/cubecoach/cubecoach/internal/detect"
	"github.com/cubecoach/cubecoach/internal/media/ingest"
	"github.com/cubecoach/cubecoach/internal/media/picture"
	"github.com/cubecoach/cubecoach/internal/model/grip"
	"github.com/cubecoach/cubecoach/internal/testenv"
)

var cameras = flag.Int("cameras", 4, "how many altered copies of each set of photos to scan")

// set is six photos, and every cube that they allow: none if they must be refused.
type set struct {
	ID    string
	Cubes []string
}

func sets(t *testing.T) (all []set) {
	t.Helper()
	if testing.Short() {
		t.Skip("reads many photos")
	}
	data, err := os.ReadFile(testenv.Shared(t, "corpus", "sets.json"))
	if err == nil {
		err = json.Unmarshal(data, &all)
	}
	if err != nil {
		t.Fatal(err)
	}
	return all
}

// outcome grades a scan as right, doubted, refused or wrong.
func (s set) outcome(result assemble.Result, err error) string {
	switch {
	case err != nil && len(s.Cubes) == 0:
		return "right"
	case err != nil:
		return "refused"
	}
	for _, rotations := range grip.Routes {
		if slices.Contains(s.Cubes, result.Cube.Apply(rotations...).String()) {
			return "right"
		}
	}
	if result.Uncertain() {
		return "doubted"
	}
	return "wrong"
}

func TestRealPhotos(t *testing.T) {
	for _, s := range sets(t) {
		result, err := ingest.Photos(t.Context(), []string{testenv.Shared(t, "corpus", "sets", s.ID)}, assemble.Options{})
		if outcome := s.outcome(result, err); outcome != "right" {
			t.Errorf("%s: %s (%s, %v)", s.ID, outcome, result.Cube.String(), err)
		}
	}
}

func TestRealPhotosThroughOtherCameras(t *testing.T) {
	right, all := 0, 0
	for i, s := range sets(t) {
		for seed := range *cameras {
			result, err := assemble.Pictures(t.Context(), s.retaken(t, rand.New(rand.NewPCG(uint64(seed), uint64(i)))), assemble.Options{})
			all++
			switch outcome := s.outcome(result, err); outcome {
			case "right":
				right++
			case "wrong":
				t.Errorf("%s, camera %d: a wrong cube was stated as certain", s.ID, seed)
			default:
				t.Logf("%s, camera %d: %s (%v)", s.ID, seed, outcome, err)
			}
		}
	}
	t.Logf("%d of %d right", right, all)
	if float64(right) <= 0.95*float64(all) {
		t.Error("want over 95% right")
	}
}

// retaken shuffles and turns the photos, and shows them to a seeded camera: it
// has its own exposure, white balance, tone curve, size, focus and compression,
// and its light drifts from one photo to the next.
func (s set) retaken(t *testing.T, rng *rand.Rand) (frames []detect.Frame) {
	t.Helper()
	between := func(low, high float64) float64 { return low + (high-low)*rng.Float64() }
	exposure, warmth, tint, gamma := between(0.7, 1.15), between(-0.1, 0.1), between(-0.04, 0.04), between(0.87, 1.15)
	scale, blur, quality := between(0.55, 1.3), between(0.3, 1.4), 40+rng.IntN(50)
	files, err := filepath.Glob(filepath.Join(testenv.Shared(t, "corpus", "sets", s.ID), "*.jpg"))
	if err != nil {
		t.Fatal(err)
	}
	for _, i := range rng.Perm(len(files)) {
		photo, err := picture.Load(files[i])
		if err != nil {
			t.Fatal(err)
		}
		bgr, err := gocv.NewMatFromBytes(photo.Height, photo.Width, gocv.MatTypeCV8UC3, photo.Pix)
		if err != nil {
			t.Fatal(err)
		}
		level, cast := exposure*between(0.9, 1.1), warmth+between(-0.03, 0.03)
		relight(t, bgr, [3]float64{level * (1 - cast), level * (1 + tint), level * (1 + cast)}, gamma)
		gocv.Resize(bgr, &bgr, image.Point{}, scale, scale, gocv.InterpolationArea)
		gocv.GaussianBlur(bgr, &bgr, image.Point{}, blur, blur, gocv.BorderDefault)
		for range rng.IntN(4) {
			gocv.Rotate(bgr, &bgr, gocv.Rotate90Clockwise)
		}
		frames = append(frames, recompressed(t, filepath.Base(files[i]), bgr, quality))
		bgr.Close()
	}
	return frames
}

func relight(t *testing.T, bgr gocv.Mat, gains [3]float64, gamma float64) {
	t.Helper()
	var curves [3][256]uint8
	for channel, gain := range gains {
		for level := range 256 {
			curves[channel][level] = uint8(min(255, 255*gain*math.Pow(float64(level)/255, gamma)+0.5))
		}
	}
	pixels, err := bgr.DataPtrUint8()
	if err != nil {
		t.Fatal(err)
	}
	for i, level := range pixels {
		pixels[i] = curves[i%3][level]
	}
}

func recompressed(t *testing.T, name string, bgr gocv.Mat, quality int) detect.Frame {
	t.Helper()
	file, err := gocv.IMEncodeWithParams(gocv.JPEGFileExt, bgr, []int{gocv.IMWriteJpegQuality, quality})
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	decoded, err := picture.Decode(file.GetBytes())
	if err != nil {
		t.Fatal(err)
	}
	return ingest.Photo(name, decoded)
}
