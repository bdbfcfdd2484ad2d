package sim

import (
	"time"

	"github.com/cubecoach/cubecoach/cube"
)

// stance is what the hands do with the cube, apart from its state.
type stance struct {
	// move has gone as far as progress, if turning. Otherwise it was the last one
	// made, and progress is how far past its end its layer was left.
	move           cube.Move
	turning        bool
	progress       float64
	lowered, cover float64
}

// gesture takes the hands smoothly from one stance to another.
type gesture struct {
	from, to stance
	length   time.Duration
	// done, unless nil, is called with the time at which the gesture ends.
	done func(time.Duration)
}

// hands hold the gestures that are yet to be made.
type hands struct {
	// queue's first gesture began at since. With nothing to do, since is when the
	// hands stopped or were last told something.
	queue []gesture
	since time.Duration
	// last is the stance in which the queue ends.
	last stance
}

// add queues a gesture that changes the stance.
func (h *hands) add(length time.Duration, change func(*stance)) {
	from := h.last
	change(&h.last)
	h.queue = append(h.queue, gesture{from: from, to: h.last, length: length})
}

func (h *hands) pause(length time.Duration) { h.add(length, func(*stance) {}) }

// then has something happen when all that is queued has been done.
func (h *hands) then(done func(time.Duration)) {
	h.queue = append(h.queue, gesture{from: h.last, to: h.last, done: done})
}

// advance ends the gestures whose time is over, and returns the pose but for its state.
func (h *hands) advance(now time.Duration) Pose {
	for len(h.queue) > 0 && now-h.since >= h.queue[0].length {
		ended := h.queue[0]
		h.since, h.queue = h.since+ended.length, h.queue[1:]
		if ended.done != nil {
			ended.done(h.since)
		}
	}
	current := gesture{from: h.last, to: h.last, length: 1}
	var share, slope float64
	if len(h.queue) > 0 {
		current = h.queue[0]
		share, slope = ease(float64(now-h.since) / float64(current.length))
	}
	from, to := current.from, current.to
	between := func(a, b float64) float64 { return a + share*(b-a) }
	pose := Pose{Time: now, Lowered: between(from.lowered, to.lowered), Cover: between(from.cover, to.cover)}
	if progress := between(from.progress, to.progress); to.turning {
		pose.Move, pose.Progress = to.move, progress
		pose.Speed = slope * (to.progress - from.progress) / current.length.Seconds()
	} else if progress != 0 {
		pose.Skew = twist(to.move, progress)
	}
	return pose
}
