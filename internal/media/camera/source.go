package camera

import (
	"context"
	"os"
	"regexp"
	"strconv"
	"strings"
	"time"

	"golang.org/x/term"

	"github.com/cubecoach/cubecoach/internal/detect/raster"
	"github.com/cubecoach/cubecoach/internal/fault"
)

const usualFPS = 30

// bareAddress matches an address as phone apps show it, such as 192.168.1.7:8080/video.
var bareAddress = regexp.MustCompile(`^(.*@)?([\w.-]{2,}:\d+|\d+(\.\d+){3})(/|$)`)

// Frame is one picture from a source.
type Frame struct {
	// Picture is upright. It belongs to the source, and lasts until the
	// next call of Next or Close. Its size may change from frame to frame.
	Picture *raster.Image
	// Time is the time since the first frame: counted in frames, unless the source is live.
	Time time.Duration
	// Skipped, if set, says why there is no picture this time: a frame was corrupt,
	// or a live source is being waited for.
	Skipped error
}

// Source delivers frames to one goroutine.
type Source interface {
	// Next waits for a frame. It returns io.EOF after the last one, and the
	// context's error if that ends first.
	Next(ctx context.Context) (Frame, error)
	// Live reports whether frames come at their own pace, so that Next gives the
	// newest and drops the rest.
	Live() bool
	// FPS returns the nominal number of frames a second.
	FPS() float64
	Close() error
}

// Options adjust a source. The zero Options will do.
type Options struct {
	// Width and Height are asked of a camera, which picks the nearest size it has.
	Width, Height int
	// FPS is the rate of JPEG frames, or replaces the rate that a video states.
	FPS float64
	// Notify hears what the person should know while Open waits.
	Notify func(message string)
}

func (o Options) notify(message string) {
	if o.Notify != nil {
		o.Notify(message)
	}
}

// Open opens a source named as on the command line: [Auto], a camera's number or
// device, a video file, a URL, or "-" for JPEG frames on standard input.
// A camera that is not there gives an error that wraps [ErrNoCamera].
func Open(ctx context.Context, source string, opts Options) (Source, error) {
	if opts.FPS != 0 && !plausibleRate(opts.FPS) {
		return nil, fault.New("usage", "the frame rate cannot be %v: use a number from %v to %v", opts.FPS, minFPS, maxFPS)
	}
	if index, err := strconv.Atoi(strings.TrimPrefix(devicePath(source), devicePrefix)); err == nil && index >= 0 {
		return openDevice(ctx, index, opts)
	}
	switch {
	case strings.EqualFold(source, Auto):
		return openDevice(ctx, anyDevice, opts)
	case source == "":
		return nil, fault.New("usage", "the source is empty: give a camera's number, a video file, a URL or -")
	case source == "-" && term.IsTerminal(int(os.Stdin.Fd())):
		return nil, fault.New("usage", "the source - reads JPEG frames from a pipe: try 'ffmpeg -i VIDEO -f mjpeg - | cubecoach coach --source -'")
	case source == "-":
		return newFrameStream("standard input", os.Stdin, opts), nil
	case strings.Contains(source, "://"):
		return openURL(ctx, source, opts)
	}
	if _, err := os.Stat(source); err != nil && bareAddress.MatchString(source) {
		return nil, fault.New("stream", "there is no file %s; if it is a camera's address, put http:// or rtsp:// before it", fault.Redacted(source))
	}
	return openFile(source, opts)
}

const minFPS, maxFPS = 0.1, 1000

func plausibleRate(fps float64) bool { return fps >= minFPS && fps <= maxFPS }

// rate picks the first frame rate that makes sense. Drivers report 0, NaN or 90000.
func rate(candidates ...float64) float64 {
	for _, fps := range candidates {
		if plausibleRate(fps) {
			return fps
		}
	}
	return usualFPS
}

// frameClock counts time in frames, so that a replay repeats.
type frameClock struct {
	fps    float64
	frames int
}

func (c *frameClock) Live() bool   { return false }
func (c *frameClock) FPS() float64 { return c.fps }

// tick returns the time of the next frame.
func (c *frameClock) tick() time.Duration {
	c.frames++
	return time.Duration(float64(c.frames-1) * float64(time.Second) / c.fps)
}
