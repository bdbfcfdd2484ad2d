package calibrate

import (
	"math"

	"github.com/lucasb-eyer/go-colorful"
)

// Lab is a CIE L*a*b* colour (D65) on the usual scale: L runs from 0 to 100.
type Lab struct{ L, A, B float64 }

// labScale is the ratio of the usual scale to go-colorful's.
const labScale = 100

// FromRGB converts an sRGB colour whose channels run from 0 to 255.
func FromRGB(r, g, b float64) Lab { return labOf(vector{r, g, b}.scaled(1.0 / 255)) }

// RGB returns the nearest sRGB colour.
func (c Lab) RGB() [3]uint8 {
	r, g, b := colorful.Lab(c.L/labScale, c.A/labScale, c.B/labScale).Clamped().RGB255()
	return [3]uint8{r, g, b}
}

func labOf(rgb vector) Lab {
	l, a, b := colorful.Color{R: rgb[0], G: rgb[1], B: rgb[2]}.Lab()
	return Lab{l * labScale, a * labScale, b * labScale}
}

// channels returns the colour as sRGB, in which light acts on each channel
// alone. A channel of a centre may pass 1, where the camera clips it.
func (c Lab) channels() vector {
	rgb := colorful.Lab(c.L/labScale, c.A/labScale, c.B/labScale)
	return vector{rgb.R, rgb.G, rgb.B}.each(func(x float64) float64 {
		if math.IsNaN(x) {
			return 0
		}
		return min(max(x, 0), brightestCentre)
	})
}

// Sample is one look at one sticker.
type Sample struct {
	Lab
	// Weight says how far the look can be trusted: 1 is a clear view, and 0 a
	// sticker that is covered, out of the picture or lost in glare.
	Weight float64
}

// point is a sample made ready for arithmetic.
type point struct {
	rgb    vector
	weight float64
}

func pointsOf(view []Sample) []point {
	points := make([]point, len(view))
	for i, sample := range view {
		points[i].rgb = sample.channels()
		if sample.Weight > 0 {
			points[i].weight = min(sample.Weight, 1)
		}
	}
	return points
}
