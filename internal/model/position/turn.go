package position

import (
	"slices"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/model/cubie"
	"github.com/cubecoach/cubecoach/internal/model/grip"
)

// Turn is a face turn, numbered as in package cubie: U U2 U' R R2 R' and so on.
type Turn uint8

// TurnCount is the number of face turns.
const TurnCount = cubie.TurnCount

// Move returns the turn as a move.
func (t Turn) Move() cube.Move { return cubie.Move(int(t)) }

// Face returns the face turned.
func (t Turn) Face() cube.Face { return cube.Face(t / 3) }

// Parallel reports whether two turns are about the same axis.
func (t Turn) Parallel(other Turn) bool { return axes[t] == axes[other] }

var axes = [256]uint8{0, 0, 0, 1, 1, 1, 2, 2, 2, 0, 0, 0, 1, 1, 1, 2, 2, 2}

// Inverse returns the turn that undoes t.
func (t Turn) Inverse() Turn { return t + 2 - 2*(t%3) }

// Follows reports whether a search need try t after previous: it leaves out a
// second turn of one face, and one of the two orders of opposite faces.
func (t Turn) Follows(previous Turn) bool {
	return !t.Parallel(previous) || t.Face() > previous.Face()
}

// Turns is a sequence of face turns.
type Turns []Turn

// TurnsOf returns the face turns that do to the pieces of a 3x3 what any moves
// do. Faces keep the names that they had at the start.
func TurnsOf(moves cube.Moves) Turns {
	turns, held := Turns{}, grip.Home
	for _, m := range moves {
		blocks, rotation := grip.Split(m, 3)
		for _, block := range blocks {
			turns = append(turns, Turn(cubie.TurnOf(held.Unheld(block))))
		}
		held = held.After(rotation...)
	}
	return turns
}

// Moves returns the turns as moves.
func (ts Turns) Moves() cube.Moves {
	moves := make(cube.Moves, len(ts))
	for i, t := range ts {
		moves[i] = t.Move()
	}
	return moves
}

// String writes the turns in WCA notation.
func (ts Turns) String() string { return ts.Moves().String() }

// Inverse returns the sequence that undoes ts.
func (ts Turns) Inverse() Turns {
	undo := make(Turns, len(ts))
	for i, t := range ts {
		undo[len(ts)-1-i] = t.Inverse()
	}
	return undo
}

// Unheld returns the turns of the cube's own faces that a holder with that grip
// makes by following ts.
func (ts Turns) Unheld(g grip.Grip) Turns {
	turns := make(Turns, len(ts))
	for i, t := range ts {
		turns[i] = 3*Turn(g[t.Face()]) + t%3
	}
	return turns
}

// Mirrored returns the sequence with left and right exchanged.
func (ts Turns) Mirrored() Turns {
	mirrored := ts.Unheld(grip.Grip{cube.U, cube.L, cube.F, cube.D, cube.R, cube.B})
	for i, t := range mirrored {
		mirrored[i] = t.Inverse()
	}
	return mirrored
}

// Twin returns the index of the turn that t would merge with if it came next, or -1.
func (ts Turns) Twin(t Turn) int {
	for i := len(ts) - 1; i >= 0 && ts[i].Parallel(t); i-- {
		if ts[i].Face() == t.Face() {
			return i
		}
	}
	return -1
}

// Join appends turns, merging and cancelling them with those before. Like append,
// it may overwrite ts.
func (ts Turns) Join(turns ...Turn) Turns {
	for _, t := range turns {
		twin := ts.Twin(t)
		switch {
		case twin < 0:
			ts = append(ts, t)
		case ts[twin] == t.Inverse():
			ts = slices.Delete(ts, twin, twin+1)
		default:
			ts[twin] = t - t%3 + (ts[twin]%3+t%3+1)%4
		}
	}
	return ts
}
