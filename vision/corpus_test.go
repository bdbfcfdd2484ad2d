//go:build cgo

package vision

import (
	"encoding/json"
	"flag"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"gocv.io/x/gocv"

	"github.com/cubecoach/cubecoach/calibrate"
	"github.com/cubecoach/cubecoach/internal/detect"
	"github.com/cubecoach/cubecoach/internal/testenv"
)

var alterations = flag.Int("alterations", 1, "how many altered copies of each reference picture to try")

// photo is one reference picture. A size of 0 means that it shows no cube.
type photo struct {
	path        string
	size, faces int
}

func readManifest[T any](t testing.TB, kind string) (entries []T) {
	if testing.Short() {
		t.Skip("reads the whole corpus")
	}
	if err := json.Unmarshal(must(os.ReadFile(testenv.Shared(t, "corpus", kind+".json"))), &entries); err != nil {
		t.Fatal(err)
	}
	return entries
}

func corpusPhotos(t testing.TB) (photos []photo) {
	type entry struct {
		ID   string
		Size int
	}
	for _, kind := range []struct {
		name, suffix string
		faces        int
	}{{"faces", ".jpg", 1}, {"corners", ".jpg", 3}, {"sets", "/*.jpg", 1}, {"negatives", ".jpg", 0}} {
		for _, e := range readManifest[entry](t, kind.name) {
			for _, path := range must(filepath.Glob(testenv.Shared(t, "corpus", kind.name, e.ID+kind.suffix))) {
				photos = append(photos, photo{path, e.Size, kind.faces})
			}
		}
	}
	return photos
}

func (p photo) shows(faces []Face) bool {
	if p.size == 0 {
		return len(faces) == 0
	}
	return len(faces) >= p.faces && faces[0].Size == p.size
}

// TestCorpus wants every picture right as it is, and nearly every grid in the
// same place after the picture has been altered.
func TestCorpus(t *testing.T) {
	var tried, held int
	for i, p := range corpusPhotos(t) {
		original := gocv.IMRead(p.path, gocv.IMReadColor)
		faces := Find(original)
		if !p.shows(faces) {
			t.Errorf("%s: found %d faces, want %d of size %d", p.path, len(faces), p.faces, p.size)
		}
		for k := range *alterations {
			change := randomAlteration(uint64(1000*k + i))
			if tried++; p.survives(original, faces, change) {
				held++
			} else {
				t.Logf("%s is missed at %v", p.path, change)
			}
		}
		original.Close()
	}
	if t.Logf("%d of %d altered pictures are right", held, tried); 100*held < 98*tried {
		t.Error("fewer than 98% of the altered pictures are right")
	}
}

func (p photo) survives(original gocv.Mat, before []Face, change alteration) bool {
	altered, move := change.apply(original)
	defer altered.Close()
	after := Find(altered)
	if !p.shows(after) || len(before) == 0 {
		return p.shows(after)
	}
	corners := before[0].Corners
	for i := range corners {
		corners[i] = move(corners[i])
	}
	return slices.ContainsFunc(after, func(f Face) bool { return misfit(f, corners) < 0.3 })
}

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
	for _, c := range readManifest[clip](t, "clips") {
		t.Run(c.ID, func(t *testing.T) {
			video := must(gocv.VideoCaptureFile(testenv.Shared(t, "corpus", "clips", c.ID+".mp4")))
			defer video.Close()
			frame, tracker, read := gocv.NewMat(), NewTracker(0), 0
			defer frame.Close()
			for _, label := range c.Faces {
				var faces []Face
				for ; float64(read) <= label.T*c.FPS && video.Read(&frame); read++ {
					faces = tracker.Next(frame)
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
