package coach

import (
	"time"

	"github.com/cubecoach/cubecoach/internal/coach/plan"
	"github.com/cubecoach/cubecoach/internal/follow"
	"github.com/cubecoach/cubecoach/internal/words"
)

// spectator gives no instructions. It names and grades the turns of someone who solves on their own.
type spectator struct {
	*attempt
	finished bool
	seenAt   time.Duration
}

// maxShownMoves is how many of the latest moves a view lists.
const maxShownMoves = 32

func (s *spectator) step(e follow.Estimate) {
	c := s.coach
	if e.Seen {
		s.seenAt = c.now
	} else if c.now-s.seenAt > confusedTime {
		c.view.Advice = c.unseenAdvice()
	}
	c.view.Fault = s.sureFault(e)
	switch {
	case e.Unsure && s.reached(e.State):
		// Whatever this cube is, it does not look solved.
		if s.finished {
			s.reopen()
		}
		s.finished, c.view.Colors = false, ""
	case e.Seen && (e.State != s.held || !s.accepted) && !e.Lost:
		s.follow(e.Guess)
	case s.accepted:
		s.show(s.held)
	}
	switch {
	case s.finished || len(c.view.Next) > 0:
	case e.Lost:
		c.instruct(nil, phrase{written: words.PromptShowAllSides})
	case c.view.Fault != nil:
		c.instruct(nil, phrase{written: c.view.Fault.Message})
	case s.proved(e):
		s.finished = true
		s.celebrate()
	case !s.accepted:
	case s.reached(s.held):
		c.instruct(nil, phrase{written: words.PromptLooksReached(c.view.Goal)})
	default:
		c.instruct(nil, phrase{written: words.PromptWatching})
	}
}

func (s *spectator) follow(guess follow.Guess) {
	c := s.coach
	if s.finished && !s.reached(guess.State) {
		s.finished = false
		s.reopen()
	}
	change := s.accept(guess)
	if len(c.view.Next) > 0 { // a hint is for the cube as it was held
		c.instruct(nil, phrase{written: words.PromptWatching})
	}
	if !s.finished {
		s.list()
	}
	remainingBefore := -1
	if change.old != nil {
		remainingBefore = change.old.Moves.Length()
	}
	switch {
	case s.reached(s.held):
		s.job, s.plan, c.view.Remaining = nil, &plan.Plan{From: s.held, To: s.goal}, 0
		if change.turned {
			c.view.Grade = Closer
		}
	case s.held.Check() != nil:
		s.job, s.plan = nil, nil
	case change.turned || s.plan == nil || s.job != nil:
		s.search(plan.Request{Quick: s.plan != nil, Unwatched: true}, remainingBefore)
	}
}

// list names the moves so far.
func (s *spectator) list() {
	view, named := &s.coach.view, s.replay()
	s.score.turns, view.Moves = 0, nil
	for i, e := range named {
		if !e.Move.IsRotation() {
			s.score.turns++
		}
		if i >= len(named)-maxShownMoves {
			view.Moves = append(view.Moves, Made(e))
		}
	}
	view.Made = s.score.turns
}

func (s *spectator) planned() { s.coach.view.Remaining = s.plan.Moves.Length() }

func (s *spectator) press(key Key) {
	if key == KeyHint && s.plan != nil && s.job == nil && len(s.plan.Moves) > 0 {
		next := s.plan.Moves[:1]
		s.coach.instruct(next, s.describe(next, s.held))
	}
}
