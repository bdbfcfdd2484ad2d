package position_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/model/grip"
	"github.com/cubecoach/cubecoach/internal/model/position"
	"github.com/cubecoach/cubecoach/internal/testenv"
)

func randomTurns(rng *rand.Rand, length int) position.Turns {
	turns := make(position.Turns, length)
	for i := range turns {
		turns[i] = position.Turn(rng.IntN(position.TurnCount))
	}
	return turns
}

func TestPositionsFollowStickers(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 200 {
		state, turns := cube.Random(3, rng), randomTurns(rng, 12)
		p := position.Of(state)
		if p.After(turns...).State() != state.Apply(turns.Moves()...) {
			t.Fatalf("%v after %v differs from its stickers", state, turns)
		}
		if undo := p.Inverse(); p.Then(&undo) != position.Solved {
			t.Fatalf("the inverse of %v does not undo it", state)
		}
	}
}

func TestJoinAgreesWithSimplified(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	for range 500 {
		turns := randomTurns(rng, 20)
		if got, want := (position.Turns{}).Join(turns...).Moves(), turns.Moves().Simplified(); !slices.Equal(got, want) {
			t.Fatalf("%v joins to %v, want %v", turns, got, want)
		}
	}
}

func TestTurnsOfAnyMoves(t *testing.T) {
	moves := testenv.Moves(t, "x R M' U Rw2 y' S F E2 z Dw' B", 3)
	turns := position.TurnsOf(moves).Moves()
	if !grip.Same(cube.Solved(3).Apply(moves...), cube.Solved(3).Apply(turns...)) || len(turns) != moves.Length() {
		t.Fatalf("%v is not %v", turns, moves)
	}
}

func TestCyclesCoverWhatIsUnsolved(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 3))
	for range 100 {
		p := position.Of(cube.Random(3, rng))
		var seen position.Set
		for _, cycle := range p.Cycles() {
			for i, slot := range cycle {
				if next := cycle[(i+1)%len(cycle)]; p[next].Slot() != slot {
					t.Fatalf("the piece in %v does not belong in %v", slot, next)
				}
				seen |= 1 << slot
			}
		}
		if seen != p.Unsolved() {
			t.Fatalf("cycles cover %v, want %v", seen, p.Unsolved())
		}
	}
}

func TestHeldIsTheCubeRotated(t *testing.T) {
	state := cube.Random(3, rand.New(rand.NewPCG(5, 5)))
	for i, g := range grip.All {
		if got, want := position.Of(state).Held(g), position.Of(state.Apply(grip.Routes[i]...)); got != want {
			t.Fatalf("after %v: got %v, want %v", grip.Routes[i], got.State(), want.State())
		}
	}
}
