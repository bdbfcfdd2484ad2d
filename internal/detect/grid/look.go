package grid

import (
	"slices"

	"github.com/cubecoach/cubecoach/internal/detect/raster"
)

// Vividness is the share of the good cells that have a strong colour.
func (c *Cube) Vividness() float64 {
	return c.share(func(cell *Cell) float64 { return Ramp(cell.Colour.Saturation(), 0.25, 0.5) })
}

// Drabness is the share of the front's good cells that are neither strongly
// coloured nor light enough to be white, in a picture whose highlights have the
// given value.
func (c *Cube) Drabness(highlight int32) float64 {
	front := Cube{Faces: c.Faces[:1]}
	white := float64(highlight) / 2
	for i := range c.Front().Cells {
		white = max(white, float64(c.Front().Cells[i].Colour.Value()))
	}
	return front.share(func(cell *Cell) float64 {
		return Ramp(cell.Colour.Saturation(), 0.5, 0.3) * Ramp(float64(cell.Colour.Value())/white, 0.62, 0.38)
	})
}

// share averages a measure over the cells, each counted by its quality.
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

// skinLike says, from 0 to 1, whether a colour could be skin of any shade under
// an ordinary lamp. So could pale orange, and white in warm light.
func skinLike(c raster.Colour) float64 {
	chroma := float64(c.Value() - c.Floor())
	if c.R < c.Value() || chroma == 0 {
		return 0
	}
	hue, saturation := 60*float64(c.G-c.B)/chroma, c.Saturation()
	return Ramp(hue, -25, -5) * Ramp(hue, 48, 38) * Ramp(saturation, 0.05, 0.14) * Ramp(saturation, 0.8, 0.66)
}

// Colours counts the clearly different colours among the face's good cells.
func (f *Face) Colours() int {
	var buffer [LargestSize * LargestSize]raster.Colour
	found := buffer[:0]
	for i := range f.Cells {
		c := &f.Cells[i]
		if c.Quality > 0.5 && !slices.ContainsFunc(found, c.Matches) {
			found = append(found, c.Colour)
		}
	}
	return len(found)
}
