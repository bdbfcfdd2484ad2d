package coach

import (
	"cmp"
	"math"
	"time"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/coach/plan"
	"github.com/cubecoach/cubecoach/internal/follow"
	"github.com/cubecoach/cubecoach/internal/model/grip"
	"github.com/cubecoach/cubecoach/internal/words"
)

// purpose is what an instruction is for.
type purpose int

const (
	holding  purpose = iota // nothing is asked
	turning                 // the plan's next moves
	looking                 // a view that settles a doubt
	checking                // a view that confirms the finish
	watching                // a learner who works alone
	mending                 // a piece to be put right
	finished
	scrambling // the solved cube has been turned again
)

// How long a cube must rest before it is believed. None of these times moves the solution on: only a view does.
const (
	obeyedTime  = 90 * time.Millisecond
	slipTime    = 250 * time.Millisecond
	regripTime  = 400 * time.Millisecond
	halfwayTime = 1300 * time.Millisecond // people pause in the middle of an instruction
	// restlessTime is how much longer hands that never keep still are given instead.
	restlessTime = 2000 * time.Millisecond
	// A cube that is unseen for absenceTime has been away, and takes returnTime to come wholly into view.
	absenceTime, returnTime = 600 * time.Millisecond, 350 * time.Millisecond
	// stallTime is the longest that a cube is in view with nothing asked.
	stallTime = 7 * time.Second
	// helpTime is how long an instruction stands before help is offered.
	helpTime = 16 * time.Second
)

// A layer up to squareTwist out of line has finished its turn, and one up to crookedTwist
// has if it stays there. Both are in quarter turns.
const squareTwist, crookedTwist = 0.08, 0.27

// instructor tells a person what to do with the cube that a follower reports.
type instructor struct {
	*attempt
	purpose purpose
	// asked is the instruction on show, given at askedAt for the cube askedOf.
	asked   cube.Moves
	askedOf cube.State
	askedAt time.Duration
	// turnAsked is the latest instruction that came from the plan.
	turnAsked cube.Moves
	// practising is set until the first turn has been made, for which nobody is blamed.
	practising bool
	earlier    []plan.Plan // for the back key
	setup      setupCheck
	// tutor is nil unless the person is learning.
	tutor *tutor
	doubt

	// latest is the follower's last estimate, whose state has stood since stableAt.
	latest   follow.Estimate
	stableAt time.Duration
}

func newInstructor(a *attempt, practice bool) *instructor {
	now := a.coach.now
	in := &instructor{attempt: a, practising: practice, stableAt: now, doubt: doubt{seenAt: now, returnedAt: now - returnTime, understoodAt: now}}
	if a.coach.options.Learn {
		in.tutor = &tutor{instructor: in}
	}
	in.expect(holding, nil)
	return in
}

func (in *instructor) step(e follow.Estimate) {
	c := in.coach
	if e.State != in.latest.State || !e.Seen {
		in.stableAt = c.now
	}
	in.latest = e
	switch {
	case in.purpose >= finished:
		in.awaitScramble(e)
	case in.purpose == watching:
		in.tutor.watch(e)
	case !e.Seen:
		in.onUnseen()
	default:
		in.onSeen(e)
	}
	if len(c.view.Next) > 0 && c.view.Notice == "" && c.now-in.askedAt > helpTime && c.guide == nil {
		c.notify(words.NoticeHelp)
	}
}

func (in *instructor) onSeen(e follow.Estimate) {
	c := in.coach
	if c.now-in.seenAt > absenceTime {
		in.understoodAt, in.returnedAt = c.now, c.now
	}
	in.seenAt = c.now
	switch {
	case e.Lost:
		in.lose()
	case !e.Explained || !in.settled(e):
		in.onUnclear(e)
	case c.guide != nil && !in.foundAgain(e):
	case !in.sure(e):
		in.onDoubt(e)
	case in.farFetched(e) && !in.foundAgain(e):
		in.askForView(e)
	default:
		in.understand(e)
	}
	if len(c.view.Next) == 0 && c.guide == nil && in.purpose < watching && !in.waiting() && c.now-max(in.askedAt, in.returnedAt) > stallTime {
		in.askForView(e) // whatever is in the way, another side may be free of it
	}
}

