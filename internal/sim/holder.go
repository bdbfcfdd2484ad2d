package sim

import (
	"math"
	"math/rand/v2"
	"time"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/model/rigid"
)

// Habits fix how a simulated person behaves. The zero Habits are a careful person's.
type Habits struct {
	Seed uint64
	// Slips is the share of turns that go wrong.
	Slips float64
	// Regrips is the share of instructions after which the cube is turned round
	// or lowered out of sight, unasked.
	Regrips float64
	// Fingers is the Cover of the poses. Advice moves the fingers until the next instruction.
	Fingers float64
	// Skew is the share of turns that leave their layer out of line, until the next turn or advice.
	Skew float64
	// Lap is the share of instructions that are followed out of the picture.
	Lap float64
	// Hesitant is the share of moves that stop half way for a while, and of
	// instructions after which the next one has to wait.
	Hesitant float64
	// Mishap, unless empty, strikes as turn number MishapAfter ends, or the first if that is 0.
	Mishap      Mishap
	MishapAfter int
}

// Instruction is what the person has been told. Step changes with each new one.
type Instruction struct {
	Step  int
	Moves cube.Moves
	// Advice is the coach's advice code. They act on covered, misaligned and show_side.
	Advice string
	// Fault has them mend the pieces whose stickers it names, in their own frame.
	// If it names none, they put back those that the mishap struck.
	Fault *cube.Error
}

const (
	// reaction is how long an instruction stands before the hands start on it.
	reaction = 600 * time.Millisecond
	// patience is how long one stands, once followed, before it is followed again.
	patience    = 4 * time.Second
	quarterTime = 480 * time.Millisecond
	lowerTime   = 500 * time.Millisecond
	// adjustTime is how long it takes to square a layer or to move the fingers.
	adjustTime = 200 * time.Millisecond
	// lookTime is how long a lowered cube is looked at, and another side shown.
	lookTime = time.Second

	// A layer is left out of line by an angle between these, in degrees.
	leastSkew, mostSkew = 8, 22
)

// Holder is a person who holds a cube to the camera and does as they are told.
type Holder struct {
	hands
	habits Habits
	rng    *rand.Rand
	// undamaged is what state would be without the mishap.
	state, undamaged cube.State
	heard, followed  int
	made             []Turn
	turns, slips     int
}

// NewHolder hands someone a cube.
func NewHolder(state cube.State, habits Habits) *Holder {
	return &Holder{
		hands: hands{last: stance{cover: habits.Fingers}}, habits: habits,
		rng: rand.New(rand.NewPCG(habits.Seed, 2)), state: state, undamaged: state, followed: -1,
	}
}

// State returns the cube after the last move that was finished.
func (h *Holder) State() cube.State { return h.state }

// Slips counts the turns that have gone wrong.
func (h *Holder) Slips() int { return h.slips }

// Made lists the moves that have been finished, rotations among them.
func (h *Holder) Made() []Turn { return h.made }

// Pose returns the cube at a time, which must not run backward, given the latest instruction.
func (h *Holder) Pose(now time.Duration, told Instruction) Pose {
	pose := h.advance(now)
	pose.State = h.state
	if len(h.queue) == 0 {
		h.listen(now, told)
	}
	return pose
}

func (h *Holder) listen(now time.Duration, told Instruction) {
	if told.Step != h.heard {
		h.heard, h.since = told.Step, now
	}
	wait := reaction
	if told.Step == h.followed {
		wait = patience
	}
	switch idle := now - h.since; {
	case idle < reaction:
		return
	case told.Fault != nil && h.state.Check() != nil:
		h.mend(told.Fault.Stickers)
	case told.Advice == "covered" && h.last.cover > 0:
		h.add(adjustTime, func(s *stance) { s.cover = 0 })
	case told.Advice == "misaligned" && h.last.progress != 0:
		h.square()
	case told.Advice == "show_side" && len(told.Moves) == 0:
		h.make(cube.Rotation(cube.Face(h.rng.IntN(2)), 1))
		h.pause(lookTime)
	case len(told.Moves) > 0 && idle >= wait:
		h.followed = told.Step
		h.follow(told.Moves)
	default:
		return
	}
	h.since = now
}

