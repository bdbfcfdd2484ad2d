package assemble

import (
	"context"
	"math"
	"slices"
	"time"

	"github.com/cubecoach/cubecoach/calibrate"
	"github.com/cubecoach/cubecoach/internal/assemble/arrange"
)

// Job is an assembly that a Guide wants done. It can take most of a second, so
// the guide leaves it to the caller, who can keep the video moving.
type Job struct {
	evidence  evidence // a copy, so that the guide may go on meanwhile
	ordered   time.Duration
	handedOut bool

	// layout is the best placing of the captures, and whole is set if they make a cube.
	layout *arrange.Layout
	whole  *estimate
}

// Job returns the assembly that the guide is waiting for, once, or nil. Run it
// and pass it to Deliver.
func (g *Guide) Job() *Job {
	if g.job == nil || g.job.handedOut {
		return nil
	}
	g.job.handedOut = true
	return g.job
}

// Run does the assembly. It may be called on any goroutine. If ctx ends first,
// Deliver orders the job again.
func (j *Job) Run(ctx context.Context) {
	models := j.evidence.fit(false)
	if j.layout = j.evidence.bestLayout(ctx, models[0], math.Inf(1)); j.layout != nil {
		j.whole = j.wholeCube(ctx, models)
	}
	if ctx.Err() != nil {
		j.layout, j.whole = nil, nil
	}
}

// Deliver hands back a job that has been run, and returns the status that it
// leads to. A job that has been overtaken is ignored.
func (g *Guide) Deliver(job *Job) Status {
	g.status.Snapped = false
	switch {
	case job != g.job:
	case job.layout == nil:
		g.order()
	default:
		g.job = nil
		g.decide(job)
	}
	return g.status
}

// order asks for all the captures to be weighed afresh.
func (g *Guide) order() {
	g.job = &Job{evidence: g.evidence, ordered: g.now}
	g.job.evidence.captures = slices.Clone(g.evidence.captures)
}

// wholeCube returns an estimate, or nil if the captures are better explained with a face still to come.
func (j *Job) wholeCube(ctx context.Context, models []calibrate.Model) *estimate {
	e := &j.evidence
	if e.squareViews() < 6 {
		return nil
	}
	limit := j.layout.Bound + partialMargin
	if j.layout.Faces() == 6 {
		limit += maxConstraintCost[e.Size]
	}
	est := e.estimate(ctx, models, limit)
	if est == nil || !est.plausible() {
		return nil
	}
	if partial, _ := e.betterPartial(ctx, est, models[0]); partial != nil {
		return nil
	}
	return est
}
