package pipeline

import (
	"image"
	"math/rand/v2"
	"testing"

	"golang.org/x/image/draw"

	"github.com/cubecoach/cubecoach/internal/detect/raster"
)

func TestResamplingAgreesWithTheLibrarys(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	for round := range 500 {
		size, flip := image.Rect(0, 0, 2+2*rng.IntN(8), 1+rng.IntN(16)), round%2 == 1
		src := image.NewRGBA(image.Rect(0, 0, 1+rng.IntN(16), 1+rng.IntN(16)))
		if round%5 == 0 {
			src = image.NewRGBA(size)
		}
		for i := range src.Pix {
			src.Pix[i], src.Pix[i|3] = byte(rng.Uint32()), 255
		}
		got, want := image.NewRGBA(size), image.NewRGBA(size)
		resample(got, raster.From(src), flip)
		draw.ApproxBiLinear.Scale(want, size, src, src.Rect, draw.Src, nil)
		for i, level := range got.Pix {
			x, y := i%got.Stride/4, i/got.Stride
			if flip {
				x = size.Dx() - 1 - x
			}
			if wanted := want.Pix[want.PixOffset(x, y)+i%4]; max(level, wanted)-min(level, wanted) > 3 {
				t.Fatalf("%v to %v, flip %v: byte %d is %d, want %d", src.Rect, size, flip, i, level, wanted)
			}
		}
	}
}
