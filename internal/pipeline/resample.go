package pipeline

import (
	"encoding/binary"
	"image"
	"slices"

	"github.com/cubecoach/cubecoach/internal/detect/raster"
)

const (
	opaque = 0xFF << 24
	// evenBytes picks every other byte of a word, which leaves each room for a product.
	evenBytes = 0x00FF00FF00FF00FF
	// wholeWeight is the sum of two neighbours' weights.
	wholeWeight = 256
)

// tap places an output pixel between two source pixels; weight is the second's.
type tap struct {
	first, second int
	weight        uint64
}

// taps lines up the centres of the pixels along one axis.
func taps(from, to int) []tap {
	all := make([]tap, to)
	for i := range all {
		at := max(0, (2*i+1)*from*wholeWeight/(2*to)-wholeWeight/2)
		all[i] = tap{at / wholeWeight, min(at/wholeWeight+1, from-1), uint64(at % wholeWeight)}
	}
	return all
}

// resample fills dst, whose width must be even, with a frame scaled bilinearly and
// perhaps mirrored. It runs on every frame that is shown, so it converts the
// pixels itself and blends two at a time, where x/image/draw would take floats.
func resample(dst *image.RGBA, src *raster.Image, flip bool) {
	width, height := dst.Rect.Dx(), dst.Rect.Dy()
	sourceRow := func(y int) []byte { return src.Pix[3*y*src.Width:][:3*src.Width] }
	if width == src.Width && height == src.Height {
		for y := range height {
			unpackRow(dst.Pix[y*dst.Stride:][:4*width], sourceRow(y), flip)
		}
		return
	}
	columns := taps(src.Width, width)
	if flip {
		slices.Reverse(columns)
	}
	// Two neighbouring source rows, at the new width, serve every output row between them.
	unpacked, scaled, held := make([]byte, 4*src.Width), [2][]byte{make([]byte, 4*width), make([]byte, 4*width)}, [2]int{-1, -1}
	scaledRow := func(y int) []byte {
		if held[y%2] != y {
			held[y%2] = y
			unpackRow(unpacked, sourceRow(y), false)
			scaleRow(scaled[y%2], unpacked, columns)
		}
		return scaled[y%2]
	}
	for y, row := range taps(src.Height, height) {
		blendRows(dst.Pix[y*dst.Stride:][:4*width], scaledRow(row.first), scaledRow(row.second), row.weight)
	}
}

func unpackRow(rgba, bgr []byte, flip bool) {
	at, step := 0, 4
	if flip {
		at, step = len(rgba)-4, -4
	}
	for ; len(bgr) >= 8; bgr, at = bgr[6:], at+2*step {
		pair := binary.BigEndian.Uint64(bgr)
		binary.LittleEndian.PutUint32(rgba[at:at+4:at+4], uint32(pair>>40)|opaque)
		binary.LittleEndian.PutUint32(rgba[at+step:at+step+4:at+step+4], uint32(pair>>16)|opaque)
	}
	for ; len(bgr) >= 3; bgr, at = bgr[3:], at+step {
		rgba[at], rgba[at+1], rgba[at+2], rgba[at+3] = bgr[2], bgr[1], bgr[0], 0xFF
	}
}

func scaleRow(out, in []byte, columns []tap) {
	spread := func(x int) uint64 {
		pixel := uint64(binary.LittleEndian.Uint32(in[4*x : 4*x+4 : 4*x+4]))
		return (pixel | pixel<<24) & evenBytes
	}
	for x, column := range columns {
		mixed := mix(spread(column.first), spread(column.second), column.weight)
		binary.LittleEndian.PutUint32(out[4*x:4*x+4:4*x+4], uint32(mixed|mixed>>24))
	}
}

func blendRows(out, upper, lower []byte, weight uint64) {
	for at := 0; at+8 <= len(out); at += 8 {
		a, b := binary.LittleEndian.Uint64(upper[at:at+8:at+8]), binary.LittleEndian.Uint64(lower[at:at+8:at+8])
		binary.LittleEndian.PutUint64(out[at:at+8:at+8], mix(a&evenBytes, b&evenBytes, weight)|mix(a>>8&evenBytes, b>>8&evenBytes, weight)<<8)
	}
}

// mix blends four bytes that lie in 16-bit lanes.
func mix(a, b, weight uint64) uint64 {
	const half = 0x0080008000800080
	return (a*wholeWeight + (b-a)*weight + half) >> 8 & evenBytes
}
