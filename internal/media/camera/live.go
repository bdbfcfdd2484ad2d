package camera

import (
	"context"
	"errors"
	"hash/crc32"
	"io"
	"sync"
	"sync/atomic"
	"time"

	"github.com/cubecoach/cubecoach/internal/detect/raster"
)

// feed is one connection to a camera or a stream.
type feed interface {
	// grab waits for the next picture. After errNoFrame it may be tried again; after
	// errEnded there is no more to come; any other error means connecting afresh.
	grab(into *raster.Image) error
	Close() error
}

var errEnded = errors.New("the recording has ended")

// timeouts holds the waits of a live source.
type timeouts struct {
	poll  time.Duration // between tries at a feed that gives nothing
	stall time.Duration // without a new picture, before connecting afresh
	start time.Duration // for the first picture, before the source fails
}

// live reads a feed without pause, because drivers queue frames and a queued
// frame is a late one. It keeps the newest, and connects again when the feed fails.
// Once it has given a picture it never gives up, since a solve may be under way.
type live struct {
	connect func(context.Context) (feed, error)
	waits   timeouts
	fps     float64
	waiting error // tells the person that the feed is being waited for
	blank   error // ends a source that never gave a picture

	newest  chan Frame
	spare   sync.Pool // pictures that have been used or dropped
	stop    context.CancelFunc
	done    chan struct{}
	failing atomic.Bool // the latest try gave no picture

	began time.Time
	last  Frame // the last picture delivered
}

// start takes over a feed that is already connected.
func (l *live) start(first feed) *live {
	ctx, stop := context.WithCancel(context.Background())
	l.newest, l.done, l.stop = make(chan Frame, 1), make(chan struct{}), stop
	l.spare.New, l.began = func() any { return &raster.Image{} }, time.Now()
	go func() {
		defer close(l.done)
		l.run(ctx, first)
	}()
	return l
}

func (l *live) run(ctx context.Context, connected feed) {
	for {
		err := l.pump(ctx, connected)
		connected.Close()
		for connected = nil; connected == nil; connected, _ = l.connect(ctx) {
			if errors.Is(err, errEnded) || !pause(ctx, 25*l.waits.poll) {
				return
			}
		}
	}
}

// pump passes pictures on until the feed fails or freezes. A camera's first
// frames may be empty, and an unplugged one may repeat its last for ever.
func (l *live) pump(ctx context.Context, connected feed) error {
	var previous uint32
	for fresh := time.Now(); time.Since(fresh) < l.waits.stall && ctx.Err() == nil; {
		picture := l.spare.Get().(*raster.Image)
		err := connected.grab(picture)
		if l.failing.Store(err != nil); err != nil {
			l.spare.Put(picture)
			if !errors.Is(err, errNoFrame) {
				return err
			}
			pause(ctx, l.waits.poll)
			continue
		}
		// A still picture from a virtual camera is a repeat too, so repeats are passed on.
		if sum := crc32.ChecksumIEEE(picture.Pix); sum != previous {
			previous, fresh = sum, time.Now()
		} else {
			pause(ctx, l.waits.poll)
		}
		l.discard()
		l.newest <- Frame{Picture: picture, Time: time.Since(l.began)}
	}
	return errNoFrame
}

func (l *live) discard() {
	select {
	case stale := <-l.newest:
		l.spare.Put(stale.Picture)
	default:
	}
}

func (l *live) Next(ctx context.Context) (Frame, error) {
	for {
		select {
		case <-ctx.Done():
			return Frame{}, ctx.Err()
		case frame := <-l.newest:
			if l.last.Picture != nil {
				l.spare.Put(l.last.Picture)
			}
			l.last = frame
			return frame, nil
		case <-l.done:
			if len(l.newest) == 0 {
				return Frame{}, io.EOF
			}
		case <-time.After(10 * l.waits.poll):
			now := time.Since(l.began)
			silence, started := now-l.last.Time, l.last.Picture != nil
			if !started && silence > l.waits.start {
				return Frame{}, l.blank
			}
			// A silent feed may only be slow, but one that fails is soon known to be gone.
			if silence > l.waits.stall || started && l.failing.Load() && silence > l.waits.stall/3 {
				return Frame{Time: now, Skipped: l.waiting}, nil
			}
		}
	}
}

func (l *live) Live() bool   { return true }
func (l *live) FPS() float64 { return l.fps }

// Close does not wait long for a driver that is stuck in a read.
func (l *live) Close() error {
	l.stop()
	select {
	case <-l.done:
	case <-time.After(time.Second):
	}
	return nil
}

// pause waits, and reports whether ctx lasted.
func pause(ctx context.Context, wait time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(wait):
		return true
	}
}
