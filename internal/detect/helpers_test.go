package detect

import (
	"math"
	"testing"

	"github.com/cubecoach/cubecoach/calibrate"
	"github.com/cubecoach/cubecoach/internal/detect/detecttest"
	"github.com/cubecoach/cubecoach/internal/detect/raster"
	"github.com/cubecoach/cubecoach/internal/geometry/space"
)

// letters names each sample by the nearest of the inks.
func letters(f Face) string {
	out := make([]byte, len(f.Samples))
	for i, sample := range f.Samples {
		least := math.Inf(1)
		for letter, ink := range detecttest.Inks {
			if d := difference(sample.Lab, ink); d < least {
				least, out[i] = d, letter
			}
		}
	}
	return string(out)
}

func difference(c calibrate.Lab, ink raster.Colour) float64 {
	o := calibrate.FromRGB(float64(ink.R), float64(ink.G), float64(ink.B))
	return math.Sqrt((c.L-o.L)*(c.L-o.L) + (c.A-o.A)*(c.A-o.A) + (c.B-o.B)*(c.B-o.B))
}

// misfit is how far the furthest of the corners is from any of the face's, in cells.
func misfit(f Face, corners Quad) float64 {
	apart := func(a, b space.Point) float64 { return math.Hypot(a.X-b.X, a.Y-b.Y) }
	worst := 0.0
	for _, want := range corners {
		nearest := math.Inf(1)
		for _, got := range f.Corners {
			nearest = min(nearest, apart(got, want))
		}
		worst = max(worst, nearest)
	}
	return worst * float64(f.Size) / max(apart(corners[0], corners[1]), apart(corners[1], corners[2]))
}

func only(t *testing.T, faces []Face) Face {
	t.Helper()
	if len(faces) != 1 {
		t.Fatalf("found %d faces, want 1", len(faces))
	}
	return faces[0]
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
