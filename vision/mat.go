//go:build cgo

package vision

import (
	"gocv.io/x/gocv"

	"github.com/cubecoach/cubecoach/internal/detect/raster"
)

// withPixels lends a Mat's pixels to use. It returns the zero T if the Mat is not a picture.
func withPixels[T any](m gocv.Mat, use func(*raster.Image) T) (result T) {
	if m.Ptr() == nil || m.Empty() || m.Rows() < 1 {
		return result
	}
	if m.Type() != gocv.MatTypeCV8UC3 || !m.IsContinuous() {
		packed := gocv.NewMat()
		defer packed.Close()
		if !pack(m, &packed) {
			return result
		}
		m = packed
	}
	pix, err := m.DataPtrUint8()
	if err != nil {
		return result
	}
	return use(&raster.Image{Width: m.Cols(), Height: m.Rows(), Pix: pix})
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
