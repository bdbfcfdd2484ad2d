//go:build cgo

package camera

/*
#cgo pkg-config: opencv4
#cgo CXXFLAGS: -std=c++11
#include <stdlib.h>
#include "native.h"
*/
import "C"

import "unsafe"

// Silence keeps the remarks of OpenCV and its codecs off standard error for the
// rest of the process. Faults reach the caller as errors instead.
func Silence() { C.camera_silence() }

func createWindow(name string) bool {
	text := C.CString(name)
	defer C.free(unsafe.Pointer(text))
	return bool(C.camera_window_open(text))
}

func windowClosed(name string) bool {
	text := C.CString(name)
	defer C.free(unsafe.Pointer(text))
	return bool(C.camera_window_closed(text))
}

func destroyWindow(name string) {
	text := C.CString(name)
	defer C.free(unsafe.Pointer(text))
	C.camera_window_close(text)
}

func waitKey() int { return int(C.camera_wait_key()) }
