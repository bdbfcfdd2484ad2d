package main

import (
	"cmp"
	"context"

	"github.com/spf13/cobra"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/coach"
	"github.com/cubecoach/cubecoach/internal/frontend/player"
	"github.com/cubecoach/cubecoach/internal/frontend/voice"
	"github.com/cubecoach/cubecoach/internal/media/camera"
	"github.com/cubecoach/cubecoach/internal/pipeline"
	"github.com/cubecoach/cubecoach/internal/render/overlay"
	"github.com/cubecoach/cubecoach/solve"
)

// playFlags are the flags that coach and demo share.
type playFlags struct {
	headless bool
	record   string
}

func (f *playFlags) add(cmd *cobra.Command) {
	addSettings(cmd, "size", "method", "style", "threads", "beam", "mirror", "voice", "sounds")
	cmd.Flags().BoolVar(&f.headless, "headless", false, "open no window, and stay silent unless --voice or --sounds is given")
	cmd.Flags().StringVar(&f.record, "record", "", "save the annotated video to this new `file`: .mp4 (for browsers), .mov, .mkv, or .avi (survives a kill)")
}

// checkMethod refuses a method or style that does not fit the size now, and not
// after the person has scanned their cube.
func checkMethod(ctx context.Context, options coach.Options) error {
	_, err := solve.Solve(ctx, cube.Solved(cmp.Or(options.Scan.Size, 3)), options.Solve)
	return err
}

func (a *app) playerOptions(cmd *cobra.Command, flags playFlags, options coach.Options) player.Options {
	wanted := func(flag string, set bool) bool { return set && (!flags.headless || cmd.Flags().Changed(flag)) }
	warn := func(message string) { a.note("%s", message) }
	setup := player.Options{
		Pipeline: pipeline.Options{Coach: options, Overlay: overlay.Options{Mirror: a.config.Mirror}},
		Voice:    voice.Options{Speech: wanted("voice", a.config.Voice), Sounds: wanted("sounds", a.config.Sounds), Warn: warn},
		Record:   flags.record,
		Warn:     warn,
	}
	if !flags.headless {
		setup.Title = "cubecoach"
	}
	return setup
}

// play runs the coach on a source, and prints each event before passing it on.
func (a *app) play(cmd *cobra.Command, source camera.Source, setup player.Options, next func(pipeline.Event) error) error {
	transcript := player.Transcript{Screen: a.stdout}
	if cmd.Flags().Lookup("from") != nil {
		transcript.Resume = cmd.CommandPath() + " --from"
	}
	frames, skipped := 0, 0
	setup.Report = func(event pipeline.Event) error {
		frames++
		if event.Skipped != "" {
			if skipped++; skipped == 1 {
				a.note("skipping frame %d and any others like it: %s", event.Frame, event.Skipped)
			}
		}
		if !a.json {
			transcript.Add(event)
		} else if err := a.printJSON(event); err != nil {
			return err
		}
		return next(event)
	}
	err := player.Play(cmd.Context(), source, setup)
	transcript.End()
	if err == nil && frames > 0 && setup.Record != "" {
		a.note("the video is in %s", setup.Record)
	}
	return err
}
