package camera

import (
	"image"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"time"

	"github.com/cubecoach/cubecoach/internal/fault"
	"github.com/cubecoach/cubecoach/internal/media/opencv"
)

// codecs gives each kind of file a codec that is quick enough to keep up with a camera.
var codecs = map[string]string{".mp4": "mp4v", ".m4v": "mp4v", ".mov": "mp4v", ".mkv": "mp4v", ".avi": "MJPG"}

// reserveBytes is the room kept free for the index, without which a video does not play.
const reserveBytes = 4 << 20

// Recorder writes frames to a video file, which is playable once it is closed.
type Recorder struct {
	path    string
	codec   string
	fps     float64
	created bool // there was no such file before

	writer opencv.Writer
	frames int
	failed error
}

// NewRecorder checks that path can be written. A file that is already there
// stays as it is until the first frame comes.
func NewRecorder(path string, fps float64) (*Recorder, error) {
	codec, known := codecs[strings.ToLower(filepath.Ext(path))]
	if !known {
		return nil, fault.New("usage", "cannot record to %s: end its name in .mp4, .mov, .mkv or .avi", path)
	}
	if err := opencv.Need("recording"); err != nil {
		return nil, err
	}
	_, missing := os.Lstat(path)
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE, 0o644)
	if err != nil {
		return nil, fault.Writing(path, err)
	}
	return &Recorder{path: path, codec: codec, fps: rate(fps), created: missing != nil}, file.Close()
}

// Write adds a frame. The first sets the video's size, and others are fitted into it.
// After an error the video keeps what came before.
func (r *Recorder) Write(frame *image.RGBA) error {
	if r.failed != nil || frame.Rect.Empty() {
		return r.failed
	}
	if r.failed = r.ready(frame); r.failed != nil {
		return r.failed
	}
	r.frames++
	return r.writer.Write(frame)
}

// WriteAt adds a frame from a live source as often as keeps the video in step with the clock.
func (r *Recorder) WriteAt(frame *image.RGBA, at time.Duration) error {
	// Catching up on a long gap all at once would only make another.
	const maxRepeats = 8
	for range min(int(at.Seconds()*r.fps)+1-r.frames, maxRepeats) {
		if err := r.Write(frame); err != nil {
			return err
		}
	}
	return r.failed
}

// ready opens the video at the first frame, and watches the disk because OpenCV reports no failure to write.
func (r *Recorder) ready(frame *image.RGBA) error {
	if free, known := freeBytes(r.path); known && free < reserveBytes {
		return fault.Writing(r.path, syscall.ENOSPC)
	}
	if r.writer != nil {
		return nil
	}
	absolute, err := filepath.Abs(r.path)
	if err != nil {
		return fault.Writing(r.path, err)
	}
	// Codecs need even sides.
	size := image.Pt(max(16, frame.Rect.Dx()&^1), max(16, frame.Rect.Dy()&^1))
	if r.writer, err = opencv.NewWriter(absolute, r.codec, r.fps, size); err != nil {
		return fault.New("record", "cannot record to %s: OpenCV could not start the video; check the disk, or try a name that ends in .avi", r.path)
	}
	return nil
}

// Close finishes the video and checks that it plays. Closing again does nothing more.
func (r *Recorder) Close() error {
	if r.writer == nil {
		if r.created && r.frames == 0 {
			os.Remove(r.path)
		}
		return r.failed
	}
	r.writer.Close()
	r.writer = nil
	if r.failed == nil && !plays(r.path) {
		r.failed = fault.New("record", "the recording %s could not be written in full; check that the disk has room", r.path)
	}
	return r.failed
}

func plays(path string) bool {
	written, err := openFile(path, Options{})
	return err == nil && written.Close() == nil
}
