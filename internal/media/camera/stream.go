package camera

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/cubecoach/cubecoach/internal/detect/raster"
	"github.com/cubecoach/cubecoach/internal/fault"
	"github.com/cubecoach/cubecoach/internal/media/mjpeg"
	"github.com/cubecoach/cubecoach/internal/media/picture"
)

// answerWait is how long a server may stay silent.
const answerWait = 10 * time.Second

var (
	streamTimeouts = timeouts{poll: 20 * time.Millisecond, stall: 3 * time.Second, giveUp: 20 * time.Second}
	errSilent      = errors.New("it did not answer")
)

// Redacted returns the name of a source without any password in it.
func Redacted(source string) string {
	if address, err := url.Parse(source); err == nil && address.User != nil {
		return address.Redacted()
	}
	return source
}

func openURL(ctx context.Context, location string, opts Options) (Source, error) {
	address, err := url.Parse(location)
	if err != nil {
		return nil, fault.New("stream", "the source is not a valid URL: %w", errors.Unwrap(err))
	}
	if address.Scheme == "file" {
		return openFile(address.Path, opts)
	}
	name := Redacted(location)
	first, err := connectURL(ctx, address)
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
		waits: streamTimeouts, fps: fps,
		waiting: errors.New("the stream has stopped; check the network"),
		lost:    fault.New("stream", "%s gave no picture for %v; check the network, and that the camera is on", name, streamTimeouts.giveUp),
		connect: func(ctx context.Context) (feed, error) { return connectURL(ctx, address) },
	}
	return source.start(first), nil
}

// connectURL reads the JPEG streams of phone and network cameras itself, which
// gives less delay and better errors, and leaves all else to OpenCV.
func connectURL(ctx context.Context, address *url.URL) (feed, error) {
	if address.Scheme == "http" || address.Scheme == "https" {
		if frames, err := connectHTTP(ctx, address.String()); frames != nil || err != nil {
			return frames, err
		}
	}
	type outcome struct {
		opened capture
		err    error
	}
	// OpenCV cannot be interrupted, so it is left to finish alone.
	result, abandoned := make(chan outcome), make(chan struct{})
	defer close(abandoned)
	go func() {
		opened, err := openCapture(address.String())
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

// httpFeed is a response that carries JPEG frames.
type httpFeed struct {
	body     io.Closer
	frames   *mjpeg.Reader
	watchdog *time.Timer // hangs up on a silent server
	hangUp   context.CancelCauseFunc
}

// connectHTTP returns no feed and no error if the server offers some other kind of video.
func connectHTTP(ctx context.Context, location string) (feed, error) {
	// The feed outlives ctx, which bounds only the connecting.
	call, hangUp := context.WithCancelCause(context.WithoutCancel(ctx))
	defer context.AfterFunc(ctx, func() { hangUp(ctx.Err()) })()
	f := &httpFeed{body: http.NoBody, hangUp: hangUp, watchdog: time.AfterFunc(answerWait, func() { hangUp(errSilent) })}
	kind, err := f.get(call, location)
	if err == nil && (strings.HasPrefix(kind, "multipart/") || strings.Contains(kind, "jpeg")) {
		return f, nil
	}
	f.Close()
	if err == nil && strings.HasPrefix(kind, "text/html") {
		err = errors.New("it is a web page, not the video on that page (often at /video or /stream)")
	}
	return nil, err
}

// get sends the request and returns the media type of the answer.
func (f *httpFeed) get(ctx context.Context, location string) (string, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, location, nil)
	if err != nil {
		return "", err
	}
	response, err := http.DefaultClient.Do(request) //nolint:bodyclose // Close does
	if err != nil {
		return "", errors.Unwrap(err)
	}
	f.body, f.frames = response.Body, mjpeg.NewReader(response.Body)
	if response.StatusCode != http.StatusOK {
		return "", fmt.Errorf("it answered %s", response.Status)
	}
	return strings.ToLower(response.Header.Get("Content-Type")), nil
}

func (f *httpFeed) grab(into *raster.Image) error {
	f.watchdog.Reset(answerWait)
	frame, err := f.frames.Next()
	if mjpeg.IsBadFrame(err) || err == nil && DecodeFrame(frame, picture.MaxFramePixels, into) != nil {
		return errNoFrame
	}
	return err
}

func (f *httpFeed) Close() error {
	f.watchdog.Stop()
	f.hangUp(nil)
	return f.body.Close()
}
