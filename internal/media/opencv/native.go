//go:build cgo

package opencv

/*
#cgo pkg-config: opencv4
#cgo CXXFLAGS: -std=c++11
#cgo linux LDFLAGS: -ldl
#include <stdlib.h>
#include "libjpeg.h"
#include "native.h"
*/
import "C"

import (
	"unsafe"

	"gocv.io/x/gocv"

	"github.com/cubecoach/cubecoach/internal/detect/raster"
)

// Available reports whether this build has OpenCV.
const Available = true

// Version returns the version of the library in use.
func Version() string { return gocv.OpenCVVersion() }

// Silence keeps the remarks of OpenCV and its codecs off standard error for the
// rest of the process. Faults reach the caller as errors instead.
func Silence() { C.native_silence() }

func createWindow(name string) bool {
	text := C.CString(name)
	defer C.free(unsafe.Pointer(text))
	return bool(C.native_window_open(text))
}

func windowClosed(name string) bool {
	text := C.CString(name)
	defer C.free(unsafe.Pointer(text))
	return bool(C.native_window_closed(text))
}

func destroyWindow(name string) {
	text := C.CString(name)
	defer C.free(unsafe.Pointer(text))
	C.native_window_close(text)
}

func waitKey() int { return int(C.native_wait_key()) }

// libjpegDecode fills a picture, and reports false unless data is a sound JPEG of its size.
func libjpegDecode(data []byte, into *raster.Image) bool {
	return bool(C.libjpeg_decode((*C.uchar)(&data[0]), C.size_t(len(data)), (*C.uchar)(&into.Pix[0]), C.uint(into.Width), C.uint(into.Height)))
}
