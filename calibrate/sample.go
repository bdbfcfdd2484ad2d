package calibrate

import (
	"math"

	"github.com/lucasb-eyer/go-colorful"
)

// Lab is a CIE L*a*b* colour (D65) on the usual scale: L runs from 0 to 100.
type Lab struct{ L, A, B float64 }

// labScale is the ratio of the usual scale to go-colorful's.
const labScale = 100

// blackLevel is added to a brightness before dividing by it, as a share of a channel's range.
const blackLevel = 0.05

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
		return min(max(x, 0), maxChannel)
	})
}

// Sample is one measurement of one sticker.
type Sample struct {
	Lab
	// Weight says how far it can be trusted: 1 is a clear view, and 0 a
	// sticker that is covered, out of the picture or lost in glare.
	Weight float64
}

// observation is a sample made ready for arithmetic.
type observation struct {
	rgb    vector
	weight float64
}

func observationsOf(view []Sample) []observation {
	observations := make([]observation, len(view))
	for i, sample := range view {
		observations[i].rgb = sample.channels()
		if sample.Weight > 0 {
			observations[i].weight = min(sample.Weight, 1)
		}
	}
	return observations
}
