//go:build cgo

package camera

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"gocv.io/x/gocv"

	"github.com/cubecoach/cubecoach/internal/fault"
	"github.com/cubecoach/cubecoach/internal/media/mjpeg"
	"github.com/cubecoach/cubecoach/internal/media/picture"
)

// Capture properties that gocv 0.31 has no names for.
const (
	orientationMeta gocv.VideoCaptureProperties = 48
	orientationAuto gocv.VideoCaptureProperties = 49
)

// maxBadReads is how many reads in a row must fail before a video counts as over.
const maxBadReads = 60

// video is a recording that OpenCV decodes. It drops no frame.
type video struct {
	frameClock
	name    string
	capture *capture
	current gocv.Mat
}

func openFile(path string, opts Options) (Source, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, fault.Reading(path, err)
	}
	info, err := file.Stat()
	if err == nil && (info.Mode()&os.ModeNamedPipe != 0 || startsAsJPEG(file)) {
		return newFrameStream(path, file, opts), nil
	}
	defer file.Close()
	switch {
	case err != nil:
		return nil, fault.Reading(path, err)
	case info.IsDir():
		return nil, fault.New("video", "%s is a folder, not a video; for a folder of photos use 'cubecoach scan'", path)
	case info.Size() == 0:
		return nil, fault.New("video", "%s is empty; copy or record the video again", path)
	case isCutOff(file, info.Size()):
		return nil, fault.New("video", "%s is cut off before its end; copy or record the video again", path)
	}
	// FFmpeg would take what stands before a colon in a relative name for a protocol.
	absolute, err := filepath.Abs(path)
	if err != nil {
		return nil, fault.Reading(path, err)
	}
	opened, err := openCapture(absolute)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return newVideo(path, opened, opts), nil
}

func startsAsJPEG(file io.ReaderAt) bool {
	head := make([]byte, len(mjpeg.Signature))
	_, err := file.ReadAt(head, 0)
	return err == nil && string(head) == mjpeg.Signature
}

func newVideo(name string, opened *capture, opts Options) *video {
	clock := frameClock{fps: rate(opts.FPS, opened.Get(gocv.VideoCaptureFPS))}
	return &video{frameClock: clock, name: name, capture: opened, current: gocv.NewMat()}
}

func (v *video) Next(ctx context.Context) (Frame, error) {
	if err := ctx.Err(); err != nil {
		return Frame{}, err
	}
	// OpenCV reports a damaged frame just as it reports the end.
	for range maxBadReads {
		if v.capture.grab(&v.current) == nil {
			return Frame{Mat: v.current, Time: v.tick()}, nil
		}
	}
	if v.frames == 0 {
		return Frame{}, fault.New("video", "%s holds no frame that can be read; save it again as MP4 (H.264)", v.name)
	}
	return Frame{}, io.EOF
}

func (v *video) Close() error {
	v.current.Close()
	return v.capture.Close()
}

// capture is an OpenCV capture whose frames come out upright.
type capture struct {
	*gocv.VideoCapture
	clockwise int // degrees to turn each frame
}

var (
	errNotVideo = fault.New("video", "this is not a video that can be read; save it again as MP4 (H.264)")
	errNoFrame  = errors.New("no frame came")
)

// openCapture opens a file or a URL.
func openCapture(location string) (*capture, error) {
	// Left to choose, OpenCV would also try the name as a GStreamer pipeline.
	opened, err := gocv.VideoCaptureFileWithAPI(location, gocv.VideoCaptureFFmpeg)
	// FFmpeg plays any text file as ANSI art.
	if err != nil || opened.CodecString() == "ansi" {
		opened.Close()
		return nil, errNotVideo
	}
	width, height := opened.Get(gocv.VideoCaptureFrameWidth), opened.Get(gocv.VideoCaptureFrameHeight)
	if width < 1 || height < 1 {
		opened.Close()
		return nil, errNotVideo
	}
	if err := picture.CheckSize(int(width), int(height), picture.MaxFramePixels); err != nil {
		opened.Close()
		return nil, err
	}
	// Phones store portrait video on its side. OpenCV 4.11 does not turn it
	// back, and 4.6 has the angle's sign wrong, so the turning is done here.
	opened.Set(orientationAuto, 0)
	angle := int(opened.Get(orientationMeta))
	if strings.HasPrefix(gocv.OpenCVVersion(), "4.6.") {
		angle = -angle
	}
	return &capture{VideoCapture: opened, clockwise: (angle%360 + 360) % 360}, nil
}

var rotations = map[int]gocv.RotateFlag{90: gocv.Rotate90Clockwise, 180: gocv.Rotate180Clockwise, 270: gocv.Rotate90CounterClockwise}

func (c *capture) grab(into *gocv.Mat) error {
	if !c.Read(into) || into.Empty() {
		return errNoFrame
	}
	if into.Type() == gocv.MatTypeCV8UC1 {
		gocv.CvtColor(*into, into, gocv.ColorGrayToBGR)
	}
	if into.Type() != gocv.MatTypeCV8UC3 {
		return errNoFrame
	}
	if rotation, turned := rotations[c.clockwise]; turned {
		upright := gocv.NewMat()
		gocv.Rotate(*into, &upright, rotation)
		into.Close()
		*into = upright
	}
	return nil
}
