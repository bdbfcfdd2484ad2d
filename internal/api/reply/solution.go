package reply

import (
	"time"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/model/twizzle"
	"github.com/cubecoach/cubecoach/solve"
)

// Solution is the reply for a cube that was solved.
type Solution struct {
	Size        int     `json:"size"`
	State       string  `json:"state"`
	Solution    string  `json:"solution"`
	Length      int     `json:"length"`
	Ms          float64 `json:"ms"`
	Optimal     bool    `json:"optimal"`
	LowerBound  int     `json:"lower_bound,omitempty"`
	LargeTables bool    `json:"large_tables,omitempty"`
	Stages      []Stage `json:"stages"`
	WriteUp     string  `json:"write_up,omitempty"`
	Twizzle     string  `json:"twizzle"`
	Note        string  `json:"note,omitempty"`
	// Interim marks a streamed solution that a later line replaces.
	Interim bool `json:"interim,omitempty"`
}

// Stage is one step of a solution.
type Stage struct {
	Name   string   `json:"name"`
	Moves  string   `json:"moves"`
	Pieces [][]int  `json:"pieces,omitempty"`
	Why    string   `json:"why,omitempty"`
	Notes  []string `json:"notes,omitempty"`
}

// NewSolution describes the solution of a cube.
func NewSolution(state cube.State, solution solve.Solution) Solution {
	stages := make([]Stage, len(solution.Stages))
	for i, stage := range solution.Stages {
		stages[i] = Stage{Name: stage.Name, Moves: stage.Moves.String(), Pieces: stage.Pieces, Why: stage.Why, Notes: stage.Notes}
	}
	return Solution{
		Size:        state.Size(),
		State:       state.String(),
		Solution:    solution.Moves.String(),
		Length:      solution.Moves.Length(),
		Ms:          float64(solution.Elapsed) / float64(time.Millisecond),
		Optimal:     solution.Optimal,
		LowerBound:  solution.LowerBound,
		LargeTables: solution.LargeTables,
		Stages:      stages,
		WriteUp:     solution.WriteUp,
		Twizzle:     twizzle.Link(state.Size(), solution.Moves),
	}
}
