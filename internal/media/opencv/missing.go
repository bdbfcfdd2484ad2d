//go:build !cgo

package opencv

import (
	"image"
	"time"

	"github.com/cubecoach/cubecoach/internal/detect/raster"
)

// Available reports whether this build has OpenCV.
const Available = false

// Version is empty.
func Version() string { return "" }

// Silence has nothing to silence.
func Silence() {}

// OpenDevice refuses.
func OpenDevice(int, image.Point) (Capture, error) { return nil, Need("a webcam") }

// OpenVideo refuses.
func OpenVideo(string, time.Duration) (Capture, error) {
	return nil, Need("any video but MJPEG and GIF")
}

// NewWriter refuses.
func NewWriter(string, string, float64, image.Point) (Writer, error) { return nil, Need("recording") }

// OpenWindow refuses.
func OpenWindow(string) (Window, error) { return nil, Need("a window") }

// DecodeJPEG declines.
func DecodeJPEG([]byte, image.Point, *raster.Image) bool { return false }
