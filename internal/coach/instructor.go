package coach

import (
	"slices"
	"time"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/coach/plan"
	"github.com/cubecoach/cubecoach/internal/detect"
	"github.com/cubecoach/cubecoach/internal/follow"
	"github.com/cubecoach/cubecoach/internal/follow/belief"
	"github.com/cubecoach/cubecoach/internal/model/colored"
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
	finished
)

// When to act. None of these times moves the solution on: only a view does.
const (
	// sureChance is how likely a cube must be before a turn is asked for.
	sureChance = 0.7
	// watchChance is the same when only watching, where a mistake costs nothing.
	watchChance = 0.45
	// sureLost is the most that may be left over for the cube being none of the guesses.
	sureLost = 1e-6

	slipTime     = 120 * time.Millisecond
	regripTime   = 400 * time.Millisecond
	restlessTime = 400 * time.Millisecond
	halfwayTime  = 1200 * time.Millisecond // people pause in the middle of an instruction
	doubtTime    = 800 * time.Millisecond
	confusedTime = 1500 * time.Millisecond
	missingTime  = 2500 * time.Millisecond
	hopelessTime = 4500 * time.Millisecond

	maxLooks = 4
)

// instructor tells a person what to do with the cube that a follower reports,
// from the end of its scan until it is solved.
type instructor struct {
	coach    *Coach
	follower *follow.Follower
	scheme   colored.Scheme
	contrast plan.Contrast

	// held is the cube as last accepted, and trail the moves that led to it.
	held     cube.State
	trail    *belief.Trail
	accepted bool
	plan     *plan.Plan
	job      *Job
	earlier  []plan.Plan // for the back key

	purpose   purpose
	asked     cube.Moves
	askedView int // the belief's count of views when it was asked
	askedAt   time.Duration
	latest    cube.Moves

	seenAt, understoodAt time.Duration
	looks                int
	solidFaces           [6]bool // by colour, since the last turn
	score                score
}

func newInstructor(c *Coach, held colored.Cube, follower *follow.Follower) *instructor {
	return &instructor{
		coach: c, follower: follower, held: held.State, scheme: held.Scheme, seenAt: c.now, understoodAt: c.now,
		contrast: plan.Contrast{Viewpoint: c.view.Viewpoint, Colors: follower.Contrast()},
	}
}

// front is the side toward the camera.
func (f *instructor) front() cube.Face { return f.coach.view.Viewpoint.Front() }

// believe starts afresh from a cube as it is held.
func (f *instructor) believe(state cube.State) {
	f.held = state
	f.follower.Reset(state, true)
	f.seenAt, f.understoodAt = f.coach.now, f.coach.now
}

func (f *instructor) step(frame detect.Frame) {
	c := f.coach
	seen := f.follower.Step(frame)
	c.view.Front = f.follower.Front()
	if c.options.Watch {
		f.keepUp()
	} else if f.purpose == finished {
		if state := f.follower.Guesses(1)[0].State; state.IsSolved() {
			f.show(state) // the net goes round with the cube
		}
		return
	}
	if !seen {
		f.miss(frame)
		return
	}
	if c.now-f.seenAt > confusedTime {
		f.understoodAt = c.now
	}
	f.seenAt = c.now
	steady, ok := f.follower.Steady()
	if !ok || !f.follower.Explained() || f.follower.Lost() > 0.5 {
		f.onUnexplainedView(frame)
		return
	}
	f.understoodAt = c.now
	best := f.follower.Guesses(1)[0]
	if best.Chance > sureChance {
		f.follower.Learn(best.State)
	}
	switch {
	case !f.sure(best):
		if f.atRest(doubtTime) {
			f.askForView()
		}
	case c.options.Watch || f.atRest(f.timeToBelieve(best.State)):
		f.understand(best, steady)
	}
}

// keepUp follows someone who is only being watched, without waiting for a steady view.
func (f *instructor) keepUp() {
	if best := f.follower.Guesses(1)[0]; f.accepted && f.coach.guide == nil && best.State != f.held && f.sure(best) {
		f.understoodAt = f.coach.now
		f.accept(best)
	}
}

