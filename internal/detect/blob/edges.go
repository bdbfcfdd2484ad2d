package blob

import (
	"image"

	"github.com/cubecoach/cubecoach/internal/detect/raster"
)

// gain evens out edges between dim and bright parts of a picture, in 256ths.
var gain = func() (table [256]int32) {
	const unity = 50 // the value at which the gain is 1; it is 2 at black
	for value := range table {
		table[value] = int32(256 * 2 * unity / (value + unity))
	}
	return table
}()

// Edges returns, for each pixel of the area but its last row and column, how
// much the colour changes around the pixel's lower right corner. The result is
// valid until the Finder is used again.
func (f *Finder) Edges(m *raster.Image, area image.Rectangle) *image.Gray {
	width, height := area.Dx()-1, area.Dy()-1
	if cap(f.edges.Pix) < width*height {
		f.edges.Pix = make([]byte, width*height)
	}
	f.edges = image.Gray{Pix: f.edges.Pix[:width*height], Stride: width, Rect: image.Rect(0, 0, width, height)}
	for y := range height {
		start := 3 * ((area.Min.Y+y)*m.Width + area.Min.X)
		edgeRow(f.edges.Pix[y*width:][:width], m.Pix[start:], m.Pix[start+3*m.Width:])
	}
	return &f.edges
}

// edgeRow is Roberts' cross, summed over the channels.
func edgeRow(out, upper, lower []byte) {
	a, c := colourAt(upper, 0), colourAt(lower, 0)
	for x := range out {
		b, d := colourAt(upper, x+1), colourAt(lower, x+1)
		change := max(a.Distance(d), b.Distance(c))
		out[x] = byte(min(255, change*gain[byte(a.Value())]>>8))
		a, c = b, d
	}
}

func colourAt(row []byte, x int) raster.Colour {
	p := row[3*x : 3*x+3 : 3*x+3]
	return raster.Colour{B: int32(p[0]), G: int32(p[1]), R: int32(p[2])}
}
