//go:build cgo

package pipeline

import (
	"image"

	"gocv.io/x/gocv"

	"github.com/cubecoach/cubecoach/internal/render/overlay"
)

// easel carries frames to the overlay, which draws in Go, and back to OpenCV.
type easel struct {
	overlay *overlay.Overlay
	options overlay.Options
	flipped bool
	// clean is the latest frame as shown, kept so that a pause has a picture.
	clean, scaled, rgba, drawn gocv.Mat
	source                     image.Point
}

func newEasel(options overlay.Options) *easel {
	blank := image.Pt(640, 480)
	return &easel{
		overlay: overlay.New(options), options: options, source: blank,
		clean:  gocv.NewMatWithSizeFromScalar(gocv.Scalar{}, blank.Y, blank.X, gocv.MatTypeCV8UC3),
		scaled: gocv.NewMat(), rgba: gocv.NewMat(), drawn: gocv.NewMat(),
	}
}

// mount makes a frame the ground of the pictures that follow.
func (e *easel) mount(frame gocv.Mat, flip bool) {
	e.source, e.flipped = image.Pt(frame.Cols(), frame.Rows()), flip
	if size := e.options.Size(e.source); size != e.source {
		gocv.Resize(frame, &e.scaled, size, 0, 0, gocv.InterpolationLinear)
		frame = e.scaled
	}
	if flip {
		gocv.Flip(frame, &e.clean, flipSideways)
	} else {
		frame.CopyTo(&e.clean)
	}
}

// flipSideways is OpenCV's code for swapping left and right.
const flipSideways = 1

func (e *easel) draw(scene overlay.Scene) gocv.Mat {
	gocv.CvtColor(e.clean, &e.rgba, gocv.ColorBGRToRGBA)
	pixels, err := e.rgba.DataPtrUint8()
	if err != nil {
		panic("pipeline: OpenCV made a picture with gaps: " + err.Error())
	}
	scene.Source, scene.Flipped = e.source, e.flipped
	width, height := e.rgba.Cols(), e.rgba.Rows()
	e.overlay.Draw(&image.RGBA{Pix: pixels, Stride: 4 * width, Rect: image.Rect(0, 0, width, height)}, scene)
	gocv.CvtColor(e.rgba, &e.drawn, gocv.ColorRGBAToBGR)
	return e.drawn
}

func (e *easel) close() {
	for _, mat := range []*gocv.Mat{&e.clean, &e.scaled, &e.rgba, &e.drawn} {
		_ = mat.Close() // it cannot fail
	}
}
