package cubie_test

import (
	"math/rand/v2"
	"testing"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/model/cubie"
)

func TestPiecesAgreeWithStickers(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 200 {
		state, turn := cube.Random(3, rng), rng.IntN(cubie.TurnCount)
		pieces := cubie.FromState(state)
		if got, want := pieces.Then(cubie.Turns[turn]).State(), state.Apply(cubie.Move(turn)); got != want {
			t.Fatalf("%v after %v: pieces give %v, stickers %v", state, cubie.Move(turn), got, want)
		}
		if pieces.Then(pieces.Inverse()) != cubie.Identity {
			t.Fatalf("%v is not undone by its inverse", state)
		}
		if got := cubie.TurnOf(cubie.Move(turn)); got != turn {
			t.Fatalf("turn %d comes back as %d", turn, got)
		}
	}
}
