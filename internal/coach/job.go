package coach

import (
	"context"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/assemble"
	"github.com/cubecoach/cubecoach/internal/coach/plan"
	"github.com/cubecoach/cubecoach/internal/words"
)

// Job is a search that the coach wants done: for a solution, or for the cube that
// a scan shows. The coach never searches by itself, so that the caller can keep
// the video moving.
type Job struct {
	// assembly is set for a scan's job, and the rest for a solver's.
	assembly *assemble.Job

	request plan.Request
	// lead is the instruction on show, when the search starts after it.
	lead cube.Moves
	// remainingBefore is the count of turns to grade the answer against, or -1.
	remainingBefore int
	handedOut       bool

	plan plan.Plan
	err  error
}

// Job returns the search that the coach is waiting for, once, or nil. Run it and
// pass it to Deliver. A new job makes any earlier one of its kind worthless.
func (c *Coach) Job() *Job {
	if c.guide != nil {
		if assembly := c.guide.Job(); assembly != nil {
			return &Job{assembly: assembly}
		}
	}
	if c.instructor == nil || c.instructor.job == nil || c.instructor.job.handedOut {
		return nil
	}
	c.instructor.job.handedOut = true
	return c.instructor.job
}

// Assembles tells the two kinds of job apart. One of each may be wanted at once.
func (j *Job) Assembles() bool { return j.assembly != nil }

// Run does the search. It may be called on any goroutine.
func (j *Job) Run(ctx context.Context) {
	if j.Assembles() {
		j.assembly.Run(ctx)
		return
	}
	j.plan, j.err = plan.Search(ctx, j.request)
}

// Deliver hands back a job that has been run; View then shows its effect. A job
// that has been overtaken is ignored. The error is the solver's, and means that
// this cube cannot be coached with these options.
func (c *Coach) Deliver(job *Job) error {
	if job.Assembles() && c.guide != nil {
		c.scanned(c.guide.Deliver(job.assembly))
		return nil
	}
	f := c.instructor
	if f == nil || job != f.job {
		return nil
	}
	f.job = nil
	switch {
	case job.err != nil:
		return job.err
	case job.lead != nil:
		led := job.plan.Led(job.lead)
		f.plan, c.view.Remaining = &led, led.Moves.Length()
		return nil
	}
	f.plan = &job.plan
	if job.remainingBefore >= 0 {
		c.view.Grade = grade(job.remainingBefore, job.plan.Moves.Length())
	}
	if c.guide == nil && f.purpose == holding {
		f.proceed()
	}
	return nil
}

// waiting reports whether the next instruction hangs on a search.
func (f *instructor) waiting() bool { return f.job != nil && f.job.lead == nil }

// replan holds the next instruction back until a search has tried to beat the plan.
func (f *instructor) replan(request plan.Request, remainingBefore int) {
	if f.held.IsSolved() {
		if remainingBefore >= 0 {
			f.coach.view.Grade = Closer
		}
		f.proceed()
		return
	}
	request.From, request.Rival = f.held, f.plan
	f.order(request).remainingBefore = remainingBefore
	if f.plan != nil {
		f.coach.view.Remaining = f.plan.Moves.Length()
	}
	if f.coach.options.Watch {
		f.pause(words.PromptWatching)
	} else {
		f.pause(words.PromptThinking)
	}
}

// lookAhead re-solves from the end of the instruction while the person carries it
// out, so that a shorter way never changes an arrow that is already on show.
func (f *instructor) lookAhead(next cube.Moves) {
	if f.held.Size() != 3 || plan.Teaches(f.coach.options.Solve) || len(f.plan.Moves) <= len(next)+1 {
		return
	}
	rest := f.plan.After(next)
	f.order(plan.Request{From: rest.From, Rival: &rest, Quick: true}).lead = next
}

func (f *instructor) order(request plan.Request) *Job {
	request.Options, request.Contrast, request.Unwatched = f.coach.options.Solve, f.contrast, f.coach.options.Watch
	request.Options.Colors = f.scheme.Letters()
	f.job = &Job{request: request}
	return f.job
}
