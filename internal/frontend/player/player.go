package player

import (
	"context"
	"errors"
	"io"
	"time"

	"github.com/cubecoach/cubecoach/internal/frontend/awake"
	"github.com/cubecoach/cubecoach/internal/frontend/voice"
	"github.com/cubecoach/cubecoach/internal/media/camera"
	"github.com/cubecoach/cubecoach/internal/media/window"
	"github.com/cubecoach/cubecoach/internal/pipeline"
)

// Options say where the coaching goes.
type Options struct {
	Pipeline pipeline.Options
	Voice    voice.Options
	// Title names the window; with none there is no window.
	Title string
	// Paced holds a source that is not live to its frame rate, in a window.
	Paced bool
	// Record names a video file to write, if any.
	Record string
	// Warn, which may be nil, hears of trouble with the recording that does not end the run, on any goroutine.
	Warn func(message string)
	// Report is given each frame's event. It may return io.EOF to end the run.
	Report func(pipeline.Event) error
}

type player struct {
	Options
	source    camera.Source
	pipeline  *pipeline.Pipeline
	voice     *voice.Voice
	window    *window.Window
	recording *recording
	awake     awake.Keeper
	// epoch is when, by the wall clock, a paced source began.
	epoch time.Time
}

// Play coaches until the source ends, the person quits or ctx ends, none of which
// is an error. With a window it must be called from the main goroutine.
func Play(ctx context.Context, source camera.Source, options Options) (err error) {
	p := &player{Options: options, source: source}
	if options.Record != "" {
		if ctx, p.recording, err = startRecording(ctx, options.Record, source, options.Warn); err != nil {
			return err
		}
		defer func() {
			if unfinished := p.recording.finish(); err == nil {
				err = unfinished
			}
		}()
	}
	if options.Title != "" {
		if p.window, err = window.Open(options.Title); err != nil {
			return err
		}
		defer p.window.Close()
		options.Pipeline.Overlay.Fill = window.Box
	}
	p.pipeline, p.voice = pipeline.New(options.Pipeline), voice.New(options.Voice)
	defer p.pipeline.Close()
	defer p.voice.Close()
	defer p.awake.Close()

	for err == nil {
		err = p.step(ctx)
	}
	switch {
	case errors.Is(err, errQuit) || ctx.Err() != nil:
		return nil
	case errors.Is(err, io.EOF):
		const lastWords = 5 * time.Second
		ctx, cancel := context.WithTimeout(ctx, lastWords)
		defer cancel()
		p.voice.Finish(ctx)
		return nil
	}
	return err
}

func (p *player) step(ctx context.Context) error {
	if ctx.Err() != nil {
		return ctx.Err()
	}
	frame, err := p.source.Next(ctx)
	if err != nil {
		return err
	}
	event, err := p.coach(ctx, frame)
	if err != nil {
		return err
	}
	if p.source.Live() {
		p.awake.Update(frame.Time, event.Faces > 0)
	}
	p.voice.Play(event.Cue)
	p.voice.Say(event.Say)
	// The frame is recorded first, since a reader may end the process on seeing its event.
	shown := p.show(frame.Time)
	if err := p.Report(event); shown == nil {
		return err
	}
	return shown
}

func (p *player) coach(ctx context.Context, frame camera.Frame) (pipeline.Event, error) {
	switch {
	case frame.Skipped == nil:
		return p.pipeline.Step(ctx, frame.Picture, frame.Time)
	case p.source.Live():
		return p.pipeline.Pause(frame.Skipped.Error()), nil
	}
	return p.pipeline.Skip(frame.Skipped.Error()), nil
}

func (p *player) show(at time.Duration) error {
	if p.window == nil && p.recording == nil {
		return nil
	}
	var keys keyboard
	if p.window != nil {
		keys = keysFor(p.pipeline.View(), p.Pipeline.Coach.Watch)
	}
	picture := p.pipeline.Picture(keys.help()...)
	if p.recording != nil {
		if err := p.recording.add(picture, at); err != nil {
			return err
		}
	}
	if p.window == nil {
		return nil
	}
	p.pace(at)
	p.window.Show(picture)
	key, open := p.window.Poll()
	action := keys.action(key)
	if !open || action == quit {
		return errQuit
	}
	for range presses(key, p.pipeline.View()) {
		p.pipeline.Press(action)
	}
	return nil
}

// pace waits for a frame's time. After a delay it carries on without hurrying.
func (p *player) pace(at time.Duration) {
	if !p.Paced || p.source.Live() {
		return
	}
	if wait := time.Until(p.epoch.Add(at)); wait > 0 {
		time.Sleep(wait)
	} else {
		p.epoch = time.Now().Add(-at)
	}
}
