package belief_test

import (
	"math/rand/v2"
	"testing"
	"time"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/follow/belief"
)

// camera shows a belief the B face of a cube, fifteen times a second.
type camera struct {
	*belief.Belief
	now       time.Duration
	topInView bool
}

// show holds up a cube for some frames; the sticker at misread, if any, has the wrong colour.
func (c *camera) show(state cube.State, frames, misread int) {
	for range frames {
		c.now += time.Second / 15
		look := belief.Observation{Time: c.now}
		for at := range 54 {
			if at < 45 && (at >= 9 || !c.topInView) {
				continue
			}
			colour := state.At(at)
			if at == misread {
				colour = colour.Opposite()
			}
			sticker := belief.Sticker{Position: at, Weight: 1, Costs: [6]float64{10, 10, 10, 10, 10, 10}}
			sticker.Costs[colour] = 0
			look.Stickers = append(look.Stickers, sticker)
		}
		c.Observe(look)
	}
}

func start(seed uint64) (*camera, cube.State) {
	state := cube.Random(3, rand.New(rand.NewPCG(seed, 1)))
	c := &camera{Belief: belief.New(state, true)}
	c.show(state, 5, -1)
	c.Expect(belief.Script{Asked: cube.Moves{cube.Turn(cube.R, 1)}, SlipRate: 0.1})
	return c, state
}

func TestStaringAtAMisreadStickerChangesNothing(t *testing.T) {
	for seed := range uint64(10) {
		c, state := start(seed)
		c.show(state, 300, 49) // the centre, as under a logo
		if best := c.Guesses(1)[0]; best.State != state || best.Chance < 0.7 || !c.Explained() {
			_, made := best.Trail.Since(nil)
			t.Errorf("seed %d: believes %q with chance %v", seed, made, best.Chance)
		}
	}
}

func TestQuickHandsAreFollowedWithoutAPause(t *testing.T) {
	turns, _ := cube.ParseMoves("R U R' U' L' D L y R R U' x' D L'", 3)
	for seed := range uint64(10) {
		state := cube.Random(3, rand.New(rand.NewPCG(seed, 1)))
		c := &camera{Belief: belief.NewFree(state, true), topInView: true}
		c.show(state, 5, -1)
		for _, m := range turns {
			state = state.Apply(m)
			c.show(state, 2, -1)
		}
		if c.show(state, 100, 49); c.Guesses(1)[0].State != state || c.Lost() > 0.1 {
			_, made := c.Guesses(1)[0].Trail.Since(nil)
			t.Errorf("seed %d: believes %v, and is lost with chance %v", seed, made, c.Lost())
		}
	}
}

func TestOneOddFrameIsNoView(t *testing.T) {
	c, state := start(1)
	c.show(state.Apply(cube.Turn(cube.R, 1)), 1, -1)
	c.show(state, 3, -1)
	if c.Views() != 1 || c.Guesses(1)[0].State != state {
		t.Errorf("%d views, believing %v", c.Views(), c.Guesses(1)[0].State)
	}
}

func TestAStrayGlimpseOfAnotherFaceDoesNotSpoilAView(t *testing.T) {
	c, state := start(1)
	state = state.Apply(cube.Turn(cube.R, 1))
	c.now += time.Second / 15
	stray := belief.Observation{Time: c.now}
	for at := range 9 {
		stray.Stickers = append(stray.Stickers, belief.Sticker{Position: at, Weight: 1, Costs: [6]float64{0, 10, 10, 10, 10, 10}})
	}
	c.Observe(stray)
	c.show(state, 5, -1)
	if !c.Explained() || c.Guesses(1)[0].State != state {
		t.Errorf("believes %v", c.Guesses(1)[0].State)
	}
}

func TestAHiddenTurnComesToLightLater(t *testing.T) {
	c, state := start(2)
	state = state.Apply(cube.Turn(cube.F, 1))
	for _, m := range []cube.Move{cube.Turn(cube.R, 1), cube.Turn(cube.U, 2), cube.Turn(cube.L, 2), cube.Turn(cube.D, 2)} {
		c.Expect(belief.Script{Asked: cube.Moves{m}, SlipRate: 0.1})
		state = state.Apply(m)
		c.show(state, 8, -1)
	}
	best := c.Guesses(1)[0]
	if _, made := best.Trail.Since(nil); best.State != state || made.String() != "F R U2 L2 D2" {
		t.Errorf("believes %v", made)
	}
}

func TestAnotherCubeIsNoneOfTheCandidates(t *testing.T) {
	for seed := range uint64(10) {
		c, state := start(seed)
		if seed%2 == 1 {
			c.Belief, c.topInView = belief.NewFree(state, true), true
		}
		other := cube.Random(3, rand.New(rand.NewPCG(seed, 2)))
		for range 4 {
			other = other.Apply(cube.Rotation(cube.U, 1))
			c.show(other, 15, -1)
		}
		if c.Lost() < 0.5 {
			t.Errorf("seed %d: lost with chance %v", seed, c.Lost())
		}
	}
}
