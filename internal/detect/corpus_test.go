package detect

import (
	"bytes"
	"flag"
	"image/jpeg"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/cubecoach/cubecoach/internal/detect/raster"

	"github.com/cubecoach/cubecoach/internal/testenv"
)

var alterations = flag.Int("alterations", 1, "how many altered copies of each reference picture to try")

// photo is one reference picture. A size of 0 means that it shows no cube.
type photo struct {
	path        string
	size, faces int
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
		for _, e := range testenv.Manifest[entry](t, kind.name) {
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
		original := p.read()
		faces := Photo(original).Faces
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
	}
	if t.Logf("%d of %d altered pictures are right", held, tried); 100*held < 98*tried {
		t.Error("fewer than 98% of the altered pictures are right")
	}
}

func (p photo) survives(original *raster.Image, before []Face, change alteration) bool {
	altered, move := change.apply(original)
	after := Photo(altered).Faces
	if !p.shows(after) || len(before) == 0 {
		return p.shows(after)
	}
	corners := before[0].Corners
	for i := range corners {
		corners[i] = move(corners[i])
	}
	return slices.ContainsFunc(after, func(f Face) bool { return misfit(f, corners) < 0.3 })
}

func (p photo) read() *raster.Image {
	return raster.From(must(jpeg.Decode(bytes.NewReader(must(os.ReadFile(p.path))))))
}
