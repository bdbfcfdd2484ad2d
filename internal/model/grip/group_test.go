package grip_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/model/grip"
)

func TestGripsMoveStickersAsTheirRotationsDo(t *testing.T) {
	for size := 2; size <= 4; size++ {
		state := cube.Random(size, rand.New(rand.NewPCG(1, 1)))
		stickers := []byte(state.String())
		for i, g := range grip.All {
			if g.Index() != i {
				t.Errorf("grip %d has index %d", i, g.Index())
			}
			for k, next := range grip.All {
				want := state.Apply(grip.Routes[i]...).Apply(grip.Routes[k]...).String()
				if got := string(grip.Held(stickers, g.Then(next))); got != want {
					t.Fatalf("%v then %v gives %s, want %s", grip.Routes[i], grip.Routes[k], got, want)
				}
			}
			if !slices.Equal(grip.Reflected(grip.Held(stickers, g)), grip.Held(grip.Reflected(stickers), g.Mirrored())) {
				t.Errorf("%v is mirrored wrongly", grip.Routes[i])
			}
		}
	}
}
