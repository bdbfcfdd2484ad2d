package api

import (
	"context"
	"math/rand/v2"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/api/reply"
	"github.com/cubecoach/cubecoach/solve"
)

// ScrambleRequest asks for a random-state scramble.
type ScrambleRequest struct {
	Size int `json:"size"`
	// Step asks instead for a cube on which to practise that step of a method, or that OLL or PLL case.
	Step string `json:"step"`
}

// ScrambleReply is a scramble and the colours that it leaves.
type ScrambleReply struct {
	reply.Scramble
	Colors string `json:"colors"`
	// Answer does the step of a practice case, by the lesson's own rules.
	Answer []reply.Stage `json:"answer,omitempty"`
}

func newScrambleReply(size int, moves cube.Moves, letters string) ScrambleReply {
	return ScrambleReply{Scramble: reply.NewScramble(size, moves), Colors: cube.Solved(size).Apply(moves...).Spell(letters)}
}

// Scramble draws a scramble or a practice case.
func Scramble(ctx context.Context, request ScrambleRequest) (ScrambleReply, error) {
	rng := rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))
	if request.Step != "" {
		return practiceCase(ctx, request.Step, rng)
	}
	if err := CheckSize(request.Size); err != nil {
		return ScrambleReply{}, err
	}
	moves, err := solve.Scramble(ctx, request.Size, rng)
	return newScrambleReply(request.Size, moves, Scheme), err
}
