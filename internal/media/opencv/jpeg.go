//go:build cgo

package opencv

import (
	"image"

	"gocv.io/x/gocv"

	"github.com/cubecoach/cubecoach/internal/detect/raster"
)

// DecodeJPEG reports whether it could decode a JPEG, whose size has been read from
// its header and checked against the limits. It ignores any EXIF orientation.
//
// OpenCV 4.6 asks libjpeg-turbo for RGB and then swaps the bytes one at a time,
// which takes three times as long as the decoding. So that library, which OpenCV
// has already loaded, is asked for BGR directly wherever its header was at hand.
func DecodeJPEG(data []byte, size image.Point, into *raster.Image) bool {
	if len(data) == 0 || size.X < 1 || size.Y < 1 {
		return false
	}
	into.Reshape(size.X, size.Y)
	return libjpegDecode(data, into) || imdecode(data, into)
}

func imdecode(data []byte, into *raster.Image) bool {
	mat := gocv.NewMat()
	defer mat.Close()
	return decodeMat(data, gocv.IMReadColor|gocv.IMReadIgnoreOrientation, &mat) && store(mat, into)
}
