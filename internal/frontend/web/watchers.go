package web

import (
	"context"
	"net/url"
	"time"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/api"
	"github.com/cubecoach/cubecoach/internal/coach"
	"github.com/cubecoach/cubecoach/internal/detect"
	"github.com/cubecoach/cubecoach/internal/detect/raster"
	"github.com/cubecoach/cubecoach/internal/fault"
	"github.com/cubecoach/cubecoach/internal/media/camera"
	"github.com/cubecoach/cubecoach/internal/pipeline"
	"github.com/cubecoach/cubecoach/internal/render/overlay"
	"github.com/cubecoach/cubecoach/internal/timer"
	"github.com/cubecoach/cubecoach/solve"
)

func (s *server) newWatcher(query url.Values) (watcher, error) {
	switch query.Get("watch") {
	case "", "coach":
		return s.newCoaching(query)
	case "scramble":
		state, err := api.StateOf(query.Get("colors"))
		if err != nil {
			return nil, err
		}
		return &refereeing{tracker: detect.NewTracker(state.Size()), judge: timer.NewScrambleCheck(state, s.Scan.Palette).See}, nil
	case "finish":
		size, err := sizeOf(query)
		if err != nil {
			return nil, err
		}
		return &refereeing{tracker: detect.NewTracker(size), judge: timer.NewFinishLine(size, s.Scan.Palette).See}, nil
	default:
		return nil, fault.New("request", "watch must be coach, scramble or finish")
	}
}

// coaching is the same pipeline as the window's, with the words left to the page.
type coaching struct{ pipeline *pipeline.Pipeline }

func (s *server) newCoaching(query url.Values) (watcher, error) {
	options := coach.Options{Scan: s.Scan, Solve: s.Solve}
	options.Solve.Method, options.Solve.Style = solve.Method(query.Get("method")), solve.Style(query.Get("style"))
	if colors := query.Get("colors"); colors != "" {
		state, err := api.StateOf(colors)
		if err != nil {
			return nil, err
		}
		options.From = &cube.Reading{State: state, Scheme: api.Scheme}
	}
	bare := overlay.Options{Mirror: s.Mirror, Bare: true}
	return coaching{pipeline.New(pipeline.Options{Coach: options, Overlay: bare, Live: true})}, nil
}

func (c coaching) see(ctx context.Context, frame *raster.Image, at time.Duration) (any, []byte, error) {
	const quality = 85
	event, err := c.pipeline.Step(ctx, frame, at)
	if err != nil {
		return nil, nil, err
	}
	shown, err := camera.EncodeFrame(c.pipeline.Picture(), quality)
	return event, shown, err
}

func (c coaching) skip(reason string) any { return c.pipeline.Skip(reason) }
func (c coaching) close()                 { c.pipeline.Close() }

// refereeing watches on the timer's behalf.
type refereeing struct {
	tracker *detect.Tracker
	judge   func([]detect.Face, time.Duration) timer.Verdict
	at      time.Duration
}

func (r *refereeing) see(_ context.Context, frame *raster.Image, at time.Duration) (any, []byte, error) {
	r.at = at
	return r.judge(r.tracker.Next(frame, at).Faces, at), nil, nil
}

func (r *refereeing) skip(string) any { return r.judge(nil, r.at) }
func (r *refereeing) close()          {}
