// Package blob proposes stickers: patches of even colour that are closed off by
// edges and shaped like a parallelogram or an ellipse.
package blob

import (
	"image"

	"github.com/cubecoach/cubecoach/internal/detect/raster"
	"github.com/cubecoach/cubecoach/internal/geometry/space"
)

// thresholds are the edge strengths at which the picture is cut into patches:
// the lowest part the tiles of a one-colour stickerless face, and the highest
// see through noise, print and wear.
var thresholds = [...]byte{4, 7, 12, 21, 38, 70}

const (
	// minSearchSide is the least width and height, in pixels, that could hold a patch and its edges.
	minSearchSide = 8
	// minPatchesPerArea bounds a patch's size: even a 2×2 that fills the picture has four and a border.
	minPatchesPerArea = 5
)

// Blob is one patch, in the coordinates of the full picture.
type Blob struct {
	Centre space.Point
	// Right and Down are its two sides, Down clockwise from Right.
	Right, Down space.Point
	Colour      raster.Colour
}

// Area is the patch's area in pixels.
func (b *Blob) Area() float64 { return b.Right.Cross(b.Down) }

// Finder finds blobs. The zero value is ready, and keeps its memory between calls.
type Finder struct {
	edges image.Gray
	runs  []run
	rows  []run
	blobs []Blob
}

// Find returns the blobs within an area of one level of the pyramid. The result
// is valid until the next call.
func (f *Finder) Find(p *raster.Pyramid, level int, area image.Rectangle) []Blob {
	m := p.Level(level)
	area = area.Intersect(image.Rect(0, 0, m.Width, m.Height))
	f.blobs = f.blobs[:0]
	if min(area.Dx(), area.Dy()) < minSearchSide {
		return nil
	}
	f.Edges(m, area)
	// An edge pixel sits on the corner between four pixels of the picture.
	origin := space.Point{X: float64(area.Min.X) + 1, Y: float64(area.Min.Y) + 1}
	for _, threshold := range thresholds {
		f.label(threshold)
		older := len(f.blobs)
		for i := range f.runs {
			if b, ok := f.shape(i, area.Dx()*area.Dy()/minPatchesPerArea); ok {
				b.Centre = b.Centre.Add(origin)
				b.Colour, _ = m.At(b.Centre.X, b.Centre.Y)
				f.keep(b, older)
			}
		}
	}
	scale := float64(int(1) << level)
	for i := range f.blobs {
		b := &f.blobs[i]
		b.Centre, b.Right, b.Down = b.Centre.Scale(scale), b.Right.Scale(scale), b.Down.Scale(scale)
	}
	return f.blobs
}

// keep adds a blob, in place of the same patch at a lower threshold if there is one.
func (f *Finder) keep(b Blob, older int) {
	// The same patch has moved by under a fifth of its side, and has not merged with two others.
	const shiftsPerSide, maxGrowth = 5, 2.2
	area := b.Area()
	for i := range f.blobs[:older] {
		old := &f.blobs[i]
		if apart := old.Centre.Sub(b.Centre); apart.Dot(apart) < area/(shiftsPerSide*shiftsPerSide) && area < maxGrowth*old.Area() {
			*old = b
			return
		}
	}
	f.blobs = append(f.blobs, b)
}
