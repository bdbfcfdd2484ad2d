package api

import (
	"context"
	"net/url"
	"time"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/api/reply"
	"github.com/cubecoach/cubecoach/internal/detect/raster"
	"github.com/cubecoach/cubecoach/internal/follow/analysis"
	"github.com/cubecoach/cubecoach/internal/model/colored"
)

// FilmReply answers a frame of a recorded video, with nothing, or a command.
type FilmReply struct {
	Analysis *reply.Analysis `json:"analysis,omitempty"`
	// Problem says why there is none. The frames are kept, so another command may follow.
	Problem string `json:"problem,omitempty"`
}

// filming reconstructs the solves of a recorded video.
type filming struct {
	film *analysis.Film
	size int
}

func (s Service) newFilming(query url.Values) (watcher, error) {
	options, err := s.filmOptions(query)
	if err != nil {
		return nil, err
	}
	return filming{analysis.New(options), options.Size}, nil
}

// filmOptions reads the cube at the start from "colors", or only its "size".
func (s Service) filmOptions(query url.Values) (analysis.Options, error) {
	options := analysis.Options{Size: sessionOf(query).Size, GuessView: true}
	options.Palette = s.Scan.Palette
	if colors := query.Get("colors"); colors != "" {
		state, err := StateOf(colors)
		options.Start, options.Size = colored.Cube{State: state, Scheme: colored.Western}, state.Size()
		return options, err
	}
	return options, CheckSize(options.Size)
}

func (f filming) see(ctx context.Context, frame *raster.Image, at time.Duration) (any, error) {
	return FilmReply{}, f.film.See(ctx, frame, at)
}

func (f filming) obey(ctx context.Context, command Command) (any, error) {
	solves, err := f.solves(ctx, command)
	if err != nil {
		return FilmReply{Problem: err.Error()}, ctx.Err()
	}
	answer, err := reply.Analyse(ctx, analysis.Reviewable(solves)...)
	return FilmReply{Analysis: &answer}, err
}

func (f filming) solves(ctx context.Context, command Command) ([]analysis.Solve, error) {
	if command.Key != "correct" {
		return f.film.Solves(ctx)
	}
	moves, err := cube.ParseMoves(command.Moves, f.size)
	if err != nil {
		return nil, err
	}
	return f.film.Correct(ctx, command.Solve, command.Move, moves)
}

func (filming) skip(string) any { return FilmReply{} }
func (filming) close()          {}
