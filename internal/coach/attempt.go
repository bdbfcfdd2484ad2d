package coach

import (
	"slices"
	"time"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/coach/plan"
	"github.com/cubecoach/cubecoach/internal/follow"
	"github.com/cubecoach/cubecoach/internal/follow/filter"
	"github.com/cubecoach/cubecoach/internal/model/colored"
	"github.com/cubecoach/cubecoach/internal/model/grip"
	"github.com/cubecoach/cubecoach/internal/model/twizzle"
	"github.com/cubecoach/cubecoach/internal/words"
)

// role is what the coach does with the follower's estimates: it leads, or it watches.
type role interface {
	// step acts on one frame's estimate.
	step(e follow.Estimate)
	// planned acts on a plan that has just been found.
	planned()
	press(key Key)
}

// attempt is one cube on its way to a goal: what every role keeps of it.
type attempt struct {
	coach    *Coach
	follower *follow.Follower
	scheme   colored.Scheme
	mirrored bool
	// goal is zero for a solved cube, and unreachable says why this cube has none.
	goal        cube.State
	unreachable error

	// held is the cube as last accepted, and trail the moves that led to it.
	held     cube.State
	trail    *filter.Trail
	accepted bool
	plan     *plan.Plan
	job      *Job
	score    score
	// hurried says that the person has run ahead in the algorithm in hand.
	hurried bool
}

// score is the story of one solve.
type score struct {
	started, lastTurn time.Duration
	underWay          bool
	turns, slips      int
	// from is where the replay starts.
	from *filter.Trail
}

// slipRate starts at a beginner's one turn in ten, and learns from this person.
func (s score) slipRate() float64 { return (float64(s.slips) + 1) / float64(s.turns+10) }

func (s *score) start(now time.Duration) {
	if !s.underWay {
		s.underWay, s.started, s.lastTurn = true, now, now
	}
}

func (a *attempt) colored() colored.Cube { return colored.Cube{State: a.held, Scheme: a.scheme} }

func (a *attempt) show(state cube.State) {
	a.coach.view.Colors = a.scheme.Spell(state)
	a.coach.view.Net = a.coach.view.Colors
}

// describe puts moves into words for the holder of a state.
func (a *attempt) describe(moves cube.Moves, state cube.State) (say phrase) {
	say.written, say.spoken = words.Instruction(moves, colored.Cube{State: state, Scheme: a.scheme}, a.coach.view.Viewpoint)
	return say
}

// change is how a newly accepted cube came from the one before.
type change struct {
	before cube.State
	// unmade are the moves that turn out not to have been made, and made those in their place.
	unmade, made cube.Moves
	// turned is false for a mere regrip, and first is set for the cube's first acceptance.
	turned, first bool
	// old is the plan before, and nil if moves alone do not account for the change.
	old *plan.Plan
}

// accept takes the cube to be as guessed, and mends the plan to start there.
func (a *attempt) accept(guess follow.Guess) change {
	unmade, made := guess.Trail.Since(a.trail)
	c := change{before: a.held, unmade: filter.Moves(unmade), made: filter.Moves(made), first: !a.accepted}
	a.held, a.trail, a.accepted = guess.State, guess.Trail, true
	c.turned = !grip.Same(c.before, a.held)
	a.show(a.held)
	if c.first && !c.turned {
		a.score.from = a.trail
	}
	if c.turned {
		a.score.start(a.coach.now)
		a.score.lastTurn = a.coach.now
	}
	moved := slices.Concat(c.unmade.Inverse(), c.made)
	if c.old, a.plan = a.plan, nil; c.old != nil && c.before.Apply(moved...) == a.held {
		a.plan = new(c.old.After(moved))
	} else {
		c.old = nil
	}
	return c
}

// count keeps the number of turns made.
func (a *attempt) count(unmade, made cube.Moves) {
	length := func(moves cube.Moves) int { return moves.Simplified().Length() }
	a.score.turns = max(0, a.score.turns+length(made)-length(unmade))
	a.coach.view.Made = a.score.turns
}

// replay lists the moves of this solve, as a cuber would write them.
func (a *attempt) replay() []follow.Event {
	_, made := a.trail.Since(a.score.from)
	return follow.Name(a.held.Size(), made)
}

// celebrate says that the cube has come to its goal.
func (a *attempt) celebrate() {
	c := a.coach
	c.instruct(nil, phrase{written: words.PromptReached(c.view.Goal)})
	c.view.Phase, c.view.Cue, c.view.Notice, c.view.Advice, c.view.Remaining = Solved, CueSolved, "", words.Advice{}, 0
	c.view.Summary = &Summary{Time: a.score.lastTurn - a.score.started, Turns: a.score.turns, Slips: a.score.slips}
	if a.held.IsSolved() { // a link sets its cube up by undoing the moves
		moves := filter.Moves(a.replay()).Simplified()
		c.view.Summary.Replay = twizzle.Link(a.colored().Apply(moves.Inverse()...), moves)
	}
}

// reopen starts the next solve's score.
func (a *attempt) reopen() {
	view := &a.coach.view
	a.score = score{from: a.trail}
	view.Phase, view.Summary, view.Made, view.Grade, view.Moves = Solving, nil, 0, "", nil
}

// proved reports whether the views leave no doubt that the cube is the goal.
func (a *attempt) proved(e follow.Estimate) bool {
	return a.reached(e.State) && a.follower.Proved()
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