// atRest reports whether the view has stood for a while and the cube has stopped
// moving. Hands that never keep still are given a little longer instead.
func (f *instructor) atRest(while time.Duration) bool {
	steady, _ := f.follower.Steady()
	return steady >= while && f.follower.Still() || steady >= while+restlessTime
}

// timeToBelieve is nothing for the cube that was asked for. Any other may be
// a cube on its way somewhere else.
func (f *instructor) timeToBelieve(state cube.State) time.Duration {
	switch {
	case state == f.held.Apply(f.asked...):
		return 0
	case grip.Same(state, f.held):
		return regripTime
	default:
		return slipTime
	}
}

func (f *instructor) sure(best belief.Guess) bool {
	if f.coach.options.Watch {
		needed := watchChance
		if f.held.IsSolved() && !best.State.IsSolved() {
			needed /= 2 // "solved" must come down even if it is unclear which way the layer went
		}
		return f.follower.Lost() < 0.1 && (best.Chance >= needed || f.looksSolved(best))
	}
	if best.State == f.held && f.purpose == turning {
		return best.Chance >= 0.5
	}
	return f.follower.Lost() < sureLost && (best.Chance >= sureChance || f.looksSolved(best))
}

// looksSolved needs no grip: the faces of a solved cube look alike every way up.
func (f *instructor) looksSolved(best belief.Guess) bool {
	return best.State.IsSolved() && f.follower.Unsolved() < 1-sureChance
}

// understand acts on a cube that the belief is sure of.
func (f *instructor) understand(best belief.Guess, steady time.Duration) {
	c := f.coach
	searching := c.guide != nil
	if searching {
		c.endSearch()
		f.show(f.held)
		c.notify(words.NoticeFound)
	}
	changed := best.State != f.held || !f.accepted
	if changed && steady < halfwayTime && f.partWay(best.State) {
		return
	}
	f.looks = 0
	switch {
	case changed:
		f.accept(best)
	case f.held.IsSolved():
		f.check()
	case searching || f.purpose != turning && !f.waiting():
		f.proceed()
	}
}

// partWay reports whether the cube is in the middle of the instruction.
func (f *instructor) partWay(state cube.State) bool {
	at := f.held
	for i, m := range f.asked {
		if quarter := m; m.Quarters == 2 {
			quarter.Quarters = 1
			if state == at.Apply(quarter) || state == at.Apply(quarter.Inverse()) {
				return true
			}
		}
		if at = at.Apply(m); state == at && i < len(f.asked)-1 {
			return true
		}
	}
	return false
}

// ask gives an instruction.
func (f *instructor) ask(why purpose, moves cube.Moves, prompt string) {
	f.coach.instruct(moves, prompt)
	f.expect(why, moves)
}

// expect tells the belief what has been asked.
func (f *instructor) expect(why purpose, moves cube.Moves) {
	script := belief.Script{Asked: moves, Latest: f.latest, SlipRate: f.score.slipRate()}
	if f.askedView == f.follower.Views() || why == holding {
		script.Withdrawn = f.asked
	}
	if why == turning && len(f.plan.Moves) > len(moves) {
		const lookAhead = 3
		rest := f.plan.Moves[len(moves):]
		script.Ahead = slices.Clone(rest[:min(len(rest), lookAhead)])
	}
	f.follower.Expect(script)
	f.purpose, f.asked, f.askedView, f.askedAt = why, moves, f.follower.Views(), f.coach.now
}

// pause takes the instruction down for a moment, without a new step.
func (f *instructor) pause(prompt string) {
	f.coach.view.Next, f.coach.view.Prompt, f.coach.view.Transient = nil, prompt, f.accepted && !f.coach.options.Watch
	f.expect(holding, nil)
}

func (f *instructor) show(state cube.State) {
	f.coach.view.Colors = f.scheme.Spell(state)
	f.coach.view.Net = f.coach.view.Colors
}
