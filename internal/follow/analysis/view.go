package analysis

import (
	"slices"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/follow"
	"github.com/cubecoach/cubecoach/internal/model/grip"
	"github.com/cubecoach/cubecoach/internal/teach/review"
)

var halfRound = cube.Rotation(cube.U, 2)

// fromOtherSide reports whether a solve reads better with the camera on the other side
// of the cube. Every method turns the right and the front more than the left and the back.
func fromOtherSide(s *Solve) bool {
	lead := 0
	for _, m := range s.Moves {
		if m.Move.First == 1 && !m.Move.IsRotation() {
			lead += map[cube.Face]int{cube.L: 1, cube.B: 2, cube.R: -1, cube.F: -2}[m.Move.Face]
		}
	}
	return lead > 0
}

// turnedRound returns a solve as someone on the other side of the cube would write it.
// A start that was given keeps its grip, and the rotations from there change instead.
func turnedRound(s Solve) Solve {
	lead := slices.IndexFunc(s.Moves, func(m Move) bool { return !m.Move.IsRotation() })
	rotations := append(review.Plain(s.Moves[:lead]), halfRound)
	if !s.given {
		s.Start, rotations = s.Start.Apply(rotations...), nil
	}
	var moves []Move
	state := s.Start.State
	for _, rotation := range grip.Home.To(grip.Of(rotations...)) {
		state = state.Apply(rotation)
		moves = append(moves, Move{Move: rotation, At: s.Moves[max(0, lead-1)].At, After: state})
	}
	for _, m := range s.Moves[lead:] {
		m.Move, m.After = seenFromBehind(state.Size(), m.Move), m.After.Apply(halfRound)
		moves = append(moves, m)
	}
	s.Moves = moves
	return s
}

func seenFromBehind(size int, m cube.Move) cube.Move {
	return follow.Written(size, cube.Moves{m.Before(halfRound)})[0]
}
