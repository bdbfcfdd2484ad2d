package api

import (
	"cmp"
	"context"
	"encoding/json"
	"image"
	"net/url"
	"time"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/assemble"
	"github.com/cubecoach/cubecoach/internal/coach"
	"github.com/cubecoach/cubecoach/internal/detect/raster"
	"github.com/cubecoach/cubecoach/internal/fault"
	"github.com/cubecoach/cubecoach/internal/model/colored"
	"github.com/cubecoach/cubecoach/internal/model/viewpoint"
	"github.com/cubecoach/cubecoach/internal/pipeline"
	"github.com/cubecoach/cubecoach/internal/render/overlay"
	"github.com/cubecoach/cubecoach/internal/words"
	"github.com/cubecoach/cubecoach/solve"
)

// longestGap is the time between frames past which the video counts as paused,
// as it is while the person looks at another part of the page.
const longestGap = 3 * time.Second

// CoachReply answers a frame or a command.
type CoachReply struct {
	pipeline.Event
	// Overlay comes with each frame that could be read.
	Overlay *pipeline.Drawing `json:"overlay,omitempty"`
}

// coaching is the same pipeline as the window's, with the video and the words left to the page.
type coaching struct {
	pipeline *pipeline.Pipeline
	latest   *time.Duration
}

func (s Service) newCoaching(query url.Values) (watcher, error) {
	options, err := s.coachOptions(query)
	if err != nil {
		return nil, err
	}
	bare := overlay.Options{Mirror: s.Mirror && options.Scan.Viewpoint == viewpoint.Facing, Bare: true}
	return &coaching{pipeline: pipeline.New(pipeline.Options{Coach: options, Overlay: bare, Live: !s.Repeatable})}, nil
}

func (s Service) coachOptions(query url.Values) (coach.Options, error) {
	options := coach.Options{Scan: s.Scan, Solve: s.Solve, Watch: query.Get("mode") == "watch"}
	options.Solve.Method, options.Solve.Style = solve.Method(query.Get("method")), solve.Style(query.Get("style"))
	options.Learn, options.Practised = query.Get("mode") == "learn", query.Get("practised") == "yes"
	if options.Learn && options.Solve.Method != solve.CFOP {
		options.Solve.Method = solve.Beginner
	}
	if known := query.Get("known"); known != "" && json.Unmarshal([]byte(known), &options.Known) != nil {
		return options, fault.New("request", "known must be the JSON that an event gave")
	}
	if colors := query.Get("to"); colors != "" {
		state, err := StateOf(colors)
		if err != nil {
			return options, err
		}
		options.To, options.Learn = coach.Like(cmp.Or(query.Get("goal"), words.GoalAsked), colored.Cube{State: state, Scheme: colored.Western}), false
	}
	switch query.Get("view") {
	case "":
	case "facing":
		options.Scan.Viewpoint = viewpoint.Facing
	case "shared":
		options.Scan.Viewpoint = viewpoint.Shared
	default:
		return options, fault.New("request", "view must be facing or shared")
	}
	if query.Get("mirrored") == "yes" {
		options.Scan.Mirrored = assemble.MirrorYes
	}
	if colors := query.Get("colors"); colors != "" {
		state, err := StateOf(colors)
		if err != nil {
			return options, err
		}
		options.From = &cube.Reading{State: state, Scheme: Scheme}
	}
	return options, nil
}

func (c *coaching) see(ctx context.Context, frame *raster.Image, at time.Duration) (any, error) {
	if c.latest != nil && at-*c.latest > longestGap {
		c.pipeline.Pause("the page sent no frames")
	}
	c.latest = &at
	event, err := c.pipeline.Step(ctx, frame, at)
	if err != nil {
		return nil, err
	}
	return CoachReply{event, new(c.pipeline.Drawing(image.Pt(frame.Width, frame.Height)))}, nil
}

func (c *coaching) obey(_ context.Context, command Command) (any, error) {
	if command.Sticker != nil {
		c.pipeline.Select(*command.Sticker)
		defer c.pipeline.Select(-1)
	}
	c.pipeline.Press(coach.Key(command.Key))
	return CoachReply{Event: c.pipeline.Current()}, nil
}

func (c *coaching) skip(reason string) any { return CoachReply{Event: c.pipeline.Skip(reason)} }
func (c *coaching) close()                 { c.pipeline.Close() }
