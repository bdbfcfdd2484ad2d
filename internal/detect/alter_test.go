package detect

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/jpeg"
	"math"
	"math/rand/v2"
	"slices"

	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"

	"github.com/cubecoach/cubecoach/internal/detect/raster"
	"github.com/cubecoach/cubecoach/internal/geometry/space"
)

// alteration is what another camera, room and hand might do to a picture.
type alteration struct {
	gain    [3]float64 // blue, green, red
	scale   float64
	angle   float64 // degrees
	blur    float64 // pixels
	mirror  bool
	quality int // of the JPEG
}

func randomAlteration(seed uint64) alteration {
	rng := rand.New(rand.NewPCG(seed, 1))
	between := func(low, high float64) float64 { return low + (high-low)*rng.Float64() }
	exposure, warmth := between(0.55, 1.2), between(-0.15, 0.15)
	return alteration{
		gain:    [3]float64{exposure * (1 - warmth), exposure, exposure * (1 + warmth)},
		scale:   between(0.45, 1.2),
		angle:   between(0, 360),
		blur:    between(0.3, 1.3),
		mirror:  rng.IntN(2) == 0,
		quality: 40 + rng.IntN(55),
	}
}

func (a alteration) String() string {
	return fmt.Sprintf("gain %.2f, scale %.2f, angle %.0f, blur %.1f, mirror %t, quality %d", a.gain, a.scale, a.angle, a.blur, a.mirror, a.quality)
}

// turn returns the affine map that rotates and mirrors a picture, and the size of the result.
func (a alteration) turn(size image.Point) ([6]float64, image.Point) {
	sin, cos := math.Sincos(a.angle * math.Pi / 180)
	w, h := float64(size.X), float64(size.Y)
	width, height := w*math.Abs(cos)+h*math.Abs(sin), w*math.Abs(sin)+h*math.Abs(cos)
	m := [6]float64{cos, -sin, 0, sin, cos, 0}
	if a.mirror {
		m[0], m[1] = -m[0], -m[1]
	}
	m[2], m[5] = (width-m[0]*w-m[1]*h)/2, (height-m[3]*w-m[4]*h)/2
	return m, image.Pt(int(width), int(height))
}

// apply returns the altered picture, on a canvas that holds all of it, and the
// function that says where a point of the original went.
func (a alteration) apply(src *raster.Image) (*raster.Image, func(space.Point) space.Point) {
	m, size := a.turn(image.Pt(int(a.scale*float64(src.Width)), int(a.scale*float64(src.Height))))
	for _, i := range []int{0, 1, 3, 4} {
		m[i] *= a.scale
	}
	canvas, original := image.NewRGBA(image.Rectangle{Max: size}), toRGBA(src)
	draw.Draw(canvas, canvas.Rect, image.NewUniform(color.Gray{Y: 90}), image.Point{}, draw.Src)
	draw.ApproxBiLinear.Transform(canvas, f64.Aff3(m), original, original.Rect, draw.Src, nil)
	blur(canvas.Pix, 4, a.blur)
	blur(canvas.Pix, canvas.Stride, a.blur)
	return a.expose(canvas), func(p space.Point) space.Point {
		return space.Point{X: m[0]*p.X + m[1]*p.Y + m[2], Y: m[3]*p.X + m[4]*p.Y + m[5]}
	}
}

// blur applies a Gaussian of five taps that lie a stride apart.
func blur(pix []byte, stride int, sigma float64) {
	near, far := math.Exp(-0.5/(sigma*sigma)), math.Exp(-2/(sigma*sigma))
	scale := 256 / (1 + 2*near + 2*far)
	one, two := int(near*scale), int(far*scale)
	in := slices.Clone(pix)
	for i := 2 * stride; i < len(in)-2*stride; i++ {
		pix[i] = byte(((256-2*one-2*two)*int(in[i]) + one*(int(in[i-stride])+int(in[i+stride])) + two*(int(in[i-2*stride])+int(in[i+2*stride])) + 128) >> 8)
	}
}

// expose relights a picture in place and returns it as a JPEG would.
func (a alteration) expose(m *image.RGBA) *raster.Image {
	for i := 0; i < len(m.Pix); i += 4 {
		for k, gain := range a.gain {
			m.Pix[i+2-k] = byte(min(255, int(float64(m.Pix[i+2-k])*gain)))
		}
	}
	var data bytes.Buffer
	if err := jpeg.Encode(&data, m, &jpeg.Options{Quality: a.quality}); err != nil {
		panic(err)
	}
	return raster.From(must(jpeg.Decode(&data)))
}

func toRGBA(m *raster.Image) *image.RGBA {
	out := image.NewRGBA(image.Rect(0, 0, m.Width, m.Height))
	for i := range m.Width * m.Height {
		out.Pix[4*i], out.Pix[4*i+1], out.Pix[4*i+2], out.Pix[4*i+3] = m.Pix[3*i+2], m.Pix[3*i+1], m.Pix[3*i], 255
	}
	return out
}
