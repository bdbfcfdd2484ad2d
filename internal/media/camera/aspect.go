package camera

import (
	"math"
	"sync"

	"github.com/cubecoach/cubecoach/internal/detect/raster"
)

var spareImages = sync.Pool{New: func() any { return new(raster.Image) }}

// withSquarePixels has produce make a picture whose pixels are aspect times as wide
// as they are high, and changes its width so that a cube's faces are square again.
func withSquarePixels(aspect float64, into *raster.Image, produce func(*raster.Image) error) error {
	const (
		noticeable = 0.02 // scaling to an even size leaves less than this
		widest     = 3.0  // beyond the widest anamorphic format, the number is a mistake
	)
	if plausible := aspect >= 1/widest && aspect <= widest; !plausible || math.Abs(aspect-1) < noticeable {
		return produce(into)
	}
	stored := spareImages.Get().(*raster.Image)
	defer spareImages.Put(stored)
	if err := produce(stored); err != nil {
		return err
	}
	into.Reshape(max(1, int(math.Round(aspect*float64(stored.Width)))), stored.Height)
	stretchRows(stored, into)
	return nil
}

// stretchRows interpolates each row of a picture to the width of another.
func stretchRows(from, to *raster.Image) {
	type tap struct{ left, right, weight int } // two offsets, and the right one's share of 256
	taps := make([]tap, to.Width)
	for x := range taps {
		at := max(0, (2*x+1)*128*from.Width/to.Width-128)
		taps[x] = tap{3 * (at >> 8), 3 * min(at>>8+1, from.Width-1), at & 255}
	}
	for y := range to.Height {
		in, out := from.Pix[3*y*from.Width:], to.Pix[3*y*to.Width:]
		for x, t := range taps {
			for c := range 3 {
				out[3*x+c] = byte((int(in[t.left+c])*(256-t.weight) + int(in[t.right+c])*t.weight + 128) >> 8)
			}
		}
	}
}