// sometimes draws no number for a habit that the person lacks, so that one habit
// does not change what a seed gives for the others.
func (h *Holder) sometimes(share float64) bool { return share > 0 && h.rng.Float64() < share }

// about varies a time by up to a half, either way.
func (h *Holder) about(length time.Duration) time.Duration {
	return time.Duration(float64(length) * (0.5 + h.rng.Float64()))
}

func (h *Holder) follow(moves cube.Moves) {
	if h.last.cover != h.habits.Fingers {
		h.add(adjustTime, func(s *stance) { s.cover = h.habits.Fingers })
	}
	inLap := h.sometimes(h.habits.Lap)
	if inLap {
		h.lower(1)
	}
	for _, move := range moves {
		if !move.IsRotation() && h.rng.Float64() < h.habits.Slips {
			move = h.slip(move)
		}
		h.make(move)
	}
	if inLap {
		h.lower(0)
	}
	if h.rng.Float64() < h.habits.Regrips {
		h.regrip()
	}
	if h.sometimes(h.habits.Hesitant) {
		h.pause(h.about(patience))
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
		h.turn(move, length)
	case h.rng.IntN(3) > 0:
		h.turn(move, length*3/2)
	default: // in two steps, either way round
		move.Quarters = int8(1 + 2*h.rng.IntN(2))
		h.turn(move, length)
		h.pause(length / 2)
		h.turn(move, length)
	}
}

// turn queues one movement of a layer, or of the whole cube.
func (h *Holder) turn(move cube.Move, length time.Duration) {
	h.square()
	var start time.Duration
	h.then(func(now time.Duration) { start = now })
	h.last.move, h.last.turning = move, true
	if h.sometimes(h.habits.Hesitant) {
		length /= 2
		h.add(length, func(s *stance) { s.progress = 0.5 })
		h.pause(h.about(lookTime))
	}
	past := 0.0
	if !move.IsRotation() && h.sometimes(h.habits.Skew) {
		past = math.Copysign(leastSkew+(mostSkew-leastSkew)*h.rng.Float64(), h.rng.Float64()-0.5) / rigid.Degrees(move)
	}
	h.add(length, func(s *stance) { s.progress = 1 + past })
	h.last.turning, h.last.progress = false, past
	h.then(func(now time.Duration) { h.finish(Turn{move, start, now}) })
}

func (h *Holder) finish(turn Turn) {
	h.state, h.undamaged = h.state.Apply(turn.Move), h.undamaged.Apply(turn.Move)
	h.made = append(h.made, turn)
	if turn.Move.IsRotation() {
		return
	}
	if h.turns++; h.habits.Mishap != "" && h.turns == max(1, h.habits.MishapAfter) {
		h.state = h.habits.Mishap.befall(h.state, h.rng)
	}
}

// square brings a layer that was left out of line back into it.
func (h *Holder) square() {
	if h.last.progress != 0 {
		h.add(adjustTime, func(s *stance) { s.progress = 0 })
	}
}

func (h *Holder) lower(to float64) { h.add(lowerTime, func(s *stance) { s.lowered = to }) }

func (h *Holder) regrip() {
	if h.rng.IntN(3) == 0 {
		h.lower(1)
		h.pause(lookTime)
		h.lower(0)
		return
	}
	h.pause(reaction)
	h.make(cube.Rotation(cube.Face(h.rng.IntN(6)), 1))
}

// mend is done out of the picture, and the cube comes back in the same grip.
func (h *Holder) mend(stickers []int) {
	h.square()
	h.lower(1)
	h.pause(lookTime)
	h.then(func(time.Duration) {
		if len(stickers) == 0 {
			h.state = h.undamaged
		} else {
			h.state = mended(h.state, stickers)
		}
	})
	h.lower(0)
	h.pause(patience)
}
