package testenv

import (
	"testing"

	"github.com/cubecoach/cubecoach/cube"
)

// Moves parses notation that the test knows to be sound.
func Moves(t testing.TB, notation string, size int) cube.Moves {
	t.Helper()
	moves, err := cube.ParseMoves(notation, size)
	if err != nil {
		t.Fatal(err)
	}
	return moves
}

// Scrambled returns the cube that the moves leave.
func Scrambled(t testing.TB, notation string, size int) cube.State {
	t.Helper()
	return cube.Solved(size).Apply(Moves(t, notation, size)...)
}
