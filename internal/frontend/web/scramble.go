package web

import (
	"context"
	"math/rand/v2"
	"net/http"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/api/reply"
	"github.com/cubecoach/cubecoach/internal/coach/practice"
	"github.com/cubecoach/cubecoach/internal/fault"
	"github.com/cubecoach/cubecoach/internal/teach/lesson"
	"github.com/cubecoach/cubecoach/solve"
)

type scrambleRequest struct {
	Size int `json:"size"`
	// Step asks instead for a 3x3 on which to practise that step of a method.
	Step string `json:"step"`
}

type scrambleReply struct {
	reply.Scramble
	Colors string `json:"colors"`
}

func newScrambleReply(size int, moves cube.Moves, letters string) scrambleReply {
	return scrambleReply{reply.NewScramble(size, moves), cube.Solved(size).Apply(moves...).Spell(letters)}
}

func (s *server) scramble(r *http.Request) (any, error) {
	request, err := readJSON[scrambleRequest](r)
	if err != nil {
		return nil, err
	}
	if err := s.searches.take(r.Context()); err != nil {
		return nil, err
	}
	defer s.searches.release()

	rng := rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))
	if request.Step != "" {
		return practiceCase(r.Context(), request.Step, rng)
	}
	if err := checkSize(request.Size); err != nil {
		return nil, err
	}
	moves, err := solve.Scramble(r.Context(), request.Size, rng)
	return newScrambleReply(request.Size, moves, scheme), err
}

func practiceCase(ctx context.Context, step string, rng *rand.Rand) (any, error) {
	stage, err := lesson.Find(step)
	if err != nil {
		return nil, fault.New("request", "%w", err)
	}
	drawn, err := practice.New(ctx, stage, rng)
	return newScrambleReply(3, drawn.Scramble, practice.Scheme), err
}
