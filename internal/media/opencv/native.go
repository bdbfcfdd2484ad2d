//go:build cgo

package opencv

/*
#cgo pkg-config: opencv4
#cgo CXXFLAGS: -std=c++11
#cgo linux LDFLAGS: -ldl
#include "libjpeg.h"
#include "native.h"
*/
import "C"

import (
	"encoding/binary"
	"image"
	"sync"
	"time"
	"unsafe"

	"gocv.io/x/gocv"

	"github.com/cubecoach/cubecoach/internal/detect/raster"
)

// Available reports whether this build has OpenCV.
const Available = true

// Version returns the version of the library in use.
func Version() string { return gocv.OpenCVVersion() }

// Silence keeps the remarks of OpenCV and its codecs off the standard streams for
// the rest of the process. Faults reach the caller as errors instead.
func Silence() { silenced.Do(func() { C.native_silence() }) }

var silenced sync.Once

// cString is for C to read during one call.
func cString(text string) *C.char { return (*C.char)(unsafe.Pointer(&append([]byte(text), 0)[0])) }

func cMat(mat *gocv.Mat) unsafe.Pointer { return unsafe.Pointer(mat.Ptr()) }

// nativeCapture is a cv::VideoCapture, or nil if it did not open.
type nativeCapture struct{ pointer unsafe.Pointer }

func captureDevice(index int, api gocv.VideoCaptureAPI) nativeCapture {
	return nativeCapture{C.native_capture_device(C.int(index), C.int(api))}
}

func captureVideo(location string, timeout time.Duration) nativeCapture {
	return nativeCapture{C.native_capture_video(cString(location), C.int(timeout.Milliseconds()))}
}

func (c nativeCapture) read(into *gocv.Mat) bool {
	return bool(C.native_capture_read(c.pointer, cMat(into)))
}

func (c nativeCapture) get(property gocv.VideoCaptureProperties) float64 {
	return float64(C.native_capture_get(c.pointer, C.int(property)))
}

func (c nativeCapture) set(property gocv.VideoCaptureProperties, value float64) {
	C.native_capture_set(c.pointer, C.int(property), C.double(value))
}

func (c nativeCapture) close() { C.native_capture_close(c.pointer) }

// nativeWriter is a cv::VideoWriter, or nil if it did not open.
type nativeWriter struct{ pointer unsafe.Pointer }

func openWriter(path, codec string, fps float64, size image.Point) nativeWriter {
	return nativeWriter{C.native_writer_open(cString(path), C.int(fourCC(codec)), C.double(fps), C.int(size.X), C.int(size.Y))}
}

func (w nativeWriter) write(frame *gocv.Mat) bool {
	return bool(C.native_writer_write(w.pointer, cMat(frame)))
}
func (w nativeWriter) close() bool { return bool(C.native_writer_close(w.pointer)) }

func fourCC(codec string) uint32 { return binary.LittleEndian.Uint32([]byte(codec)) }

func decodeMat(data []byte, flags gocv.IMReadFlag, into *gocv.Mat) bool {
	return bool(C.native_decode((*C.uchar)(&data[0]), C.int(len(data)), C.int(flags), cMat(into)))
}

func createWindow(name string) bool { return bool(C.native_window_open(cString(name))) }
func windowClosed(name string) bool { return bool(C.native_window_closed(cString(name))) }
func destroyWindow(name string)     { C.native_window_close(cString(name)) }
func waitKey() int                  { return int(C.native_wait_key()) }

func showInWindow(name string, picture *gocv.Mat, resize bool) {
	C.native_window_show(cString(name), cMat(picture), C.bool(resize))
}

// libjpegDecode fills a picture, and reports false unless data is a sound JPEG of its size.
func libjpegDecode(data []byte, into *raster.Image) bool {
	return bool(C.libjpeg_decode((*C.uchar)(&data[0]), C.size_t(len(data)), (*C.uchar)(&into.Pix[0]), C.uint(into.Width), C.uint(into.Height)))
}
