package coach

import (
	"slices"
	"time"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/coach/plan"
	"github.com/cubecoach/cubecoach/internal/follow/belief"
	"github.com/cubecoach/cubecoach/internal/model/grip"
	"github.com/cubecoach/cubecoach/internal/words"
)

// score is the story of one solve.
type score struct {
	started      time.Duration
	lastTurn     time.Duration
	underWay     bool
	turns, slips int
	// troubled is set once the coach has lost the cube, and makes it check more.
	troubled bool
	// from is where the replay starts.
	from *belief.Trail
}

// slipRate starts at a beginner's one turn in ten, and learns from this person.
func (s score) slipRate() float64 { return (float64(s.slips) + 1) / float64(s.turns+10) }

// accept takes the cube to be as guessed: it says what happened, and mends the plan.
func (f *instructor) accept(guess belief.Guess) {
	c := f.coach
	unmade, made := guess.Trail.Since(f.trail)
	moved := slices.Concat(unmade.Inverse(), made)
	before, first := f.held, !f.accepted
	halfway := f.partWay(guess.State)
	f.held, f.trail, f.accepted = guess.State, guess.Trail, true
	f.show(f.held)
	if first {
		f.score.from = f.trail
	}
	turned := !grip.Same(before, f.held)
	if turned {
		f.count(unmade, made)
	}
	if f.plan == nil {
		f.replan(plan.Request{}, -1)
		return
	}

	old := *f.plan
	mended := old.After(moved)
	f.plan = &mended
	detour := mended.Moves.Length() - old.Moves.Length()
	switch {
	case c.options.Watch && turned:
		f.replan(plan.Request{Quick: true}, old.Moves.Length())
	case !turned && (c.options.Watch || f.held.IsSolved() || f.purpose == turning && f.held == before.Apply(f.asked...)):
		f.proceed()
	case !turned:
		if f.purpose == turning && !halfway && !f.asked[0].IsRotation() {
			c.notify(words.NoticeRegrip)
		}
		f.replan(plan.Request{}, -1)
	case halfway:
		c.notify(words.NoticeHalfway)
		f.proceed()
	case f.held.IsSolved() || old.Passes(f.held):
		f.remember(old)
		c.view.Cue, c.view.Grade, c.view.Notice = CueConfirmed, Closer, ""
		f.proceed()
	default:
		f.score.slips++
		c.view.Cue = CueWrong
		c.notify(words.Slip(f.asked, unmade, made, c.options.Scan.Viewpoint))
		f.replan(plan.Request{Detour: detour, Quick: detour <= 1 && !slices.ContainsFunc(moved, cube.Move.IsRotation)}, old.Moves.Length())
	}
}

func (f *instructor) count(unmade, made cube.Moves) {
	c := f.coach
	if f.purpose == finished { // someone being watched has begun again
		f.score, f.purpose = score{from: f.score.from}, holding
		c.view.Phase, c.view.Summary = Solving, nil
	}
	f.start()
	f.score.turns = max(0, f.score.turns+made.Simplified().Length()-unmade.Simplified().Length())
	f.score.lastTurn, f.solidFaces, f.latest = max(f.score.lastTurn, f.trail.At()), [6]bool{}, nil
	if last := len(made) - 1; last >= 0 && !made[last].IsRotation() {
		f.latest = made[last:]
	}
	c.view.Made = f.score.turns
}

func (f *instructor) start() {
	if !f.score.underWay {
		f.score.underWay, f.score.started, f.score.lastTurn = true, f.coach.now, f.coach.now
	}
}

// proceed asks for whatever comes next in the plan.
func (f *instructor) proceed() {
	c := f.coach
	if f.held.IsSolved() {
		f.job, f.plan = nil, &plan.Plan{From: f.held}
		c.view.Remaining, c.view.Stage, c.view.Why = 0, "", ""
		f.check()
		return
	}
	if f.plan == nil {
		f.replan(plan.Request{}, -1)
		return
	}
	f.job = nil
	c.view.Remaining = f.plan.Moves.Length()
	c.view.Stage, c.view.Why = f.plan.Stage()
	if c.options.Watch {
		f.ask(holding, nil, words.PromptWatching)
		return
	}
	f.start()
	next := f.plan.Next(&f.contrast)
	f.ask(turning, next, words.Describe(next, f.coach.options.Scan.Viewpoint))
	f.lookAhead(next)
}

func grade(before, after int) Grade {
	switch {
	case after < before:
		return Closer
	case after > before:
		return Farther
	default:
		return Level
	}
}
