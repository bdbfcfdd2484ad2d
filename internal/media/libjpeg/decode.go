//go:build cgo

package libjpeg

// #cgo linux LDFLAGS: -ldl
// #include "decode.h"
import "C"

import "gocv.io/x/gocv"

// Decode returns the pixels that OpenCV would, of a JPEG whose size has been read
// from its header and checked against the limits. It reports false, with no Mat
// to close, for anything that it cannot decode without complaint.
func Decode(data []byte, width, height int) (gocv.Mat, bool) {
	if len(data) == 0 || width <= 0 || height <= 0 {
		return gocv.Mat{}, false
	}
	bgr := gocv.NewMatWithSize(height, width, gocv.MatTypeCV8UC3)
	pixels, err := bgr.DataPtrUint8()
	if err == nil && C.turbo_decode((*C.uchar)(&data[0]), C.size_t(len(data)), (*C.uchar)(&pixels[0]), C.uint(width), C.uint(height)) {
		return bgr, true
	}
	bgr.Close()
	return gocv.Mat{}, false
}
