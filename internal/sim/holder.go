package sim

import (
	"math/rand/v2"
	"time"

	"github.com/cubecoach/cubecoach/cube"
)

// Habits fix how a simulated person behaves.
type Habits struct {
	Seed uint64
	// Slips is the share of turns that go wrong.
	Slips float64
	// Regrips is the share of instructions after which the cube is turned round
	// or lowered out of sight, unasked.
	Regrips float64
}

// Instruction is what the person has been told. Step changes with each new one.
type Instruction struct {
	Step  int
	Moves cube.Moves
}

const (
	// reaction is how long an instruction stands before the hands start on it.
	reaction = 600 * time.Millisecond
	// patience is how long one stands, once followed, before it is followed again.
	patience    = 4 * time.Second
	quarterTime = 480 * time.Millisecond
	lowerTime   = 2 * time.Second
)

// gesture is a move, or else a pause during which the cube may be lowered.
type gesture struct {
	move   cube.Move
	lower  bool
	length time.Duration
}

// Holder is a person who holds a cube to the camera and does as they are told.
type Holder struct {
	habits Habits
	rng    *rand.Rand
	state  cube.State
	// queue is what the hands have yet to do; the first began at since. With
	// nothing to do, since is when they stopped or were last told something.
	queue           []gesture
	since           time.Duration
	heard, followed int
	slips           int
}

// NewHolder hands someone a cube.
func NewHolder(state cube.State, habits Habits) *Holder {
	return &Holder{habits: habits, rng: rand.New(rand.NewPCG(habits.Seed, 2)), state: state, followed: -1}
}

// State returns the cube after the last move that was finished.
func (h *Holder) State() cube.State { return h.state }

// Slips counts the turns that have gone wrong.
func (h *Holder) Slips() int { return h.slips }

// Pose returns the cube at a time, which must not run backward, given the latest instruction.
func (h *Holder) Pose(now time.Duration, told Instruction) Pose {
	for len(h.queue) > 0 && now-h.since >= h.queue[0].length {
		if done := h.queue[0]; done.move.Quarters != 0 {
			h.state = h.state.Apply(done.move)
		}
		h.since, h.queue = h.since+h.queue[0].length, h.queue[1:]
	}
	pose := Pose{Time: now, State: h.state}
	if len(h.queue) == 0 {
		h.listen(now, told)
		return pose
	}
	current := h.queue[0]
	share := float64(now-h.since) / float64(current.length)
	if current.lower {
		pose.Lowered = ease(min(1, 4*share, 4*(1-share)))
	} else if current.move.Quarters != 0 {
		pose.Move, pose.Progress = current.move, ease(share)
	}
	return pose
}

func ease(t float64) float64 { return t * t * (3 - 2*t) }

func (h *Holder) listen(now time.Duration, told Instruction) {
	if told.Step != h.heard {
		h.heard, h.since = told.Step, now
	}
	wait := reaction
	if told.Step == h.followed {
		wait = patience
	}
	if len(told.Moves) == 0 || now-h.since < wait {
		return
	}
	h.followed, h.since = told.Step, now
	for _, move := range told.Moves {
		if !move.IsRotation() && h.rng.Float64() < h.habits.Slips {
			move = h.slip(move)
		}
		h.make(move)
	}
	if h.rng.Float64() < h.habits.Regrips {
		h.regrip()
	}
}

// slip turns the wrong way, the wrong amount or the wrong side.
func (h *Holder) slip(move cube.Move) cube.Move {
	h.slips++
	if extra := int8(h.rng.IntN(3)); extra > 0 || move.Last < 0 {
		move.Quarters = (move.Quarters-1+max(1, extra))%3 + 1
	} else {
		move.Face = move.Face.Opposite()
	}
	return move
}

func (h *Holder) make(move cube.Move) {
	length := time.Duration(float64(quarterTime) * (0.85 + 0.3*h.rng.Float64()))
	if move.IsRotation() {
		length += length / 2
	}
	switch {
	case move.Quarters != 2:
		h.queue = append(h.queue, gesture{move: move, length: length})
	case h.rng.IntN(3) > 0:
		h.queue = append(h.queue, gesture{move: move, length: length * 3 / 2})
	default: // in two steps, either way round
		move.Quarters = int8(1 + 2*h.rng.IntN(2))
		h.queue = append(h.queue, gesture{move: move, length: length}, gesture{length: length / 2}, gesture{move: move, length: length})
	}
}

func (h *Holder) regrip() {
	if h.rng.IntN(3) == 0 {
		h.queue = append(h.queue, gesture{lower: true, length: lowerTime})
		return
	}
	h.queue = append(h.queue, gesture{length: reaction})
	h.make(cube.Rotation(cube.Face(h.rng.IntN(6)), 1))
}
