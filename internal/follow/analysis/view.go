package analysis

import (
	"slices"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/follow"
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
func turnedRound(s Solve) Solve {
	s.Start, s.Moves = s.Start.Apply(halfRound), slices.Clone(s.Moves)
	for i, m := range s.Moves {
		s.Moves[i].Move, s.Moves[i].After = seenFromBehind(s.Start.State.Size(), m.Move), m.After.Apply(halfRound)
	}
	return s
}

func seenFromBehind(size int, m cube.Move) cube.Move {
	return follow.Written(size, cube.Moves{m.Before(halfRound)})[0]
}
