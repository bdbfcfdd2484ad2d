package grid

import (
	"slices"

	"github.com/cubecoach/cubecoach/internal/detect/raster"
)

const (
	// PaleSaturation is the most saturation that a white sticker takes from a lamp.
	PaleSaturation = 0.4
	// channelNoise is how far a webcam's channel wanders, in 8-bit levels.
	channelNoise = 8
)

var (
	// saturated is over a colour's saturation: from a tinted grey to a sticker's dye.
	saturated = Ramp{From: 0.25, To: 0.5}
	// greyish is over saturation too, and takes in a grey that a lamp has tinted.
	greyish = Ramp{From: saturated.To, To: 0.3}
	// mostlyGrey is over the share of strongly coloured cells.
	mostlyGrey = Ramp{From: 0.55, To: 0.35}
	// tooDimForWhite is over a cell's value as a share of the brightest white.
	tooDimForWhite = Ramp{From: 0.62, To: 0.38}
)

// valueRatio is how bright a is against b, which may be black.
func valueRatio(a, b raster.Colour) float64 { return float64(a.Value()) / float64(b.Value()+1) }

// Colourfulness is the share of the good cells that have a strong colour.
func (c *Cube) Colourfulness() float64 {
	return c.share(func(cell *Cell) float64 { return saturated.At(cell.Colour.Saturation()) })
}

// Greyness is the share of the front's good cells that are neither strongly
// coloured nor light enough to be white, in a picture whose highlights have the
// given value.
func (c *Cube) Greyness(highlight int32) float64 {
	front := Cube{Faces: c.Faces[:1]}
	// A face that is mostly coloured is no keyboard, however much brighter the room behind it is.
	white := float64(highlight) / 2 * mostlyGrey.At(front.Colourfulness())
	for i := range c.Front().Cells {
		white = max(white, float64(c.Front().Cells[i].Colour.Value()))
	}
	return front.share(func(cell *Cell) float64 {
		return greyish.At(cell.Colour.Saturation()) * tooDimForWhite.At(float64(cell.Colour.Value())/white)
	})
}

// share averages a measure over the cells, each weighted by its quality.
func (c *Cube) share(measure func(*Cell) float64) float64 {
	sum, total := 0.0, 1e-9
	for i := range c.Faces {
		for k := range c.Faces[i].Cells {
			cell := &c.Faces[i].Cells[k]
			sum, total = sum+cell.Quality*measure(cell), total+cell.Quality
		}
	}
	return sum / total
}

// Colours counts the clearly different colours among the face's better cells.
func (f *Face) Colours() int {
	var buffer [MaxSize * MaxSize]raster.Colour
	found := buffer[:0]
	for i := range f.Cells {
		c := &f.Cells[i]
		if c.Quality > (Fair+Clear)/2 && !slices.ContainsFunc(found, c.Matches) {
			found = append(found, c.Colour)
		}
	}
	return len(found)
}
