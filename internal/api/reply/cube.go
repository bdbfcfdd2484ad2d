package reply

import (
	"github.com/cubecoach/cubecoach/cube"
)

// ReorderedNote tells that a cube's faces were not in the usual order.
const ReorderedNote = "the letters make a cube only with the faces in U L F R B D order, so they were read that way"

// Check is the reply for a cube that can be solved.
type Check struct {
	Size     int    `json:"size"`
	State    string `json:"state"`
	Solvable bool   `json:"solvable"`
	Note     string `json:"note,omitempty"`
}

// NewCheck describes a cube that was read without a fault.
func NewCheck(reading cube.Reading) Check {
	return Check{Size: reading.State.Size(), State: reading.State.String(), Solvable: true, Note: Note(reading)}
}

// Note says what was unusual about the way that a cube was read, if anything.
func Note(reading cube.Reading) string {
	if reading.Reordered {
		return ReorderedNote
	}
	return ""
}

// Scramble is a scramble and the cube that it leaves.
type Scramble struct {
	Scramble string `json:"scramble"`
	State    string `json:"state"`
}

// NewScramble describes moves made on a solved cube of that size.
func NewScramble(size int, moves cube.Moves) Scramble {
	return Scramble{Scramble: moves.String(), State: cube.Solved(size).Apply(moves...).String()}
}

// Scan is a cube that was read from pictures or sensor readings.
type Scan struct {
	Size      int     `json:"size"`
	State     string  `json:"state"`
	Colors    string  `json:"colors"`
	Uncertain bool    `json:"uncertain"`
	Doubtful  []int   `json:"doubtful,omitempty"`
	Mirrored  bool    `json:"mirrored,omitempty"`
	Question  string  `json:"question,omitempty"`
	Note      string  `json:"note,omitempty"`
	Solution  string  `json:"solution"`
	Stages    []Stage `json:"stages"`
}
