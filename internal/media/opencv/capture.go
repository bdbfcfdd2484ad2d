//go:build cgo

package opencv

import (
	"image"
	"runtime"
	"strings"

	"gocv.io/x/gocv"

	"github.com/cubecoach/cubecoach/internal/detect/raster"
)

// Capture properties that gocv 0.31 has no names for.
const (
	orientationMeta gocv.VideoCaptureProperties = 48
	orientationAuto gocv.VideoCaptureProperties = 49
)

var rotations = map[int]gocv.RotateFlag{90: gocv.Rotate90Clockwise, 180: gocv.Rotate180Clockwise, 270: gocv.Rotate90CounterClockwise}

type capture struct {
	source    *gocv.VideoCapture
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
	source, err := gocv.VideoCaptureDeviceWithAPI(index, api)
	if err != nil {
		source.Close()
		return nil, ErrRefused
	}
	// Uncompressed, USB 2 carries only about ten frames of 720p a second.
	source.Set(gocv.VideoCaptureFOURCC, source.ToCodec("MJPG"))
	if size.X > 0 && size.Y > 0 {
		source.Set(gocv.VideoCaptureFrameWidth, float64(size.X))
		source.Set(gocv.VideoCaptureFrameHeight, float64(size.Y))
	}
	return &capture{source: source, unturned: gocv.NewMat()}, nil
}

// OpenVideo opens a URL, or a file by its absolute path.
func OpenVideo(location string) (Capture, error) {
	// Left to choose, OpenCV would also try the name as a GStreamer pipeline.
	source, err := gocv.VideoCaptureFileWithAPI(location, gocv.VideoCaptureFFmpeg)
	c := &capture{source: source, unturned: gocv.NewMat()}
	// FFmpeg plays any text file as ANSI art.
	if err != nil || source.CodecString() == "ansi" || min(c.Size().X, c.Size().Y) < 1 {
		c.Close()
		return nil, ErrRefused
	}
	// Phones store portrait video on its side. OpenCV 4.11 does not turn it
	// back, and 4.6 has the angle's sign wrong, so the turning is done here.
	source.Set(orientationAuto, 0)
	angle := int(source.Get(orientationMeta))
	if strings.HasPrefix(Version(), "4.6.") {
		angle = -angle
	}
	c.clockwise = (angle%360 + 360) % 360
	return c, nil
}

func (c *capture) Read(into *raster.Image) bool {
	rotation, turned := rotations[c.clockwise]
	if !turned {
		return fill(into, c.source.Read)
	}
	return c.source.Read(&c.unturned) && !c.unturned.Empty() && fill(into, func(upright *gocv.Mat) bool {
		gocv.Rotate(c.unturned, upright, rotation)
		return true
	})
}

func (c *capture) Size() image.Point {
	return image.Pt(int(c.source.Get(gocv.VideoCaptureFrameWidth)), int(c.source.Get(gocv.VideoCaptureFrameHeight)))
}

func (c *capture) FPS() float64 { return c.source.Get(gocv.VideoCaptureFPS) }
func (c *capture) Frames() int  { return int(c.source.Get(gocv.VideoCaptureFrameCount)) }

func (c *capture) Close() error {
	c.unturned.Close()
	return c.source.Close()
}
