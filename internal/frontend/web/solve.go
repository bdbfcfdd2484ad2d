package web

import (
	"cmp"
	"net/http"
	"strings"
	"time"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/api/reply"
	"github.com/cubecoach/cubecoach/internal/model/grip"
	"github.com/cubecoach/cubecoach/solve"
)

// budgets caps the methods that would otherwise search for as long as they are let.
var budgets = map[solve.Method]time.Duration{
	solve.TwoPhase: 200 * time.Millisecond,
	solve.Optimal:  20 * time.Second,
	solve.FMC:      5 * time.Second,
}

type solveRequest struct {
	Colors string       `json:"colors"`
	Method solve.Method `json:"method"`
	Style  solve.Style  `json:"style"`
	// First is the letter of the colour that a staged method starts on, if it matters.
	First string `json:"first"`
	// Known is a solution to beat. With it, the count of turns remaining always
	// falls after a turn that follows the last answer, and never jumps.
	Known string `json:"known"`
}

func (s *server) solve(r *http.Request) (any, error) {
	request, err := readJSON[solveRequest](r)
	if err != nil {
		return nil, err
	}
	state, err := stateOf(request.Colors)
	if err != nil {
		return nil, err
	}
	known, err := cube.ParseMoves(request.Known, state.Size())
	if err != nil {
		return nil, err
	}
	if err := s.searches.take(r.Context()); err != nil {
		return nil, err
	}
	defer s.searches.release()

	options := s.Solve
	options.Method, options.Style = cmp.Or(request.Method, solve.TwoPhase), request.Style
	for _, letter := range request.First {
		options.First = append(options.First, cube.Face(strings.IndexRune(scheme, letter)))
	}
	options.Time = budgets[options.Method]
	solution, err := s.solver(r.Context(), state, options)
	if err != nil {
		return nil, err
	}
	known = grip.Without(known).Simplified()
	if len(known) > 0 && known.Length() <= solution.Moves.Length() && state.Apply(known...).IsSolved() {
		solution.Moves, solution.Stages = known, nil
	}
	return reply.NewSolution(state, solution), nil
}