// rested reports whether the cube has kept still for a while.
func (in *instructor) rested(while time.Duration) bool {
	return in.latest.Resting >= while || in.coach.now-max(in.stableAt, in.understoodAt) >= while+restlessTime
}

// settled reports whether the cube has come to where it is going. One that has done
// as asked is believed at once, and any other may be on its way somewhere else.
func (in *instructor) settled(e follow.Estimate) bool {
	const maxRoll = 0.4 // radians; any more, and the front may be in mid-turn
	twist, obeyed := math.Abs(e.Twist.Quarters), e.State == in.held.Apply(in.asked...)
	switch {
	case twist > crookedTwist || in.coach.now-in.returnedAt < returnTime || !obeyed && in.slantedRegrip(e):
		return false
	case e.State == in.held && in.accepted:
		return true
	case !e.InLine() || math.Abs(e.Roll) > maxRoll || !obeyed && in.partWay(e.State):
		return in.rested(halfwayTime)
	case obeyed && len(in.asked) > 0 && twist <= squareTwist && !in.asked[len(in.asked)-1].IsRotation():
		return e.Resting > 0 || in.rested(obeyedTime) // a layer may be passing through
	case obeyed:
		return in.rested(obeyedTime)
	case grip.Same(e.State, in.held):
		return in.rested(regripTime)
	default:
		return in.rested(slipTime)
	}
}

// slantedRegrip reports whether the cube seems to have changed grip, but is held so
// far round that the person may well think of it as before.
func (in *instructor) slantedRegrip(e follow.Estimate) bool {
	return e.Frontality < squareFrontality && (grip.Same(e.State, in.held.Apply(in.asked...)) || e.State != in.held && grip.Same(e.State, in.held))
}

// understand acts on a cube that the follower is sure of.
func (in *instructor) understand(e follow.Estimate) {
	c := in.coach
	in.understoodAt, in.refound = c.now, cube.State{}
	searching := c.guide != nil
	if searching {
		c.endSearch()
		in.show(in.held)
		c.notify(words.NoticeFound)
	}
	if c.view.Fault = in.sureFault(e); e.Fault != nil {
		in.mend(e)
		return
	}
	switch {
	case e.State != in.held || !in.accepted:
		in.advance(e.Guess, searching || in.purpose == mending)
	case in.reached(in.held):
		in.check()
	case searching || in.purpose != turning && !in.waiting():
		in.proceed()
	case in.purpose == turning && in.askedAt < in.returnedAt && in.rested(regripTime) && !in.mayHaveObeyed(e):
		in.proceed() // it has come back as it went, so the instruction is news again
	default:
		in.watchForHiddenTurn(e)
	}
}

// partWay reports whether the cube is in the middle of the instruction.
func (in *instructor) partWay(state cube.State) bool {
	at := in.held
	for i, m := range in.asked {
		if quarter := m; m.Quarters == 2 {
			quarter.Quarters = 1
			if state == at.Apply(quarter) || state == at.Apply(quarter.Inverse()) {
				return true
			}
		}
		if at = at.Apply(m); state == at && i < len(in.asked)-1 {
			return true
		}
	}
	return false
}

// ask gives an instruction.
func (in *instructor) ask(why purpose, moves cube.Moves, say phrase) {
	in.coach.instruct(moves, say)
	in.expect(why, moves)
}

// expect tells the follower what has been asked.
func (in *instructor) expect(why purpose, moves cube.Moves) {
	script := follow.Script{Asked: moves, SlipRate: in.score.slipRate()}
	if in.askedOf == in.held {
		script.Withdrawn = in.asked
	}
	if why == turning {
		script.Ahead = in.plan.Ahead(len(moves))
	}
	if in.follower.Expect(script); why == turning {
		in.turnAsked = moves
	}
	in.purpose, in.asked, in.askedOf, in.askedAt = why, moves, cmp.Or(in.latest.State, in.held), in.coach.now
}

// pause takes the instruction down for a moment, without a new step.
func (in *instructor) pause(prompt string) {
	view := &in.coach.view
	view.Next, view.Prompt, view.Spoken, view.Transient = nil, prompt, "", true
	in.expect(holding, nil)
}
