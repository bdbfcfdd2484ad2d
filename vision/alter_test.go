//go:build cgo

package vision

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"math/rand/v2"

	"gocv.io/x/gocv"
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

// apply returns the altered picture, on a canvas that holds all of it, and the
// function that says where a point of the original went.
func (a alteration) apply(src gocv.Mat) (gocv.Mat, func(Point) Point) {
	work := gocv.NewMat()
	defer work.Close()
	size := image.Pt(int(a.scale*float64(src.Cols())), int(a.scale*float64(src.Rows())))
	gocv.Resize(src, &work, size, 0, 0, gocv.InterpolationArea)

	turn, canvas := a.turn(size)
	matrix := gocv.NewMatWithSize(2, 3, gocv.MatTypeCV64F)
	defer matrix.Close()
	for i, v := range turn {
		matrix.SetDoubleAt(i/3, i%3, v)
	}
	gocv.WarpAffineWithParams(work, &work, matrix, canvas, gocv.InterpolationLinear, gocv.BorderConstant, color.RGBA{R: 90, G: 90, B: 90})
	gocv.GaussianBlur(work, &work, image.Point{}, a.blur, a.blur, gocv.BorderReplicate)
	return a.expose(work), func(p Point) Point {
		x, y := p.X*a.scale, p.Y*a.scale
		return Point{turn[0]*x + turn[1]*y + turn[2], turn[3]*x + turn[4]*y + turn[5]}
	}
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

// expose relights a picture in place and returns it as a JPEG would.
func (a alteration) expose(m gocv.Mat) gocv.Mat {
	pix := must(m.DataPtrUint8())
	for i, v := range pix {
		pix[i] = byte(min(255, int(float64(v)*a.gain[i%3])))
	}
	jpeg := must(gocv.IMEncodeWithParams(gocv.JPEGFileExt, m, []int{gocv.IMWriteJpegQuality, a.quality}))
	defer jpeg.Close()
	return must(gocv.IMDecode(jpeg.GetBytes(), gocv.IMReadColor))
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
