package api

import (
	"context"
	"net/url"
	"time"

	"github.com/cubecoach/cubecoach/internal/detect"
	"github.com/cubecoach/cubecoach/internal/detect/raster"
	"github.com/cubecoach/cubecoach/internal/fault"
	"github.com/cubecoach/cubecoach/internal/timer"
)

// checking compares a cube with the timer's scramble.
type checking struct {
	tracker *detect.Tracker
	check   *timer.ScrambleCheck
	verdict timer.Verdict
}

func (s Service) newScrambleCheck(query url.Values) (watcher, error) {
	state, err := StateOf(query.Get("colors"))
	if err != nil {
		return nil, err
	}
	check := timer.NewScrambleCheck(state, s.Scan.Palette)
	return &checking{detect.NewTracker(state.Size()), check, check.See(nil, 0)}, nil
}

func (c *checking) see(_ context.Context, frame *raster.Image, at time.Duration) (any, error) {
	c.verdict = c.check.See(c.tracker.Next(frame, at).Faces, at)
	return c.verdict, nil
}

func (c *checking) skip(string) any                            { return c.verdict }
func (c *checking) obey(context.Context, Command) (any, error) { return c.verdict, nil }
func (c *checking) close()                                     {}

// finishing follows a timed solve. Any command says that the clock has been stopped by hand.
type finishing struct{ *timer.FinishLine }

func (s Service) newFinishLine(query url.Values) (watcher, error) {
	options, err := s.filmOptions(query)
	if err != nil {
		return nil, err
	}
	return finishing{timer.NewFinishLine(options)}, nil
}

func (f finishing) see(ctx context.Context, frame *raster.Image, at time.Duration) (any, error) {
	return f.See(ctx, frame, at)
}

func (f finishing) obey(ctx context.Context, _ Command) (any, error) { return f.Reconstruct(ctx) }
func (f finishing) skip(string) any                                  { return f.Verdict() }
func (finishing) close()                                             {}

// drilling times one case of the trainer.
type drilling struct{ *timer.CaseClock }

func (s Service) newCaseClock(query url.Values) (watcher, error) {
	options, err := s.filmOptions(query)
	if err == nil && options.Start.State.Size() != 3 {
		err = fault.New("request", "a case needs the colors of a 3x3")
	}
	if err != nil {
		return nil, err
	}
	return drilling{timer.NewCaseClock(options.Start, options.Options)}, nil
}

func (d drilling) see(_ context.Context, frame *raster.Image, at time.Duration) (any, error) {
	return d.See(frame, at), nil
}

func (d drilling) obey(context.Context, Command) (any, error) { return d.CaseMarks, nil }
func (d drilling) skip(string) any                            { return d.CaseMarks }
func (drilling) close()                                       {}
