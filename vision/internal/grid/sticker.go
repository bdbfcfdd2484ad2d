package grid

import "github.com/cubecoach/cubecoach/vision/internal/raster"

// Sticker is the colour of one cell and how far it can be trusted, from 0 to 1.
type Sticker struct {
	Colour raster.Colour
	Weight float64
}

// Stickers reads the face's colours, row by row.
func (f *Face) Stickers() []Sticker {
	out := make([]Sticker, len(f.Cells))
	for i := range f.Cells {
		c := &f.Cells[i]
		out[i] = Sticker{c.Colour, Ramp(c.Quality, 0.2, 0.6) * c.InView}
	}
	return out
}
