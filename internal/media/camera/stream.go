package camera

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"time"

	"github.com/cubecoach/cubecoach/internal/fault"
	"github.com/cubecoach/cubecoach/internal/media/opencv"
)

const (
	answerWait  = 10 * time.Second // for a server to answer
	pictureWait = 5 * time.Second  // for its next picture, before hanging up and calling again
)

var (
	streamTimeouts = timeouts{poll: 20 * time.Millisecond, stall: 3 * time.Second, start: 20 * time.Second}
	errSilent      = errors.New("it did not answer")
	// The parser's own errors quote the part that they object to, which is often the password.
	errBadURL = fault.New("stream", "the source is not a valid URL; in a name or a password, write # as %%23, / as %%2F, ? as %%3F, %% as %%25 and a space as %%20")
)

func openURL(ctx context.Context, location string, opts Options) (Source, error) {
	address, err := url.Parse(location)
	if err != nil {
		return nil, errBadURL
	}
	if address.Scheme == "file" {
		return openFile(address.Path, opts)
	}
	name := fault.Redacted(location)
	if name != location {
		opencv.Silence() // even when debugging: OpenCV and FFmpeg quote the address in full
	}
	first, connect, err := connectURL(ctx, address, rate(opts.FPS))
	if err != nil {
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		if refusal, ok := errors.AsType[*fault.Error](err); ok && refusal.Code == "no_opencv" {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		return nil, fault.New("stream", "cannot open %s: %w; check the address, and that the camera is on", name, err)
	}
	fps := rate(opts.FPS)
	if opened, ok := first.(capture); ok {
		if opened.Frames() > 0 {
			return newVideo(name, opened, opts), nil
		}
		fps = rate(opts.FPS, opened.FPS())
	}
	source := &live{
		waits: streamTimeouts, fps: fps, connect: connect,
		waiting: errors.New("the stream has stopped; check the network"),
		blank:   fault.New("stream", "%s answers, but gives no picture; check that the camera is on", name),
	}
	return source.start(first), nil
}

// connectURL returns a feed, and the way to connect again. It reads the JPEG frames of phone and
// network cameras itself, which gives less delay and better errors, and leaves all else to OpenCV.
func connectURL(ctx context.Context, address *url.URL, fps float64) (first feed, again func(context.Context) (feed, error), err error) {
	if address.Scheme == "http" || address.Scheme == "https" {
		again = newHTTPCamera(*address, fps).connect
		if first, err = again(ctx); !errors.Is(err, errOtherVideo) {
			return first, again, err
		}
	}
	again = func(ctx context.Context) (feed, error) { return connectOpenCV(ctx, address.String()) }
	first, err = again(ctx)
	return first, again, err
}

func connectOpenCV(ctx context.Context, location string) (feed, error) {
	type outcome struct {
		opened capture
		err    error
	}
	// OpenCV cannot be interrupted, so it is left to finish alone.
	result, abandoned := make(chan outcome), make(chan struct{})
	defer close(abandoned)
	go func() {
		opened, err := openCapture(location, pictureWait)
		select {
		case result <- outcome{opened, err}:
		case <-abandoned:
			if err == nil {
				opened.Close()
			}
		}
	}()
	select {
	case got := <-result:
		if errors.Is(got.err, errNotVideo) {
			return nil, errors.New("no video came from it")
		} else if got.err != nil {
			return nil, got.err
		}
		return got.opened, nil
	case <-time.After(2 * answerWait):
		return nil, errSilent
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}
