package camera

import (
	"context"
	"errors"
	"io"

	"github.com/cubecoach/cubecoach/internal/detect/raster"
	"github.com/cubecoach/cubecoach/internal/fault"
	"github.com/cubecoach/cubecoach/internal/media/mjpeg"
	"github.com/cubecoach/cubecoach/internal/media/picture"
)

// frameStream is a pipe or file of concatenated JPEG frames. It drops none.
type frameStream struct {
	frameClock
	name     string
	in       io.Closer
	arrivals chan arrival
	closed   chan struct{}
	current  raster.Image
	shown    bool  // some frame was good
	lastErr  error // what was wrong with the last that was not
}

type arrival struct {
	frame mjpeg.Frame
	err   error
}

func newFrameStream(name string, in io.ReadCloser, opts Options) *frameStream {
	s := &frameStream{
		frameClock: frameClock{fps: rate(opts.FPS)},
		name:       name, in: in,
		arrivals: make(chan arrival), closed: make(chan struct{}),
	}
	// A read from a pipe cannot be interrupted, so it waits apart from Next.
	go s.receive(mjpeg.NewReader(in))
	return s
}

func (s *frameStream) receive(frames *mjpeg.Reader) {
	for {
		frame, err := frames.Next()
		select {
		case s.arrivals <- arrival{frame, err}:
		case <-s.closed:
			return
		}
	}
}

func (s *frameStream) Next(ctx context.Context) (Frame, error) {
	var next arrival
	select {
	case <-ctx.Done():
		return Frame{}, ctx.Err()
	case next = <-s.arrivals:
	}
	if next.err != nil && !mjpeg.IsBadFrame(next.err) {
		return Frame{}, s.ending(next.err)
	}
	if next.err == nil {
		next.err = DecodeFrame(next.frame, picture.MaxFramePixels, &s.current)
	}
	if next.err != nil {
		s.lastErr = next.err
		return Frame{Time: s.tick(), Skipped: next.err}, nil
	}
	s.shown = true
	return Frame{Picture: &s.current, Time: s.tick()}, nil
}

func (s *frameStream) ending(err error) error {
	switch {
	case !errors.Is(err, io.EOF):
		return fault.Reading(s.name, err)
	case s.shown:
		return io.EOF
	case s.lastErr != nil:
		return fault.New("video", "%s held no frame that could be read: %w", s.name, s.lastErr)
	}
	return fault.New("video", "%s held no JPEG frames; 'ffmpeg -i VIDEO -f mjpeg -' makes them from a video", s.name)
}

func (s *frameStream) Close() error {
	close(s.closed)
	return s.in.Close()
}
