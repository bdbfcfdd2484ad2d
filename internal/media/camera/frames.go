//go:build cgo

package camera

import (
	"context"
	"errors"
	"io"

	"gocv.io/x/gocv"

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
	current  gocv.Mat
	shown    bool  // some frame was good
	flaw     error // what was wrong with the last that was not
}

type arrival struct {
	frame mjpeg.Frame
	err   error
}

func newFrameStream(name string, in io.ReadCloser, opts Options) *frameStream {
	s := &frameStream{
		frameClock: frameClock{fps: rate(opts.FPS)},
		name:       name, in: in, current: gocv.NewMat(),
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
		next.err = decodeFrame(next.frame, &s.current)
	}
	if next.err != nil {
		s.flaw = next.err
		return Frame{Time: s.tick(), Skipped: next.err}, nil
	}
	s.shown = true
	return Frame{Mat: s.current, Time: s.tick()}, nil
}

func (s *frameStream) ending(err error) error {
	switch {
	case !errors.Is(err, io.EOF):
		return fault.Reading(s.name, err)
	case s.shown:
		return io.EOF
	case s.flaw != nil:
		return fault.New("video", "%s held no frame that could be read: %w", s.name, s.flaw)
	}
	return fault.New("video", "%s held no JPEG frames; 'ffmpeg -i VIDEO -f mjpeg -' makes them from a video", s.name)
}

func (s *frameStream) Close() error {
	close(s.closed)
	s.current.Close()
	return s.in.Close()
}

// decodeFrame replaces into with the frame's picture, or leaves it alone and says why.
func decodeFrame(frame mjpeg.Frame, into *gocv.Mat) error {
	if err := picture.CheckSize(frame.Width, frame.Height, picture.MaxFramePixels); err != nil {
		return err
	}
	bgr, err := picture.Decode(frame.Data)
	if err != nil {
		return mjpeg.ErrDamaged
	}
	into.Close()
	*into = bgr
	return nil
}
