package api

import (
	"context"
	"time"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/api/reply"
	"github.com/cubecoach/cubecoach/internal/fault"
	"github.com/cubecoach/cubecoach/internal/follow"
	"github.com/cubecoach/cubecoach/internal/model/colored"
	"github.com/cubecoach/cubecoach/internal/teach/review"
)

// ReviewRequest is a solve as the timer keeps it.
type ReviewRequest struct {
	Size     int    `json:"size"`
	Scramble string `json:"scramble"`
	Moves    string `json:"moves"`
	MS       int64  `json:"ms"`
}

// reviewTimed analyses a solve whose moves have times, from the camera or from a smart cube.
func reviewTimed(ctx context.Context, _ Request, asked ReviewRequest) (any, error) {
	if err := CheckSize(asked.Size); err != nil {
		return nil, err
	}
	scramble, err := cube.ParseMoves(asked.Scramble, asked.Size)
	if err != nil {
		return nil, err
	}
	made, err := review.ParseTimed(asked.Moves, asked.Size)
	if err != nil {
		return nil, err
	}
	events := make([]follow.Event, len(made))
	for i, m := range made {
		events[i] = follow.Event{Move: m.Move, At: m.At}
	}
	state := cube.Solved(asked.Size).Apply(scramble...)
	solve := review.Solve{Start: colored.Cube{State: state, Scheme: colored.Western}, Ended: time.Duration(asked.MS) * time.Millisecond, SeenSolved: true}
	for _, e := range follow.Name(asked.Size, events) { // a smart cube reports only quarter turns of faces
		state, solve.Ended = state.Apply(e.Move), max(solve.Ended, e.At)
		solve.Moves = append(solve.Moves, review.Move{Move: e.Move, At: e.At, After: state})
	}
	if review.Plain(solve.Moves).Length() == 0 {
		return nil, fault.New("request", "this solve has no turns to analyse; time one with the camera on")
	}
	return reply.Analyse(ctx, solve)
}
