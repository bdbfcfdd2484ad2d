package raster

import (
	"image"
	"image/draw"
	"slices"
)

// From copies any picture, which is taken to be opaque.
func From(picture image.Image) *Image {
	m := &Image{}
	m.Load(picture)
	return m
}

// Load makes m a copy of any picture, and reuses its memory.
func (m *Image) Load(picture image.Image) {
	bounds := picture.Bounds()
	m.Width, m.Height = bounds.Dx(), bounds.Dy()
	m.Pix = slices.Grow(m.Pix[:0], 3*m.Width*m.Height)[:3*m.Width*m.Height]
	row := image.NewRGBA(image.Rect(0, 0, m.Width, 1))
	for y := range m.Height {
		draw.Draw(row, row.Rect, picture, bounds.Min.Add(image.Pt(0, y)), draw.Src)
		out := m.Pix[3*y*m.Width:]
		for x := range m.Width {
			in := row.Pix[4*x : 4*x+3]
			out[3*x], out[3*x+1], out[3*x+2] = in[2], in[1], in[0]
		}
	}
}
