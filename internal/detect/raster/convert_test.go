package raster

import (
	"image"
	"image/color"
	"image/draw"
	"math/rand/v2"
	"testing"
)

func colourOf(c color.Color) Colour {
	r, g, b, _ := c.RGBA()
	return Colour{int32(b >> 8), int32(g >> 8), int32(r >> 8)}
}

func TestYCbCrAgreesWithTheStandardLibraryWhereChromaIsFlat(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		ratio := image.YCbCrSubsampleRatio(rng.IntN(6))
		picture := image.NewYCbCr(image.Rect(0, 0, 1+rng.IntN(6), 1+rng.IntN(6)), ratio)
		cb, cr := byte(rng.Uint32()), byte(rng.Uint32())
		for i := range picture.Y {
			picture.Y[i], picture.Cb[i%len(picture.Cb)], picture.Cr[i%len(picture.Cr)] = byte(rng.Uint32()), cb, cr
		}
		m := From(picture)
		for i := range m.Width * m.Height {
			x, y := i%m.Width, i/m.Width
			if got, want := m.Pixel(x, y), colourOf(picture.At(x, y)); got.Distance(want) > 3 {
				t.Fatalf("%v %v: (%d, %d) is %v, want %v", ratio, picture.Rect, x, y, got, want)
			}
		}
	}
}

func TestChromaIsInterpolated(t *testing.T) {
	picture := image.NewYCbCr(image.Rect(0, 0, 4, 4), image.YCbCrSubsampleRatio420)
	copy(picture.Cb, []byte{128, 160, 160, 192})
	copy(picture.Cr, []byte{128, 128, 128, 128})
	m := From(picture)
	for i, cb := range []byte{128, 144, 176, 192} {
		if got, want := m.Pixel(i, i), colourOf(color.YCbCr{Cb: cb, Cr: 128}); got.Distance(want) > 1 {
			t.Errorf("(%d, %[1]d) is %v, want %v", i, got, want)
		}
	}
}

func TestPartOfAPictureIsCopied(t *testing.T) {
	whole, orange := image.Rect(-2, -2, 6, 6), color.RGBA{250, 120, 10, 255}
	for _, picture := range []interface {
		draw.Image
		SubImage(image.Rectangle) image.Image
	}{image.NewRGBA(whole), image.NewNRGBA64(whole)} {
		picture.Set(3, 2, orange)
		if m := From(picture.SubImage(image.Rect(1, 1, 4, 3))); m.Width != 3 || m.Height != 2 || m.Pixel(2, 1) != colourOf(orange) {
			t.Errorf("%T: got %v", picture, m)
		}
	}
}

// BenchmarkLoadYCbCr compares the conversion with the standard library's, which does not interpolate.
func BenchmarkLoadYCbCr(b *testing.B) {
	picture := image.NewYCbCr(image.Rect(0, 0, 640, 480), image.YCbCrSubsampleRatio420)
	b.Run("raster", func(b *testing.B) {
		for m := new(Image); b.Loop(); {
			m.Load(picture)
		}
	})
	b.Run("draw", func(b *testing.B) {
		for rgba := image.NewRGBA(picture.Rect); b.Loop(); {
			draw.Draw(rgba, rgba.Rect, picture, image.Point{}, draw.Src)
		}
	})
}
