package segment

import (
	"math/rand/v2"
	"testing"

	"github.com/cubecoach/cubecoach/internal/detect/raster"
	"github.com/cubecoach/cubecoach/internal/geometry/space"
)

func TestAPartOfThePictureReadsAsTheWholeDoes(t *testing.T) {
	rng, picture := rand.New(rand.NewPCG(1, 1)), raster.Image{}
	picture.Reshape(320, 240)
	for i := range picture.Pix {
		picture.Pix[i] = byte(rng.IntN(240))
	}
	var whole, scratch raster.Pyramid
	whole.Reset(picture)
	for trial := range 200 {
		source := Source{Pyramid: &whole, Mirrored: trial%2 == 0, Gain: [3]float64{1, 1, 1}}
		centre, step := space.Pt(400*rng.Float64()-40, 320*rng.Float64()-40), 1+6*rng.Float64()
		near, all := source.samplerNear(centre, 20*step, step, &scratch), source.Sampler(step)
		at := centre.Plus(20*step, space.Pt(2*rng.Float64()-1, 2*rng.Float64()-1))
		got, inside := near.At(at)
		// The last column of a level is rounded another way.
		if want, wantInside := all.At(at); inside != wantInside || inside && got.Plus(-1, want).Length() > 2 {
			t.Fatalf("trial %d: %v at %v, want %v", trial, got, at, want)
		}
	}
}
