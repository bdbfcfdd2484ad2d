package player

import (
	"context"
	"image"
	"os"
	"os/signal"
	"sync"
	"syscall"
	"time"

	"github.com/cubecoach/cubecoach/internal/media/camera"
)

// backlog is how many live pictures may wait for the encoder before some are left out.
const backlog = 3

// recording keeps a video whole however the run ends.
type recording struct {
	recorder   *camera.Recorder
	brokenPipe chan os.Signal
	cancel     context.CancelFunc

	// A live source's pictures go round through these two, and are encoded apart
	// from the coaching, which must not wait for H.264.
	spare, waiting chan *still
	encoding       sync.WaitGroup
}

type still struct {
	image.RGBA
	at time.Duration
}

// startRecording claims the file. Any signal that would end the process finishes
// the video at once, and ends the context that is returned.
func startRecording(ctx context.Context, path string, source camera.Source, warn func(string)) (context.Context, *recording, error) {
	recorder, err := camera.NewRecorder(path, source.FPS(), warn)
	if err != nil {
		return ctx, nil, err
	}
	r := &recording{recorder: recorder, brokenPipe: make(chan os.Signal, 1)}
	// A reader that goes away, as head does, becomes an error in writing instead.
	signal.Notify(r.brokenPipe, syscall.SIGPIPE)
	fatal := make(chan os.Signal, 1)
	for _, s := range fatalSignals {
		if !signal.Ignored(s) { // as SIGHUP is under nohup
			signal.Notify(fatal, s)
		}
	}
	ctx, r.cancel = context.WithCancel(ctx)
	// The player may be stuck, writing to a pipe that nobody reads. And signals are caught
	// until the file is whole, since a closing terminal or a nervous person sends several.
	go func() {
		select {
		case <-fatal:
			r.cancel()
		case <-ctx.Done():
		}
		recorder.Close()
		signal.Stop(fatal)
	}()
	if source.Live() {
		r.spare, r.waiting = make(chan *still, backlog), make(chan *still, backlog)
		for range backlog {
			r.spare <- new(still)
		}
		r.encoding.Go(func() { r.encodeLive(warn) })
	}
	return ctx, r, nil
}

func (r *recording) add(picture *image.RGBA, at time.Duration) error {
	if r.waiting == nil {
		return r.recorder.Write(picture)
	}
	select {
	case s := <-r.spare:
		s.RGBA, s.at = image.RGBA{Pix: append(s.Pix[:0], picture.Pix...), Stride: picture.Stride, Rect: picture.Rect}, at
		r.waiting <- s
	default:
	}
	return nil
}

// encodeLive lets a full disk end only the recording, and not the person's solve.
func (r *recording) encodeLive(warn func(string)) {
	for s := range r.waiting {
		if err := r.recorder.WriteAt(&s.RGBA, s.at); err != nil {
			if warn != nil {
				warn(err.Error())
			}
			return
		}
		r.spare <- s
	}
}

// finish closes the video, and returns whatever went wrong with it at any time.
func (r *recording) finish() error {
	defer signal.Stop(r.brokenPipe)
	if r.waiting != nil {
		close(r.waiting)
		r.encoding.Wait()
	}
	r.cancel()
	return r.recorder.Close()
}
