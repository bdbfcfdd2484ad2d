//go:build cgo

package vision

import (
	"gocv.io/x/gocv"

	"github.com/cubecoach/cubecoach/vision/internal/raster"
)

const (
	// litValue is the least strongest channel of a pixel that counts as lit.
	litValue = 60
	// darkProbes is the number of pixels looked at along each side of the picture.
	darkProbes = 32
)

// Dark reports whether a picture is too dark to read a cube in. A lit cube
// against a black background is not: it takes only one lit part in a hundred.
func Dark(bgr gocv.Mat) bool {
	var p raster.Pyramid
	dark := false
	withPixels(bgr, &p, func() {
		m, lit := p.Level(0), 0
		for i := range darkProbes * darkProbes {
			x, y := (2*(i%darkProbes)+1)*m.Width/(2*darkProbes), (2*(i/darkProbes)+1)*m.Height/(2*darkProbes)
			if m.Pixel(x, y).Value() >= litValue {
				lit++
			}
		}
		dark = 100*lit < darkProbes*darkProbes
	})
	return dark
}
