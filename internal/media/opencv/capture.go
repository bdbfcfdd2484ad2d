//go:build cgo

package opencv

import (
	"image"
	"runtime"
	"strings"
	"time"

	"gocv.io/x/gocv"

	"github.com/cubecoach/cubecoach/internal/detect/raster"
)

// Capture properties that gocv 0.31 has no names for.
const (
	aspectNumerator   gocv.VideoCaptureProperties = 40
	aspectDenominator gocv.VideoCaptureProperties = 41
	orientationMeta   gocv.VideoCaptureProperties = 48
	orientationAuto   gocv.VideoCaptureProperties = 49
)

var rotations = map[int]gocv.RotateFlag{90: gocv.Rotate90Clockwise, 180: gocv.Rotate180Clockwise, 270: gocv.Rotate90CounterClockwise}

type capture struct {
	source    nativeCapture
	clockwise int      // degrees to turn each frame
	unturned  gocv.Mat // the latest frame, if it had to be turned
}

// OpenDevice opens a webcam by its number. It picks the nearest size that it has, unless that is zero.
func OpenDevice(index int, size image.Point) (Capture, error) {
	// OpenCV reads the hundreds of a number as the choice of a driver.
	if index >= 100 {
		return nil, ErrRefused
	}
	api := gocv.VideoCaptureAny
	if runtime.GOOS == "linux" {
		api = gocv.VideoCaptureV4L2
	}
	source := captureDevice(index, api)
	if source.pointer == nil {
		return nil, ErrRefused
	}
	// Uncompressed, USB 2 carries only about ten frames of 720p a second.
	source.set(gocv.VideoCaptureFOURCC, float64(fourCC("MJPG")))
	if size.X > 0 && size.Y > 0 {
		source.set(gocv.VideoCaptureFrameWidth, float64(size.X))
		source.set(gocv.VideoCaptureFrameHeight, float64(size.Y))
	}
	return &capture{source: source, unturned: gocv.NewMat()}, nil
}

// OpenVideo opens a URL, or a file by its absolute path. A read fails after the timeout, unless that is 0.
func OpenVideo(location string, timeout time.Duration) (Capture, error) {
	source := captureVideo(location, timeout)
	if source.pointer == nil {
		return nil, ErrRefused
	}
	c := &capture{source: source, unturned: gocv.NewMat()}
	// FFmpeg plays any text file as ANSI art.
	if source.get(gocv.VideoCaptureFOURCC) == float64(fourCC("ansi")) || min(c.Size().X, c.Size().Y) < 1 {
		c.Close()
		return nil, ErrRefused
	}
	// Phones store portrait video on its side. OpenCV 4.11 does not turn it
	// back, and 4.6 has the angle's sign wrong, so the turning is done here.
	source.set(orientationAuto, 0)
	angle := int(source.get(orientationMeta))
	if strings.HasPrefix(Version(), "4.6.") {
		angle = -angle
	}
	c.clockwise = (angle%360 + 360) % 360
	return c, nil
}

func (c *capture) Read(into *raster.Image) bool {
	rotation, turned := rotations[c.clockwise]
	if !turned {
		return fill(into, c.source.read)
	}
	return c.source.read(&c.unturned) && !c.unturned.Empty() && fill(into, func(upright *gocv.Mat) bool {
		gocv.Rotate(c.unturned, upright, rotation)
		return true
	})
}

func (c *capture) Size() image.Point {
	return image.Pt(int(c.source.get(gocv.VideoCaptureFrameWidth)), int(c.source.get(gocv.VideoCaptureFrameHeight)))
}

func (c *capture) PixelAspect() float64 {
	width, height := c.source.get(aspectNumerator), c.source.get(aspectDenominator)
	switch {
	case width <= 0 || height <= 0:
		return 1
	case c.clockwise == 90 || c.clockwise == 270:
		return height / width
	}
	return width / height
}

func (c *capture) FPS() float64 { return c.source.get(gocv.VideoCaptureFPS) }
func (c *capture) Frames() int  { return int(c.source.get(gocv.VideoCaptureFrameCount)) }

func (c *capture) Close() error {
	c.source.close()
	return c.unturned.Close()
}
