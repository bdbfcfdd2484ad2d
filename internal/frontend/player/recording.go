package player

import (
	"context"
	"image"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/cubecoach/cubecoach/internal/media/camera"
)

// startRecording claims the file. Any signal that would end the process finishes
// the video at once, and ends the context that is returned. So does finish.
func (p *player) startRecording(ctx context.Context) (_ context.Context, finish func() error, err error) {
	if p.recorder, err = camera.NewRecorder(p.Record, p.source.FPS(), p.Warn); err != nil {
		return ctx, nil, err
	}
	// A reader that goes away, as head does, becomes an error from Report instead.
	brokenPipe, fatal := make(chan os.Signal, 1), make(chan os.Signal, 1)
	signal.Notify(brokenPipe, syscall.SIGPIPE)
	for _, s := range fatalSignals {
		if !signal.Ignored(s) { // as SIGHUP is under nohup
			signal.Notify(fatal, s)
		}
	}
	ctx, cancel := context.WithCancel(ctx)
	// The player may be stuck, writing to a pipe that nobody reads. And signals are caught
	// until the file is whole, since a closing terminal or a nervous person sends several.
	go func() {
		select {
		case <-fatal:
			cancel()
		case <-ctx.Done():
		}
		p.recorder.Close()
		signal.Stop(fatal)
	}()
	return ctx, func() error {
		defer signal.Stop(brokenPipe)
		cancel()
		return p.recorder.Close()
	}, nil
}

// record adds a picture to the video. With a person at the camera, a full disk
// ends only the recording, and is reported again when the run ends.
func (p *player) record(picture *image.RGBA, at time.Duration) error {
	if !p.source.Live() {
		return p.recorder.Write(picture)
	}
	if err := p.recorder.WriteAt(picture, at); err != nil && !p.warned && p.Warn != nil {
		p.warned = true
		p.Warn(err.Error())
	}
	return nil
}
