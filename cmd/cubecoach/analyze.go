package main

import (
	"cmp"
	"context"
	"errors"
	"io"
	"time"

	"github.com/spf13/cobra"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/api/reply"
	"github.com/cubecoach/cubecoach/internal/assemble"
	"github.com/cubecoach/cubecoach/internal/fault"
	"github.com/cubecoach/cubecoach/internal/follow/analysis"
	"github.com/cubecoach/cubecoach/internal/media/camera"
	"github.com/cubecoach/cubecoach/internal/model/colored"
	"github.com/cubecoach/cubecoach/internal/words"
)

func init() { register(newAnalyzeCommand) }

type analyzeFlags struct {
	scramble, from string
	fps            float64
}

func newAnalyzeCommand(a *app) *cobra.Command {
	var flags analyzeFlags
	cmd := &cobra.Command{
		Use:     "analyze VIDEO",
		Aliases: []string{"analyse"},
		Short:   "Write down the moves of a filmed solve, and say where the time went",
		Long: `Write down the moves of a filmed solve, and say where the time went.

Give the scramble or the cube if you have it. Without either, the cube is worked
out from the video, which must then show enough of it.`,
		Example: `  cubecoach analyze solve.mp4 --scramble "R U2 F' L D2 B R' U F2"
  cubecoach analyze solve.mp4
  cubecoach analyze pocket.mp4 --size 2 --json`,
		Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			options, err := a.analysisOptions(cmd, flags)
			if err != nil {
				return err
			}
			answer, err := a.analyze(cmd.Context(), args[0], flags.fps, options)
			if a.stderr.Status(""); err != nil {
				return err
			}
			if a.json {
				return a.printJSON(answer)
			}
			a.printAnalysis(answer)
			return nil
		},
	}
	cmd.Flags().StringVar(&flags.scramble, "scramble", "", "the `moves` that scrambled the cube, from white up and green in front")
	cmd.Flags().StringVar(&flags.from, "from", "", "the cube's `state` as the video begins, held in any way")
	cmd.Flags().Float64Var(&flags.fps, "fps", 0, "frames a second of the video (default: its own, or 30)")
	cmd.MarkFlagsMutuallyExclusive("scramble", "from")
	addSettings(cmd, "size", "view", "mirrored", "palette")
	return cmd
}

func (a *app) analysisOptions(cmd *cobra.Command, flags analyzeFlags) (options analysis.Options, err error) {
	scanning, err := a.scanOptions()
	if err != nil {
		return options, err
	}
	options = analysis.Options{Size: cmp.Or(a.config.Size, 3), GuessView: !cmd.Flags().Changed("view")}
	options.Palette, options.Mirrored, options.Viewpoint = scanning.Palette, scanning.Mirrored == assemble.MirrorYes, a.viewpoint()
	switch {
	case cmd.Flags().Changed("from"):
		reading, err := a.readFrom(cmd, flags.from)
		options.Start = colored.FromReading(reading)
		return options, err
	case cmd.Flags().Changed("scramble"):
		moves, err := cube.ParseMoves(flags.scramble, options.Size)
		options.Start = colored.Cube{State: cube.Solved(options.Size).Apply(moves...), Scheme: colored.Western}
		return options, err
	}
	return options, nil
}

func (a *app) analyze(ctx context.Context, path string, fps float64, options analysis.Options) (reply.Analysis, error) {
	source, err := camera.Open(ctx, path, camera.Options{FPS: fps})
	if err != nil {
		return reply.Analysis{}, err
	}
	defer source.Close()
	if source.Live() {
		return reply.Analysis{}, fault.New("video", "%s is a camera, and has no end; record the solve first, or use 'cubecoach coach --watch'", path)
	}
	film, shown := analysis.New(options), -time.Hour
	for {
		frame, err := source.Next(ctx)
		if errors.Is(err, io.EOF) {
			break
		}
		if err == nil && frame.Skipped == nil {
			err = film.See(ctx, frame.Picture, frame.Time)
		}
		if err != nil {
			return reply.Analysis{}, err
		}
		if frame.Time-shown >= time.Second {
			shown = frame.Time
			a.stderr.Status("Watching the video: " + words.Clock(shown))
		}
	}
	a.stderr.Status("Fitting the moves")
	solves, err := film.Solves(ctx)
	if err != nil {
		return reply.Analysis{}, err
	}
	return reply.Analyse(ctx, analysis.Reviewable(solves)...)
}
