package camera

import (
	"errors"
	"image"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"github.com/gofrs/flock"

	"github.com/cubecoach/cubecoach/internal/fault"
	"github.com/cubecoach/cubecoach/internal/media/opencv"
)

const (
	h264       = "avc1" // which browsers play, but not every FFmpeg can encode
	mpeg4      = "mp4v"
	motionJPEG = "MJPG" // in an AVI, it needs no index, and so survives a kill
)

// codecs lists the codecs for each kind of file, best first.
var codecs = map[string][]string{
	".mp4": {h264, mpeg4}, ".m4v": {h264, mpeg4}, ".mov": {h264, mpeg4}, ".mkv": {h264, mpeg4}, ".avi": {motionJPEG},
}

// Recorder writes frames to a new video file, which is playable once it is closed.
// It is safe for concurrent use, so that a signal can close it at any moment.
type Recorder struct {
	path   string
	codecs []string
	fps    float64
	notify func(message string)

	mu      sync.Mutex
	claim   *flock.Flock // keeps another recorder off the file while it is still empty
	writer  opencv.Writer
	reserve *reserve
	frames  int
	closed  bool
	failed  error
}

// NewRecorder claims path, which must be new or empty. notify, which may be nil,
// hears if the video will not play in a browser.
func NewRecorder(path string, fps float64, notify func(message string)) (*Recorder, error) {
	r := &Recorder{path: path, codecs: codecs[strings.ToLower(filepath.Ext(path))], fps: encodable(rate(fps)), notify: notify}
	if r.codecs == nil {
		return nil, fault.New("usage", "cannot record to %s: end its name in .mp4, .mov, .mkv or .avi", path)
	}
	if err := opencv.Need("recording"); err != nil {
		return nil, err
	}
	taken := fault.New("record", "%s is already there, and a recording never replaces a file; give --record another name, or move that file", path)
	if info, err := os.Lstat(path); err == nil && (!info.Mode().IsRegular() || info.Size() > 0) {
		return nil, taken
	}
	r.claim = flock.New(path, flock.SetFlag(os.O_CREATE|os.O_RDWR), flock.SetPermissions(0o644))
	// Some network disks have no locks, which is no reason not to record.
	locked, err := r.claim.TryLock()
	if failure, ok := errors.AsType[*fs.PathError](err); ok && failure.Op == "open" {
		return nil, fault.Writing(path, err)
	}
	if err == nil && !locked {
		return nil, taken
	}
	return r, nil
}

// encodable rounds a rate such as 119.997 until its numerator fits the 16 bits that MPEG-4 has for it.
func encodable(fps float64) float64 {
	scale := 1000.0
	for math.Round(fps*scale) > math.MaxUint16 {
		scale /= 10
	}
	return math.Round(fps*scale) / scale
}

// Write adds a frame. The first sets the video's size, and others are fitted into it.
// An error closes the video, which keeps what came before.
func (r *Recorder) Write(frame *image.RGBA) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.write(frame, 1)
}

// WriteAt adds a frame from a live source as often as keeps the video in step with the clock.
func (r *Recorder) WriteAt(frame *image.RGBA, at time.Duration) error {
	// Catching up on a long gap all at once would only make another.
	const maxRepeats = 8
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.write(frame, min(int(at.Seconds()*r.fps)+1-r.frames, maxRepeats))
}

func (r *Recorder) write(frame *image.RGBA, times int) error {
	for ; times > 0 && !r.closed && !frame.Rect.Empty(); times-- {
		if r.failed = r.add(frame); r.failed != nil {
			r.close()
		}
	}
	return r.failed
}

func (r *Recorder) add(frame *image.RGBA) error {
	if r.writer == nil {
		if err := r.open(frame.Rect.Size()); err != nil {
			return err
		}
	}
	// OpenCV reports no failure to write, and after one FFmpeg writes nothing more.
	if err := r.reserve.extend(r.frames); err != nil {
		if r.frames == 0 {
			return fault.Writing(r.path, err)
		}
		return fault.New("file", "the recording stopped after %.1f s: %w; %s plays up to there", float64(r.frames)/r.fps, err, r.path)
	}
	r.frames++
	return r.writer.Write(frame)
}

func (r *Recorder) open(size image.Point) error {
	size = image.Pt(max(16, size.X&^1), max(16, size.Y&^1)) // codecs need even sides
	absolute, err := filepath.Abs(r.path)
	if err == nil {
		r.reserve, err = newReserve(r.path, size)
	}
	if err != nil {
		return fault.Writing(r.path, err)
	}
	for _, codec := range r.codecs {
		if r.writer, err = opencv.NewWriter(absolute, codec, r.fps, size); err != nil {
			continue
		}
		if codec == mpeg4 && r.notify != nil {
			r.notify("this OpenCV cannot encode H.264, so the recording will play in VLC but not in a browser")
		}
		return nil
	}
	return fault.New("record", "cannot record to %s: OpenCV could not start the video; check the disk, or try a name that ends in .avi", r.path)
}

// Close finishes the video and checks that it plays. Later frames are ignored.
func (r *Recorder) Close() error {
	r.mu.Lock()
	defer r.mu.Unlock()
	if !r.closed {
		r.close()
	}
	return r.failed
}

func (r *Recorder) close() {
	r.closed = true
	defer r.claim.Close()
	finished := r.writer != nil && r.writer.Close() == nil
	if r.reserve != nil {
		r.reserve.release()
	}
	if r.frames == 0 {
		os.Remove(r.path)
	} else if !finished || !plays(r.path) {
		r.failed = fault.New("record", "the recording %s could not be written in full; check that the disk has room", r.path)
	}
}

func plays(path string) bool {
	written, err := openFile(path, Options{})
	return err == nil && written.Close() == nil
}
