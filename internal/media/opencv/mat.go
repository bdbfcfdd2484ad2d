//go:build cgo

package opencv

import (
	"image"

	"gocv.io/x/gocv"

	"github.com/cubecoach/cubecoach/internal/detect/raster"
)

// fill lends produce a Mat over the picture's own memory, so that a frame of the
// same size as the last is not copied. It reports whether a picture was produced.
func fill(into *raster.Image, produce func(*gocv.Mat) bool) bool {
	mat, err := gocv.NewMatFromBytes(into.Height, into.Width, gocv.MatTypeCV8UC3, into.Pix)
	if err != nil { // the picture is empty
		mat = gocv.NewMat()
	}
	defer mat.Close()
	return produce(&mat) && store(mat, into)
}

// store makes a picture of an 8-bit BGR or grey Mat, and reports whether it is one.
func store(mat gocv.Mat, into *raster.Image) bool {
	if mat.Empty() {
		return false
	}
	if mat.Type() == gocv.MatTypeCV8UC1 {
		gocv.CvtColor(mat, &mat, gocv.ColorGrayToBGR)
	}
	pixels, err := mat.DataPtrUint8()
	if err != nil || mat.Type() != gocv.MatTypeCV8UC3 {
		return false
	}
	if into.Reshape(mat.Cols(), mat.Rows()); &pixels[0] != &into.Pix[0] {
		copy(into.Pix, pixels)
	}
	return true
}

// toBGR converts a picture, and reports false if it is empty or has gaps between its rows.
func toBGR(picture *image.RGBA, bgr *gocv.Mat) bool {
	size := picture.Rect.Size()
	if picture.Rect.Empty() || picture.Stride != 4*size.X {
		return false
	}
	rgba, err := gocv.NewMatFromBytes(size.Y, size.X, gocv.MatTypeCV8UC4, picture.Pix)
	if err != nil {
		return false
	}
	defer rgba.Close()
	gocv.CvtColor(rgba, bgr, gocv.ColorRGBAToBGR)
	return true
}

// fit returns the largest rectangle of that shape in the middle of a box.
func fit(shape, box image.Point) image.Rectangle {
	size := image.Pt(box.X, max(1, shape.Y*box.X/shape.X))
	if size.Y > box.Y {
		size = image.Pt(max(1, shape.X*box.Y/shape.Y), box.Y)
	}
	return image.Rectangle{Max: size}.Add(box.Sub(size).Div(2))
}
