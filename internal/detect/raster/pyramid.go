package raster

import (
	"encoding/binary"
	"image"
)

const (
	maxLevels    = 12
	minLevelSide = 16
)

// Pyramid is a picture and its halvings, which are made when first asked for.
// The zero value is ready for Reset, and keeps its memory from frame to frame.
type Pyramid struct {
	levels [maxLevels]Image
	built  int
}

// Reset starts on a new picture, whose bytes are read in place.
func (p *Pyramid) Reset(base Image) {
	p.levels[0], p.built = base, 1
}

// ResetToCrop starts on a copy of a part of a picture, which must lie inside it.
func (p *Pyramid) ResetToCrop(from *Image, part image.Rectangle) {
	pix := p.levels[0].Pix[:0]
	for y := part.Min.Y; y < part.Max.Y; y++ {
		pix = append(pix, from.Pix[3*(y*from.Width+part.Min.X):][:3*part.Dx()]...)
	}
	p.Reset(Image{Width: part.Dx(), Height: part.Dy(), Pix: pix})
}

// Size returns the width and height of the full picture.
func (p *Pyramid) Size() (width, height int) { return p.levels[0].Width, p.levels[0].Height }

// Coarsest is the last level that is still large enough to be of use.
func (p *Pyramid) Coarsest() int {
	side, level := min(p.Size()), 0
	for level+1 < maxLevels && side>>(level+1) >= minLevelSide {
		level++
	}
	return level
}

// LevelFor returns the coarsest level at which a length of the full picture
// still spans the wanted number of pixels.
func (p *Pyramid) LevelFor(length, wanted float64) int {
	level := 0
	for last := p.Coarsest(); level < last && length >= 2*wanted; length /= 2 {
		level++
	}
	return level
}

// Level returns the picture halved that many times.
func (p *Pyramid) Level(level int) *Image {
	for ; p.built <= level; p.built++ {
		halve(&p.levels[p.built], &p.levels[p.built-1])
	}
	return &p.levels[level]
}

// halve averages blocks of 2×2 pixels, all channels at once in one word.
func halve(dst, src *Image) {
	dst.Width, dst.Height = src.Width/2, src.Height/2
	size := 3 * dst.Width * dst.Height
	if cap(dst.Pix) < size {
		dst.Pix = make([]byte, size)
	}
	dst.Pix = dst.Pix[:size]
	const high7 = 0xfefefefefefefefe
	last := dst.Width - 1
	for y := range dst.Height {
		upper, lower := src.Pix[6*y*src.Width:], src.Pix[(6*y+3)*src.Width:]
		out := dst.Pix[3*y*dst.Width:]
		for x := range last {
			a, b := binary.LittleEndian.Uint64(upper[6*x:]), binary.LittleEndian.Uint64(lower[6*x:])
			left := a&b + (a^b)&high7>>1 // rounds down; the next step rounds up
			right := left >> 24
			binary.LittleEndian.PutUint32(out[3*x:], uint32((left|right)-(left^right)&high7>>1))
		}
		c := src.Pixel(2*last, 2*y).Add(src.Pixel(2*last+1, 2*y)).
			Add(src.Pixel(2*last, 2*y+1)).Add(src.Pixel(2*last+1, 2*y+1)).Over(4)
		out[3*last], out[3*last+1], out[3*last+2] = byte(c.B), byte(c.G), byte(c.R)
	}
}
