package analysis

import (
	"context"
	"time"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/follow"
	"github.com/cubecoach/cubecoach/internal/follow/filter"
	"github.com/cubecoach/cubecoach/internal/model/colored"
)

// direction turns a video's time into a pass's own, and back.
type direction func(time.Duration) time.Duration

func forwards(at time.Duration) time.Duration { return at }

func backwardsFrom(end time.Duration) direction {
	return func(at time.Duration) time.Duration { return end - at }
}

// pass enters in a graph what one run of a follower believes.
type pass struct {
	graph   *filter.Graph
	size    int
	clock   direction
	entered map[*filter.Trail]bool
}

func newPass(graph *filter.Graph, size int, clock direction) *pass {
	return &pass{graph, size, clock, map[*filter.Trail]bool{nil: true}}
}

// note enters the likeliest candidates after a frame, and the states that led to them.
func (p *pass) note(f *filter.Filter, at time.Duration) {
	const rivals, reach = 4, 3.0
	candidates := f.Candidates()
	for i := 0; i < min(rivals, len(candidates)) && candidates[i].Cost < reach; i++ {
		colors, until := candidates[i].Colors, at
		if !legal(p.size, &candidates[i]) {
			continue
		}
		for trail := candidates[i].Trail; !p.entered[trail]; trail = trail.Before() {
			p.entered[trail] = true
			p.graph.Add(&colors, p.clock(trail.At), until)
			colors, until = colors.From(filter.Sources(p.size, trail.Move.Inverse())), p.clock(trail.At)
		}
		p.graph.Add(&colors, until, until)
	}
	if leader := &candidates[0]; confirms(leader.Sighting, &leader.Colors) && legal(p.size, leader) {
		p.graph.AddEntry(&leader.Colors, leader.Sighting, at)
	}
}

// legal leaves out the cubes that a follower has given a twisted or swapped piece.
func legal(size int, c *filter.Candidate) bool {
	for at := range 6 * size * size {
		if c.Altered(at) {
			return follow.StateOf(size, &c.Colors).Check() == nil
		}
	}
	return true
}

// replay follows the frames from one index to another, either way, from a cube that the first of them shows.
func (t *take) replay(ctx context.Context, state cube.State, from, to, width int) error {
	clock, step := direction(forwards), 1
	if to < from {
		clock, step = backwardsFrom(t.records[from].At+time.Second), -1
	}
	follower := follow.New(colored.Cube{State: state, Scheme: t.options.Start.Scheme}, t.options.Options)
	follower.Filter().Widen(width)
	p := newPass(t.graph, t.size, clock)
	for i := from; i != to+step && ctx.Err() == nil; i += step {
		r := &t.records[i]
		follower.Replay(r, clock(r.At), &t.contrast)
		p.note(follower.Filter(), r.At)
	}
	return ctx.Err()
}
