package coach

import (
	"slices"
	"time"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/follow"
	"github.com/cubecoach/cubecoach/internal/follow/filter"
	"github.com/cubecoach/cubecoach/internal/model/grip"
	"github.com/cubecoach/cubecoach/internal/words"
)

const (
	// sureChance is how likely a cube must be before a turn is asked for, and
	// surpriseChance the same for one that has not done as it was asked.
	sureChance, surpriseChance = 0.85, 0.96
	// doubtTime is how long a doubt lasts before the person is asked to help.
	doubtTime = 800 * time.Millisecond
	// A cube is out of sight for confusedTime before that is said, and for missingTime before
	// its arrow comes down. After hopelessTime it may be there, with a face that cannot be read.
	confusedTime = 1500 * time.Millisecond
	missingTime  = 2500 * time.Millisecond
	hopelessTime = 5 * time.Second
	// heedTime is how long advice is given before another side is asked for instead.
	heedTime = 2500 * time.Millisecond
	// maxLooks is how many other sides are asked for before the cube is scanned again.
	maxLooks = 4
	// squareFrontality is the cosine of the most slant at which the front is plainly the front.
	squareFrontality = 0.78
)

// doubt is what an instructor keeps about a cube that it cannot make out.
type doubt struct {
	// returnedAt is when it last came back into view.
	seenAt, returnedAt, understoodAt time.Duration
	looks                            int
	// refound is the first view that a cube in doubt has explained.
	refound cube.State
}

// sure reports whether the likeliest cube can be acted on. Rivals that are on their way
// through the instruction do not count against it, and the goal needs no grip.
func (in *instructor) sure(e follow.Estimate) bool {
	const rivals = 6
	switch {
	case e.Fault != nil:
		return in.sureFault(e) != nil
	case e.State == in.held && in.purpose == turning:
		return true
	case in.reached(e.State):
		return e.TurnsChance >= sureChance
	}
	chance := 0.0
	for _, g := range in.follower.Guesses(rivals) {
		if g.State == e.State || e.State == in.held && in.partWay(g.State) {
			chance += g.Chance
		}
	}
	if e.State != in.held && e.State != in.held.Apply(in.asked...) && in.accepted {
		return chance >= surpriseChance
	}
	return chance >= sureChance && !in.mayHaveObeyed(e)
}

// farFetched reports whether it takes several turns that nobody asked for to reach
// the likeliest cube. One side is then too little to go by.
func (in *instructor) farFetched(e follow.Estimate) bool {
	if e.Fault != nil || in.coach.guide != nil || grip.Same(e.State, in.held) || in.plan != nil && in.plan.Passes(e.State) {
		return false
	}
	unmade, made := e.Trail.Since(in.trail)
	unasked := follow.Written(in.held.Size(), slices.Concat(filter.Moves(unmade).Inverse(), filter.Moves(made)))
	return len(grip.Without(unasked)) > max(1, len(in.turnAsked))
}

// mayHaveObeyed reports whether the last turn asked for may have been made unseen. To
// ask for it again would then be worse than to wait.
func (in *instructor) mayHaveObeyed(e follow.Estimate) bool {
	const rivals, chance = 6, 0.02
	if e.State != in.held || in.plan == nil || len(in.plan.Moves) == 0 {
		return false
	}
	obeyed := in.held.Apply(in.plan.Next(new(in.contrast()))...)
	return obeyed != in.held && slices.ContainsFunc(in.follower.Guesses(rivals), func(g follow.Guess) bool { return g.State == obeyed && g.Chance > chance })
}

// watchForHiddenTurn helps when the instruction on show may have been carried out under the fingers.
func (in *instructor) watchForHiddenTurn(e follow.Estimate) {
	if e.Resting > doubtTime && in.mayHaveObeyed(e) {
		in.coach.view.Advice = hindrance(e)
	}
}

