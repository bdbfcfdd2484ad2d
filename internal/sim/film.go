package sim

import (
	"iter"
	"math/rand/v2"
	"time"

	"github.com/cubecoach/cubecoach/cube"
)

// Pace says how a list of moves is made.
type Pace struct {
	// TurnsPerSecond counts every move as one, whatever its angle. It is 1 unless set.
	TurnsPerSecond float64
	// Rest is the share of each move's time, below 1, for which the cube is at rest after it.
	Rest float64
	// Uneven is the share by which each move's time varies at random, either way.
	Uneven float64
	Seed   uint64
	// Still is how long the cube is held before the first move, and again after the last.
	Still time.Duration
	// Cover is as in Pose.
	Cover float64
}

// Turn is a move that was made, with the times at which its layers started and stopped.
type Turn struct {
	Move       cube.Move
	Start, End time.Duration
}

// Film is a list of moves as someone makes them, without being told.
type Film struct {
	Turns  []Turn
	Length time.Duration

	// states holds the cube before each turn, and after the last.
	states []cube.State
	cover  float64
}

// NewFilm times the moves.
func NewFilm(state cube.State, moves cube.Moves, pace Pace) *Film {
	if pace.TurnsPerSecond <= 0 {
		pace.TurnsPerSecond = 1
	}
	f := &Film{Length: pace.Still, states: []cube.State{state}, cover: pace.Cover}
	rng := rand.New(rand.NewPCG(pace.Seed, 3))
	for _, move := range moves {
		beat := float64(time.Second) / pace.TurnsPerSecond * (1 + pace.Uneven*(2*rng.Float64()-1))
		f.Turns = append(f.Turns, Turn{move, f.Length, f.Length + time.Duration(beat*(1-pace.Rest))})
		state = state.Apply(move)
		f.states, f.Length = append(f.states, state), f.Length+time.Duration(beat)
	}
	f.Length += pace.Still
	return f
}

// Pose returns the cube at any time.
func (f *Film) Pose(now time.Duration) Pose {
	made := 0
	for made < len(f.Turns) && f.Turns[made].End <= now {
		made++
	}
	pose := Pose{Time: now, State: f.states[made], Cover: f.cover}
	if made < len(f.Turns) && f.Turns[made].Start < now {
		turn := f.Turns[made]
		length := (turn.End - turn.Start).Seconds()
		share, slope := ease((now - turn.Start).Seconds() / length)
		pose.Move, pose.Progress, pose.Speed = turn.Move, share, slope/length
	}
	return pose
}

// Poses yields the cube at each frame, at so many frames a second.
func (f *Film) Poses(fps int) iter.Seq[Pose] {
	return func(yield func(Pose) bool) {
		for frame := time.Duration(0); ; frame++ {
			if now := frame * time.Second / time.Duration(fps); now > f.Length || !yield(f.Pose(now)) {
				return
			}
		}
	}
}
