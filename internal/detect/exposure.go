package detect

import "github.com/cubecoach/cubecoach/internal/detect/raster"

// litValue is the least strongest channel of a pixel that counts as lit.
const litValue = 60

// Dark reports whether a picture is too dark to read a cube in. A lit cube
// against a black background is not: it takes only one lit part in fifty.
func Dark(picture *raster.Image) bool { return Searchable(picture) && picture.Highlight() < litValue }

// grey reports whether the three channels agree all over a grid of pixels.
func grey(picture *raster.Image) bool {
	const probes, rounding = 48, 2
	for i := range probes * probes {
		pixel := picture.Pixel(i%probes*picture.Width/probes, i/probes*picture.Height/probes)
		if pixel.Value()-pixel.Floor() > rounding {
			return false
		}
	}
	return true
}
