// Package review splits a timed solve into its stages, and says where the time went.
package review

import (
	"slices"
	"strings"
	"time"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/model/colored"
)

// Move is one move of a solve.
type Move struct {
	Move cube.Move
	// At is when its last quarter passed half way.
	At time.Duration
	// Guessed marks a move that was not seen well enough to be sure of.
	Guessed bool
	// After is the cube that it left. Past a gap, that does not follow from the moves.
	After cube.State
}

// Solve is what was done to a cube, and when.
type Solve struct {
	Start colored.Cube
	Moves []Move
	// Began is when the first turn set off, and Ended when the last came to rest.
	Began, Ended time.Duration
	// Gaps holds the times at which moves are missing or wrong.
	Gaps       []time.Duration
	SeenSolved bool
}

// Solved reports whether the cube was seen solved, and the moves solve it.
func (s *Solve) Solved() bool {
	return s.SeenSolved && len(s.Gaps) == 0 && s.Start.State.Apply(Plain(s.Moves)...).IsSolved()
}

// Plain returns moves without their times.
func Plain(moves []Move) cube.Moves {
	plain := make(cube.Moves, len(moves))
	for i, m := range moves {
		plain[i] = m.Move
	}
	return plain
}

// Stage is one line of a reconstruction.
type Stage struct {
	Name string
	// Case is the name of an OLL or PLL case, or the colours of a pair.
	Case string
	// It holds the solve's moves from First up to End. One that was skipped holds none.
	First, End int
	Began      time.Duration
	// Recognition is the time until its first turn, and Execution the rest.
	Recognition, Execution time.Duration
	// Turns counts a slice as one, as cubers do when they give turns a second.
	Turns, Rotations int
	// Fewest is the length of the shortest cross or of the case's algorithm, or 0.
	Fewest int
}

// Title names the stage with its case.
func (stage *Stage) Title() string {
	switch {
	case stage.First == stage.End:
		return stage.Name + " skipped"
	case stage.Case == "":
		return stage.Name
	case strings.HasPrefix(stage.Case, stage.Name):
		return stage.Case
	}
	return stage.Name + ": " + stage.Case
}

// Time is how long the stage took.
func (stage *Stage) Time() time.Duration { return stage.Recognition + stage.Execution }

// Pause is a wait before a turn.
type Pause struct {
	// Before is the index of that turn.
	Before     int
	At, Length time.Duration
}

// Review is the analysis of one solve.
type Review struct {
	// Method is "cfop" or "beginner", or empty for any other, which has one stage.
	Method string
	// Inspection counts the rotations before the first turn, which belong to no stage.
	Inspection       int
	Stages           []Stage
	Turns, Rotations int
	Pauses           []Pause
	// Cross is the colour that was built first, and ShortestCross the fewest turns
	// that make it, for the cube as it was held after the inspection.
	Cross         cube.Face
	ShortestCross cube.Moves
	// Losses are the three places where most time went, the worst first.
	Losses []Loss

	// beat is the usual time from one turn to the next.
	beat time.Duration
}

// A pause lasts at least minPause, and pauseBeats times as long as the solver's usual turn.
const minPause, pauseBeats = 500 * time.Millisecond, 2.5

// Of reviews a solve that has at least one turn.
func Of(s *Solve) Review {
	r := Review{Inspection: slices.IndexFunc(s.Moves, func(m Move) bool { return !m.Move.IsRotation() })}
	r.findPauses(s)
	r.findStages(s)
	now := s.Began
	for i := range r.Stages {
		stage := &r.Stages[i]
		stage.measure(s, now, r.beat)
		now += stage.Time()
		r.Turns, r.Rotations = r.Turns+stage.Turns, r.Rotations+stage.Rotations
	}
	r.findLosses()
	return r
}

func (r *Review) findPauses(s *Solve) {
	var waits []Pause
	var lengths []time.Duration
	previous := r.Inspection
	for i := previous + 1; i < len(s.Moves); i++ {
		if m := s.Moves[i]; !m.Move.IsRotation() {
			at := s.Moves[previous].At
			waits, lengths, previous = append(waits, Pause{i, at, m.At - at}), append(lengths, m.At-at), i
		}
	}
	if slices.Sort(lengths); len(lengths) > 0 {
		r.beat = lengths[len(lengths)/2]
	}
	for _, wait := range waits {
		if wait.Length >= max(minPause, time.Duration(pauseBeats*float64(r.beat))) {
			wait.Length -= r.beat // the turn itself is no part of it
			r.Pauses = append(r.Pauses, wait)
		}
	}
}

// measure times a stage that begins at a time. Its first turn is taken to last one beat.
func (stage *Stage) measure(s *Solve, began, beat time.Duration) {
	stage.Began = began
	ended := began
	for _, m := range s.Moves[stage.First:stage.End] {
		if m.Move.IsRotation() {
			stage.Rotations++
			continue
		}
		if stage.Turns++; stage.Turns == 1 && began > s.Began {
			stage.Recognition = max(0, m.At-began-beat)
		}
		ended = max(ended, m.At)
	}
	if stage.End == len(s.Moves) && stage.Turns > 0 {
		ended = max(ended, s.Ended)
	}
	stage.Execution = ended - began - stage.Recognition
}
