//go:build cgo

package vision

import (
	"gocv.io/x/gocv"

	"github.com/cubecoach/cubecoach/vision/internal/raster"
)

// litValue is the least strongest channel of a pixel that counts as lit.
const litValue = 60

// Dark reports whether a picture is too dark to read a cube in. A lit cube
// against a black background is not: it takes only one lit part in fifty.
func Dark(bgr gocv.Mat) bool {
	var p raster.Pyramid
	dark := false
	withPixels(bgr, &p, func() { dark = p.Level(0).Highlight() < litValue })
	return dark
}
