package coach

import (
	"time"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/follow"
	"github.com/cubecoach/cubecoach/internal/model/grip"
	"github.com/cubecoach/cubecoach/internal/words"
)

// scrambledTime is how long a cube rests before its scrambling is taken to be over.
const scrambledTime = 2500 * time.Millisecond

// check looks round a cube that seems to be the goal, until no twisted, flipped or swapped piece could be hiding.
func (in *instructor) check() {
	c, e := in.coach, in.latest
	if e.State != in.held {
		in.pause(words.PromptHoldStill) // a key has said so, and the camera has not
		return
	}
	if in.proved(e) {
		in.finish()
		return
	}
	open := in.follower.Unproved()
	inFront := len(open) == 0 || in.shown(open, grip.Home) > 0
	if inFront && in.rested(doubtTime) {
		c.view.Advice = hindrance(e)
	}
	switch {
	case in.purpose == checking && in.askedAt >= in.returnedAt && in.sameInFront(in.askedOf, in.held):
	case !inFront || c.now-in.stableAt > doubtTime+heedTime || in.rested(doubtTime) && c.view.Advice.Code == "":
		rotation := in.towardUnproved(open)
		say := in.describe(rotation, in.held)
		say.written = words.PromptCheck + say.written
		in.ask(checking, rotation, say)
	case in.purpose != holding:
		in.pause(words.PromptHoldStill)
	}
}

// sameInFront reports whether two grips of one cube show the camera the same face.
func (in *instructor) sameInFront(a, b cube.State) bool {
	front := in.coach.view.Viewpoint.Front()
	rotations, same := grip.Between(a, b)
	return same && grip.Of(rotations...)[front] == front
}

// shown counts the positions that face the camera after a rotation.
func (in *instructor) shown(positions []int, rotation grip.Grip) (count int) {
	front := rotation[in.coach.view.Viewpoint.Front()]
	for _, at := range positions {
		if cube.Face(at/(in.held.Size()*in.held.Size())) == front {
			count++
		}
	}
	return count
}

// towardUnproved returns the easy rotation that shows the camera most of some positions.
func (in *instructor) towardUnproved(positions []int) cube.Moves {
	best, most := 0, 0
	for i, rotation := range grip.Rotations {
		worth := in.shown(positions, grip.Of(rotation))
		if rotation.Quarters != 2 {
			worth *= 3
		}
		if worth > most && rotation.Face != cube.F {
			best, most = i, worth
		}
	}
	return grip.Rotations[best : best+1]
}

func (in *instructor) finish() {
	if in.tutor != nil && in.tutor.arrive() {
		return
	}
	in.celebrate()
	in.expect(finished, nil)
	in.follower.Release()
}

// awaitScramble keeps the net going round with a solved cube, and starts a new solve once it has been scrambled.
func (in *instructor) awaitScramble(e follow.Estimate) {
	c := in.coach
	solved := in.reached(e.State) && !e.Unsure
	switch {
	case !e.Seen:
	case in.purpose == finished && solved:
		if in.show(e.State); in.tutor != nil {
			in.held, in.trail = e.State, e.Trail
			in.tutor.bringBack()
		}
	case in.purpose == finished:
		if e.Unsure || in.rested(regripTime) {
			in.reopen()
			in.purpose = scrambling
			c.instruct(nil, phrase{written: words.PromptScramble})
		}
	case e.Resting < scrambledTime:
		in.show(e.State)
	case e.Unsure || e.Fault != nil:
		c.rescan()
	default:
		in.held, in.trail, in.plan, in.earlier = e.State, e.Trail, nil, nil
		in.reopen()
		in.understoodAt = c.now
		in.pause(words.PromptHoldStill)
	}
}
