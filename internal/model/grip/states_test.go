package grip_test

import (
	"math/rand/v2"
	"testing"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/model/grip"
)

func TestEveryGripIsWithinTwoRotations(t *testing.T) {
	state := cube.Random(3, rand.New(rand.NewPCG(1, 1)))
	seen := map[cube.State]bool{}
	for _, rotations := range grip.Routes {
		held := state.Apply(rotations...)
		seen[held] = true
		if back, ok := grip.Between(held, state); !ok || len(back) > 2 || held.Apply(back...) != state {
			t.Errorf("from %v the way back is %v", rotations, back)
		}
	}
	if len(seen) != 24 {
		t.Errorf("%d grips, want 24", len(seen))
	}
	if grip.Same(state, state.Apply(cube.Turn(cube.R, 1))) {
		t.Error("a turn is taken for a regrip")
	}
}

func TestWithoutRenamesLaterTurns(t *testing.T) {
	moves, _ := cube.ParseMoves("R y R x U Rw'", 3)
	if got := grip.Without(moves).String(); got != "R B R Bw'" {
		t.Errorf("got %q", got)
	}
}
