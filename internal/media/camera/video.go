package camera

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"time"

	"github.com/cubecoach/cubecoach/internal/detect/raster"
	"github.com/cubecoach/cubecoach/internal/fault"
	"github.com/cubecoach/cubecoach/internal/media/mjpeg"
	"github.com/cubecoach/cubecoach/internal/media/opencv"
	"github.com/cubecoach/cubecoach/internal/media/picture"
)

// maxBadReads is how many reads in a row must fail before a video counts as over.
const maxBadReads = 60

// video is a recording that OpenCV decodes. It drops no frame.
type video struct {
	frameClock
	name    string
	capture capture
	current raster.Image
}

func openFile(path string, opts Options) (Source, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, fault.Reading(path, err)
	}
	info, err := file.Stat()
	if err == nil && (info.Mode()&os.ModeNamedPipe != 0 || startsWith(file, mjpeg.Signature)) {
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
	case startsWith(file, picture.GIFSignature):
		return openAnimation(path, opts)
	case isCutOff(file, info.Size()):
		return nil, fault.New("video", "%s is cut off before its end; copy or record the video again", path)
	}
	// FFmpeg would take what stands before a colon in a relative name for a protocol.
	absolute, err := filepath.Abs(path)
	if err != nil {
		return nil, fault.Reading(path, err)
	}
	opened, err := openCapture(absolute, 0)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return newVideo(path, opened, opts), nil
}

func startsWith(file io.ReaderAt, signature string) bool {
	head := make([]byte, len(signature))
	_, err := file.ReadAt(head, 0)
	return err == nil && string(head) == signature
}

func newVideo(name string, opened capture, opts Options) *video {
	clock := frameClock{fps: rate(opts.FPS, opened.FPS())}
	return &video{frameClock: clock, name: name, capture: opened}
}

func (v *video) Next(ctx context.Context) (Frame, error) {
	if err := ctx.Err(); err != nil {
		return Frame{}, err
	}
	// OpenCV reports a damaged frame just as it reports the end.
	for range maxBadReads {
		if v.capture.grab(&v.current) == nil {
			return Frame{Picture: &v.current, Time: v.tick()}, nil
		}
	}
	if v.frames == 0 {
		return Frame{}, fault.New("video", "%s holds no frame that can be read; save it again as MP4 (H.264)", v.name)
	}
	return Frame{}, io.EOF
}

func (v *video) Close() error { return v.capture.Close() }

// capture is a feed that OpenCV decodes.
type capture struct {
	opencv.Capture
	aspect float64 // of its pixels
}

var (
	errNotVideo = fault.New("video", "this is not a video that can be read; save it again as MP4 (H.264)")
	errNoFrame  = errors.New("no frame came")
)

// openCapture opens a file or a URL.
func openCapture(location string, readTimeout time.Duration) (capture, error) {
	opened, err := opencv.OpenVideo(location, readTimeout)
	if errors.Is(err, opencv.ErrRefused) {
		return capture{}, errNotVideo
	} else if err != nil {
		return capture{}, fmt.Errorf("%w; or convert it with 'ffmpeg -i VIDEO -q:v 3 frames.mjpeg'", err)
	}
	if err := picture.CheckSize(opened.Size().X, opened.Size().Y, picture.MaxFramePixels); err != nil {
		opened.Close()
		return capture{}, err
	}
	return capture{opened, opened.PixelAspect()}, nil
}

func (c capture) grab(into *raster.Image) error {
	return withSquarePixels(c.aspect, into, func(stored *raster.Image) error {
		if !c.Read(stored) {
			return errNoFrame
		}
		return nil
	})
}
