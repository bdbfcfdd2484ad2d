package api

import (
	"context"
	"net/url"
	"time"

	"github.com/cubecoach/cubecoach/internal/detect"
	"github.com/cubecoach/cubecoach/internal/detect/raster"
	"github.com/cubecoach/cubecoach/internal/timer"
)

// refereeing watches on the timer's behalf.
type refereeing struct {
	tracker *detect.Tracker
	judge   func([]detect.Face, time.Duration) timer.Verdict
	verdict timer.Verdict
}

func (s Service) newScrambleCheck(query url.Values) (watcher, error) {
	state, err := StateOf(query.Get("colors"))
	if err != nil {
		return nil, err
	}
	return newRefereeing(state.Size(), timer.NewScrambleCheck(state, s.Scan.Palette).See), nil
}

func (s Service) newFinishLine(query url.Values) (watcher, error) {
	size := sessionOf(query).Size
	if err := CheckSize(size); err != nil {
		return nil, err
	}
	return newRefereeing(size, timer.NewFinishLine(size, s.Scan.Palette).See), nil
}

func newRefereeing(size int, judge func([]detect.Face, time.Duration) timer.Verdict) *refereeing {
	return &refereeing{detect.NewTracker(size), judge, judge(nil, 0)}
}

func (r *refereeing) see(_ context.Context, frame *raster.Image, at time.Duration) (any, error) {
	r.verdict = r.judge(r.tracker.Next(frame, at).Faces, at)
	return r.verdict, nil
}

func (r *refereeing) skip(string) any  { return r.verdict }
func (r *refereeing) obey(Command) any { return r.verdict }
func (r *refereeing) close()           {}
