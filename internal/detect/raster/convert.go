package raster

import (
	"encoding/binary"
	"image"
	"image/draw"
	"math"
	"slices"
)

// Orientation says, in the numbers of EXIF from 1 to 8, how a picture is stored.
type Orientation int

// Upright is the orientation of a picture that needs no turning.
const Upright Orientation = 1

// From copies any picture. An [image.RGBA] is taken to be opaque, and others are
// laid over grey, since dropping their alpha would bring back what was rubbed out.
func From(picture image.Image) *Image {
	m := &Image{}
	m.Load(picture)
	return m
}

// Load is [From], but reuses the memory of m.
func (m *Image) Load(picture image.Image) { m.LoadUpright(picture, Upright) }

// LoadUpright is [Image.Load] for a picture that is stored turned or flipped.
func (m *Image) LoadUpright(picture image.Image, stored Orientation) {
	width, height := picture.Bounds().Dx(), picture.Bounds().Dy()
	m.Reshape(width, height)
	if len(m.Pix) == 0 {
		return
	}
	readRow := rowReader(picture)
	if stored <= Upright || stored > 8 {
		for y := range height {
			readRow(y, m.Pix[3*y*width:][:3*width])
		}
		return
	}
	// A step along a stored row, and a step down to the next, move this many bytes in m.
	along, down, origin := 3, 3*width, 0
	if stored >= 5 {
		m.Width, m.Height, along, down = height, width, 3*height, 3
	}
	if slices.Contains([]Orientation{2, 3, 7, 8}, stored) {
		origin, along = origin+(width-1)*along, -along
	}
	if slices.Contains([]Orientation{3, 4, 6, 7}, stored) {
		origin, down = origin+(height-1)*down, -down
	}
	row := make([]byte, 3*width)
	for y := range height {
		readRow(y, row)
		for x := range width {
			*(*[3]byte)(m.Pix[origin+y*down+x*along:]) = [3]byte(row[3*x:])
		}
	}
}

// Reshape gives m a size, in the memory that it has if that will do. The pixels are left unset.
func (m *Image) Reshape(width, height int) {
	m.Width, m.Height = width, height
	if cap(m.Pix) < 3*width*height {
		m.Pix = make([]byte, 3*width*height)
	}
	m.Pix = m.Pix[:3*width*height]
}

// rowReader returns a function that writes one of a picture's rows as BGR.
func rowReader(picture image.Image) func(y int, out []byte) {
	bounds := picture.Bounds()
	switch p := picture.(type) {
	case *image.RGBA:
		return func(y int, out []byte) { packRGBA(out, p.Pix[y*p.Stride:][:4*bounds.Dx()]) }
	case *image.YCbCr:
		if p.SubsampleRatio <= image.YCbCrSubsampleRatio420 && bounds.Min == (image.Point{}) {
			return newYCbCrRows(p).read
		}
	}
	row := image.NewRGBA(image.Rect(0, 0, bounds.Dx(), 1))
	return func(y int, out []byte) {
		draw.Draw(row, row.Rect, picture, bounds.Min.Add(image.Pt(0, y)), draw.Src)
		for pixel := row.Pix; len(pixel) >= 4; pixel = pixel[4:] {
			if grey := (255 - pixel[3]) / 2; grey > 0 {
				pixel[0], pixel[1], pixel[2] = pixel[0]+grey, pixel[1]+grey, pixel[2]+grey
			}
		}
		packRGBA(out, row.Pix)
	}
}

func packRGBA(bgr, rgba []byte) {
	// Each store's fourth byte is covered by the next.
	for ; len(bgr) >= 4 && len(rgba) >= 4; bgr, rgba = bgr[3:], rgba[4:] {
		binary.LittleEndian.PutUint32(bgr, binary.BigEndian.Uint32(rgba)>>8)
	}
	bgr[0], bgr[1], bgr[2] = rgba[2], rgba[1], rgba[0]
}

// ycbcrRows converts what image/jpeg decodes. It interpolates the chroma as libjpeg
// does, where the standard library repeats it, so the detector sees the same edges from both.
type ycbcrRows struct {
	*image.YCbCr
	// Each holds one row's Cb in the low 16 bits and Cr in the high: at the stored
	// width and four times the value, and at the full width and sixteen times.
	narrow, wide []uint32
}

func newYCbCrRows(p *image.YCbCr) *ycbcrRows {
	width := p.Rect.Dx()
	rows := &ycbcrRows{YCbCr: p, narrow: make([]uint32, width), wide: make([]uint32, width+1)}
	if p.SubsampleRatio != image.YCbCrSubsampleRatio444 {
		rows.narrow = rows.narrow[:(width+1)/2]
	}
	return rows
}

// upsample weighs the nearer chroma sample 3 and the further 1, in each direction that is halved.
func (r *ycbcrRows) upsample(y int) {
	near, far, narrow, wide := y, y, r.narrow, r.wide
	if r.SubsampleRatio == image.YCbCrSubsampleRatio420 {
		near, far = y/2, min(max(y/2+y%2*2-1, 0), (r.Rect.Dy()-1)/2)
	}
	row := func(plane []byte, y int) []byte { return plane[y*r.CStride:][:len(narrow)] }
	nearB, nearR, farB, farR := row(r.Cb, near), row(r.Cr, near), row(r.Cb, far), row(r.Cr, far)
	for x := range narrow {
		narrow[x] = 3*(uint32(nearB[x])|uint32(nearR[x])<<16) + (uint32(farB[x]) | uint32(farR[x])<<16)
	}
	if r.SubsampleRatio == image.YCbCrSubsampleRatio444 {
		for x, chroma := range narrow {
			wide[x] = 4 * chroma
		}
		return
	}
	left := narrow[0]
	wide[0], wide[2*len(narrow)-1] = 4*left, 4*narrow[len(narrow)-1]
	for x, right := range narrow[1:] {
		pair := wide[2*x+1:][:2]
		pair[0], pair[1], left = 3*left+right, left+3*right, right
	}
}

func (r *ycbcrRows) read(y int, out []byte) {
	r.upsample(y)
	luma := r.Y[y*r.YStride:][:len(out)/3]
	for x, chroma := range r.wide[:len(luma)] {
		chroma += 8<<16 | 8 // rounds
		sum := uint64(luma[x])*lumaLanes + cbLanes[byte(chroma>>4)] + crLanes[byte(chroma>>20)]
		pixel := out[3*x : 3*x+3 : 3*x+3]
		pixel[0], pixel[1], pixel[2] = clamped[sum>>6&1023], clamped[sum>>22&1023], clamped[sum>>38&1023]
	}
}

// The terms of JFIF's conversion are summed for B, G and R at once, in 16-bit
// lanes with six bits of fraction. A bias of 256 keeps each lane positive.
const lumaLanes = 64 * (1 | 1<<16 | 1<<32)

var cbLanes, crLanes, clamped = func() (cb, cr [256]uint64, clamped [1024]byte) {
	const biasAndHalf = 256*lumaLanes + lumaLanes/2
	for level := range 256 {
		term := func(weight float64) int64 { return int64(math.Round(64 * weight * float64(level-128))) }
		cb[level] = uint64(biasAndHalf + term(1.772) + term(-0.344136)<<16)
		cr[level] = uint64(term(-0.714136)<<16 + term(1.402)<<32)
	}
	for biased := range clamped {
		clamped[biased] = byte(min(max(biased-256, 0), 255))
	}
	return cb, cr, clamped
}()
