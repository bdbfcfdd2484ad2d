//go:build cgo

package vision

import (
	"gocv.io/x/gocv"

	"github.com/cubecoach/cubecoach/vision/internal/raster"
)

// smallestPicture is the least width and height, in pixels, that could show a cube.
const smallestPicture = 16

// withPixels lends a Mat's pixels to the pyramid while use runs. It does nothing
// if the Mat is not a picture.
func withPixels(m gocv.Mat, p *raster.Pyramid, use func()) {
	if m.Ptr() == nil || m.Empty() || m.Rows() < smallestPicture || m.Cols() < smallestPicture {
		return
	}
	if m.Type() != gocv.MatTypeCV8UC3 || !m.IsContinuous() {
		packed := gocv.NewMat()
		defer packed.Close()
		if !pack(m, &packed) {
			return
		}
		m = packed
	}
	pix, err := m.DataPtrUint8()
	if err != nil {
		return
	}
	p.Reset(raster.Image{Width: m.Cols(), Height: m.Rows(), Pix: pix})
	defer p.Reset(raster.Image{})
	use()
}

// pack copies a picture to tightly packed BGR, and reports whether it could.
func pack(src gocv.Mat, dst *gocv.Mat) bool {
	switch src.Type() {
	case gocv.MatTypeCV8UC3:
		src.CopyTo(dst)
	case gocv.MatTypeCV8UC4:
		gocv.CvtColor(src, dst, gocv.ColorBGRAToBGR)
	case gocv.MatTypeCV8UC1:
		gocv.CvtColor(src, dst, gocv.ColorGrayToBGR)
	default:
		return false
	}
	return true
}
