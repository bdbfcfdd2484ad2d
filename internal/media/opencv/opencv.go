// Package opencv holds all of the program's OpenCV, C and C++: webcams, video
// files, windows and the fast JPEG codec. No Mat leaves it.
//
// Built without cgo it has the same functions: the JPEG ones decline, and the
// others return the error of [Need].
package opencv

import (
	"errors"
	"image"

	"github.com/cubecoach/cubecoach/internal/detect/raster"
	"github.com/cubecoach/cubecoach/internal/fault"
)

// Need returns nil in a build with OpenCV, and otherwise refuses what is named.
func Need(what string) error {
	if Available {
		return nil
	}
	return fault.New("no_opencv", "%s needs OpenCV, and this cubecoach was built without it; "+
		"'make install' in the source folder builds one with it, wherever OpenCV 4 can be had", what)
}

// ErrRefused is all that OpenCV tells of why something did not open.
var ErrRefused = errors.New("OpenCV could not open it")

// Capture is an open webcam, video file or stream.
type Capture interface {
	// Read waits for the next frame, and reports whether one came. It is turned upright.
	Read(into *raster.Image) bool
	// Size, FPS and Frames are what the source claims. A live one has no count of frames.
	Size() image.Point
	FPS() float64
	Frames() int
	// PixelAspect is a pixel's width over its height, in a frame that has been turned upright.
	PixelAspect() float64
	Close() error
}

// Writer encodes a video file. It does not report a failure to write.
type Writer interface {
	// Write adds a frame. One of another size is fitted between black bars.
	Write(frame *image.RGBA) error
	Close() error
}

// Window belongs to the main goroutine.
type Window interface {
	// Show scales a picture to fit a box, and sizes the window to it.
	Show(picture *image.RGBA, box image.Point)
	// Poll draws the window. It returns the toolkit's code for a key that was
	// pressed, or -1, and whether the window is still open.
	Poll() (key int, open bool)
	Close() error
}
