package coach

import (
	"slices"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/coach/plan"
	"github.com/cubecoach/cubecoach/internal/follow"
	"github.com/cubecoach/cubecoach/internal/words"
)

// advance takes the cube to be as guessed: it says what happened, and goes on from
// there. With excused, nobody is told that it was wrong.
func (in *instructor) advance(guess follow.Guess, excused bool) {
	c := in.coach
	halfway, asked := in.partWay(guess.State), len(in.asked) > 0 && slices.Equal(in.asked, in.turnAsked)
	change := in.accept(guess)
	if change.turned {
		in.count(change.unmade, change.made)
	}
	switch {
	case change.old == nil:
		in.replan(plan.Request{}, -1)
	case !change.turned && (in.reached(in.held) || asked && in.held == change.before.Apply(in.asked...)):
		in.proceed()
	case !change.turned:
		if asked && !halfway && !in.asked[0].IsRotation() {
			c.notify(words.NoticeRegrip)
		}
		in.replan(plan.Request{}, -1)
	case asked && in.setup.misset(in, change.before):
	case halfway:
		c.notify(words.NoticeHalfway)
		in.proceed()
	case in.reached(in.held) || change.old.Passes(in.held):
		in.remember(*change.old)
		c.view.Cue, c.view.Grade, c.view.Notice = CueConfirmed, Closer, ""
		if in.practising {
			c.notify(words.NoticePractised)
		}
		in.practising = false
		in.peek(!change.old.Reaches(in.held, len(in.turnAsked)))
		in.proceed()
	default:
		in.slipped(change, excused)
	}
}

func (in *instructor) slipped(change change, excused bool) {
	c := in.coach
	if !excused {
		c.notify(words.Slip(in.turnAsked, change.unmade, follow.Written(in.held.Size(), change.made), c.view.Viewpoint))
	}
	if !excused && !in.practising {
		in.score.slips++
		c.view.Cue = CueWrong
	}
	detour := in.plan.Moves.Length() - change.old.Moves.Length()
	regripped := slices.ContainsFunc(slices.Concat(change.unmade, change.made), cube.Move.IsRotation)
	in.replan(plan.Request{Quick: detour <= 1 && !regripped}, change.old.Moves.Length())
}

// replan holds the next instruction back until a search has tried to beat the plan.
func (in *instructor) replan(request plan.Request, remainingBefore int) {
	if in.reached(in.held) {
		in.proceed()
		return
	}
	in.search(request, remainingBefore)
	in.pause(words.PromptThinking)
}

func (in *instructor) planned() {
	switch {
	case in.purpose == watching:
		in.tutor.review()
	case in.coach.guide == nil && in.purpose == holding:
		in.proceed()
	}
}

// proceed asks for whatever comes next in the plan.
func (in *instructor) proceed() {
	c := in.coach
	if in.reached(in.held) {
		in.job, in.plan = nil, &plan.Plan{From: in.held, To: in.goal}
		c.view.Remaining = 0
		if in.explain(); in.purpose == watching {
			in.pause(words.PromptHoldStill)
		}
		in.check()
		return
	}
	if in.plan == nil {
		in.replan(plan.Request{}, -1)
		return
	}
	in.job, in.looks = nil, 0
	c.view.Remaining = in.plan.Moves.Length()
	if in.tutor != nil && in.tutor.takesOver() {
		return
	}
	if in.explain(); in.practising {
		in.announcePractice()
	} else {
		in.score.start(c.now)
	}
	next := in.plan.Next(new(in.contrast()))
	in.ask(turning, next, in.describe(next, in.held))
	in.lookAhead(next)
}