// hindrance names what most keeps the camera from seeing the cube, if anything does.
func hindrance(e follow.Estimate) words.Advice {
	switch {
	case !e.InLine():
		return words.Misaligned
	case e.Outside > 0:
		return words.OutOfView
	case e.Frontality < squareFrontality:
		return words.Angle
	case e.Covered > 0:
		return words.Covered
	}
	return words.Advice{}
}

// onUnseen handles a frame with no cube in it.
func (in *instructor) onUnseen() {
	c := in.coach
	gone := c.now - in.seenAt
	if gone < confusedTime || c.guide != nil {
		return
	}
	c.view.Advice = c.unseenAdvice()
	switch {
	case in.waiting() || in.purpose == mending:
	case gone >= hopelessTime && in.purpose == holding:
		c.view.Advice = words.ShowSide
		c.instruct(nil, phrase{written: words.PromptShowOtherSide})
	case gone >= missingTime && in.purpose != holding:
		// An arrow left up would invite the same turn again, unseen.
		in.withdraw(words.PromptShowCube)
	}
}

// withdraw takes the instruction down, but goes on expecting it: the person may be in the middle of it.
func (in *instructor) withdraw(prompt string) {
	in.coach.instruct(nil, phrase{written: prompt})
	in.purpose, in.askedAt = holding, in.coach.now
}

// onUnclear handles a cube that is moving, crooked or hard to see. That is nearly always over in a moment.
func (in *instructor) onUnclear(e follow.Estimate) {
	c := in.coach
	if c.guide != nil {
		return
	}
	if !e.Explained && e.InLine() && e.Resting > slipTime && in.purpose == turning {
		in.withdraw(words.PromptHoldStill) // it was meant for another cube than this
	}
	if c.now-in.understoodAt < confusedTime || !in.rested(doubtTime) {
		return
	}
	c.view.Advice = hindrance(e)
	if !e.Explained && (c.view.Advice.Code == "" || c.now-in.understoodAt > confusedTime+heedTime) && e.InLine() {
		in.askForView(e)
	}
}

// onDoubt handles a clear view that fits several cubes.
func (in *instructor) onDoubt(e follow.Estimate) {
	c := in.coach
	if in.purpose == turning && in.rested(regripTime) {
		in.withdraw(words.PromptHoldStill)
	}
	if c.guide != nil || !in.rested(doubtTime) {
		return
	}
	advice := hindrance(e)
	if advice.Code != "" && in.looks == 0 && c.now-max(in.understoodAt, in.stableAt) < doubtTime+heedTime {
		c.view.Advice = advice
		return
	}
	in.askForView(e)
}

// askForView asks for the rotation that best tells the likeliest cubes apart.
func (in *instructor) askForView(e follow.Estimate) {
	const maxRivals = 12
	if in.purpose == looking && in.askedAt >= in.returnedAt && in.contrast().Between(in.askedOf, e.State) < 1 {
		return
	}
	if in.looks++; in.looks > maxLooks {
		in.lose()
		return
	}
	var rivals []cube.State
	var chances []float64
	for _, guess := range in.follower.Guesses(1 + maxRivals)[1:] {
		rivals, chances = append(rivals, guess.State), append(chances, guess.Chance)
	}
	rotation := cube.Moves{in.contrast().Revealing(e.State, rivals, chances)}
	in.coach.notify(words.NoticeUnsure)
	in.ask(looking, rotation, in.describe(rotation, e.State))
}

// lose starts a scan beside the follower. Whichever is first sure of the cube wins.
func (in *instructor) lose() {
	if c := in.coach; c.guide == nil {
		in.refound, c.view.Fault = cube.State{}, nil
		c.notify(words.NoticeLost)
		c.search()
	}
}

// foundAgain reports whether a cube that was in doubt has now explained two different
// sides. One side fits too many cubes by chance.
func (in *instructor) foundAgain(e follow.Estimate) bool {
	if e.Fault != nil {
		return false // a misplaced piece would excuse too much; the scan will tell
	}
	if e.Unsure || in.refound.Size() == 0 || !grip.Same(in.refound, e.State) {
		in.refound = e.State
	}
	return !e.Unsure && in.contrast().Between(in.refound, e.State) > 1
}
