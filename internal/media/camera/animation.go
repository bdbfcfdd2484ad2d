package camera

import (
	"context"
	"errors"
	"fmt"
	"image"
	"io"
	"time"

	"github.com/cubecoach/cubecoach/internal/detect/raster"
	"github.com/cubecoach/cubecoach/internal/media/picture"
)

// animationBeat is how often a picture that stays up is given again, since a scan
// takes a face only once it has seen it at rest.
const animationBeat = 100 * time.Millisecond

// animation is a GIF, played once through.
type animation struct {
	frameClock
	name  string
	gif   *picture.Animation
	timed bool // by the GIF's own delays, and not by the clock

	current raster.Image
	// next is the time of the next frame, and until is when the current picture gives way.
	next, until time.Duration
}

func openAnimation(path string, opts Options) (Source, error) {
	gif, err := picture.LoadAnimation(path)
	if err != nil {
		return nil, err
	}
	var frames, length time.Duration
	for _, delay := range gif.Delays() {
		frames, length = frames+max(1, delay/animationBeat), length+delay
	}
	clock := frameClock{fps: rate(opts.FPS, float64(frames)/length.Seconds())}
	return &animation{frameClock: clock, name: path, gif: gif, timed: opts.FPS == 0}, nil
}

func (a *animation) Next(ctx context.Context) (Frame, error) {
	if err := ctx.Err(); err != nil {
		return Frame{}, err
	}
	if !a.timed || a.next+animationBeat > a.until {
		canvas, delay, err := a.gif.Next()
		if err != nil {
			return Frame{}, a.ending(err)
		}
		a.load(canvas)
		a.next, a.until = a.until, a.until+delay
	}
	frame := Frame{Picture: &a.current, Time: a.next}
	if a.next += animationBeat; !a.timed {
		frame.Time = a.tick()
	}
	return frame, nil
}

func (a *animation) load(canvas image.Image) {
	_ = withSquarePixels(a.gif.PixelAspect(), &a.current, func(stored *raster.Image) error { // copying cannot fail
		stored.Load(canvas)
		return nil
	})
}

func (a *animation) ending(err error) error {
	if errors.Is(err, io.EOF) {
		return err
	}
	return fmt.Errorf("%s: %w", a.name, err)
}

func (a *animation) Close() error { return nil }
