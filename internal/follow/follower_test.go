package follow_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/detect/raster"
	"github.com/cubecoach/cubecoach/internal/follow"
	"github.com/cubecoach/cubecoach/internal/follow/filter"
	"github.com/cubecoach/cubecoach/internal/model/colored"
	"github.com/cubecoach/cubecoach/internal/model/grip"
	"github.com/cubecoach/cubecoach/internal/model/viewpoint"
	"github.com/cubecoach/cubecoach/internal/sim"
	"github.com/cubecoach/cubecoach/internal/testenv"
)

// rig films a cube for a follower, at 30 frames a second.
type rig struct {
	*follow.Follower
	camera  *sim.Camera
	state   cube.State
	now     time.Duration
	picture raster.Image
	// light scales the red, green and blue of the frame at a time.
	light func(time.Duration) [3]float64
	last  follow.Estimate
}

func newRig(size int, look sim.Look) *rig {
	look.Width, look.Height, look.Viewpoint, look.Grain = 240, 180, viewpoint.Shared, true
	state := cube.Random(size, rand.New(rand.NewPCG(look.Seed, 1)))
	return &rig{
		Follower: follow.New(colored.Cube{State: state, Scheme: colored.Western}, follow.Options{Viewpoint: viewpoint.Shared}),
		camera:   sim.NewCamera(look), state: state,
	}
}

func (r *rig) film(moves cube.Moves, pace sim.Pace) {
	pace.Still = 500 * time.Millisecond
	for pose := range sim.NewFilm(r.state, moves, pace).Poses(30) {
		r.now += time.Second / 30
		pose.Time = r.now
		if r.picture.Load(r.camera.Render(pose)); r.light != nil {
			gain := r.light(r.now)
			for i, value := range r.picture.Pix {
				r.picture.Pix[i] = byte(min(255, float64(value)*gain[2-i%3]))
			}
		}
		r.last = r.Step(&r.picture, r.now)
	}
	r.state = r.state.Apply(moves...)
}

func (r *rig) named() string {
	return filter.Moves(follow.Name(r.state.Size(), r.last.Trail.Events())).String()
}

func TestQuickHandsAreFollowedThroughFingersAndBlur(t *testing.T) {
	for size, moves := range map[int]string{
		2: "R U R' U' R2 U R' U2 R",
		3: "R U R' U' L' D L y R2 U' F x' D L' Rw",
		4: "Rw U R' Uw' L2 U Lw' D",
	} {
		for seed := range uint64(2) {
			r := newRig(size, sim.Look{Seed: seed, Stickerless: seed == 1, Pitch: 28, Shutter: 15 * time.Millisecond})
			r.film(testenv.Moves(t, moves, size), sim.Pace{TurnsPerSecond: 4, Rest: 0.2, Uneven: 0.3, Seed: seed, Cover: 0.4})
			if r.last.State != r.state || r.last.Unsure {
				t.Errorf("size %d, seed %d: believes %s", size, seed, r.named())
			}
		}
	}
}

func TestSlicesAreNamedAlikeAtAnyPace(t *testing.T) {
	const algorithm = "M2 U M2 U2 M2 U M2"
	for seed, pace := range []float64{1.5, 3, 4, 5} {
		r := newRig(3, sim.Look{Seed: uint64(seed), Stickerless: seed%2 == 1, Pitch: 25})
		if r.film(testenv.Moves(t, algorithm, 3), sim.Pace{TurnsPerSecond: pace, Rest: 0.15, Uneven: 0.2, Seed: uint64(seed)}); r.named() != algorithm {
			t.Errorf("at %v turns a second it is named %s", pace, r.named())
		}
	}
}

func TestASwingingExposureChangesNothing(t *testing.T) {
	r := newRig(3, sim.Look{Seed: 2, Pitch: 15})
	r.light = func(now time.Duration) [3]float64 {
		swing := math.Sin(2 * now.Seconds())
		return [3]float64{math.Exp(0.45 * swing), math.Exp(0.38 * swing), math.Exp(0.3 * swing)}
	}
	if r.film(testenv.Moves(t, "R U' L D R2 U L' D2", 3), sim.Pace{TurnsPerSecond: 1.5, Rest: 0.4}); r.last.State != r.state {
		t.Errorf("believes %s", r.named())
	}
}

func TestTurnsThatNobodySawAreBridgedAndMarked(t *testing.T) {
	for seed := range uint64(3) {
		r := newRig(3, sim.Look{Seed: seed, Pitch: 28})
		r.film(testenv.Moves(t, "R U", 3), sim.Pace{TurnsPerSecond: 2})
		r.state = r.state.Apply(testenv.Moves(t, "L' B2 D R", 3)...)
		r.film(testenv.Moves(t, "U R U' L U2", 3), sim.Pace{TurnsPerSecond: 2, Rest: 0.5})
		if r.last.State != r.state || !slices.ContainsFunc(r.last.Trail.Events(), func(e follow.Event) bool { return e.Guessed }) {
			t.Errorf("seed %d: believes %s", seed, r.named())
		}
	}
}

func TestAnotherCubeIsFirstDoubtedAndThenGrownFromItsSides(t *testing.T) {
	for seed := range uint64(3) {
		r := newRig(3, sim.Look{Seed: seed, Pitch: 28})
		r.film(testenv.Moves(t, "R U L D", 3), sim.Pace{TurnsPerSecond: 2, Rest: 0.5})
		r.state = cube.Random(3, rand.New(rand.NewPCG(seed, 2)))
		if r.film(testenv.Moves(t, "R U", 3), sim.Pace{TurnsPerSecond: 2, Rest: 0.5}); !r.last.Unsure {
			t.Errorf("seed %d: is sure of %s", seed, r.named())
		}
		if r.film(testenv.Moves(t, "y U y R y U' x R x L y U", 3), sim.Pace{TurnsPerSecond: 1.5, Rest: 0.5}); r.last.State != r.state || r.last.Unsure {
			t.Errorf("seed %d: believes %v, want %v", seed, r.last.State, r.state)
		}
	}
}

func TestAFrameWithNoPixelsShowsNoCube(t *testing.T) {
	r := newRig(3, sim.Look{})
	r.film(nil, sim.Pace{})
	if e := r.Step(&raster.Image{}, r.now+time.Second); e.Seen || e.State != r.state {
		t.Errorf("%+v", e)
	}
}

func BenchmarkStep(b *testing.B) {
	moves := testenv.Moves(b, "R U R' U' L' D L y", 3)
	r := newRig(3, sim.Look{Pitch: 28})
	var frames []*raster.Image
	for pose := range sim.NewFilm(r.state, append(moves, moves.Inverse()...), sim.Pace{TurnsPerSecond: 3, Rest: 0.3}).Poses(30) {
		frames = append(frames, raster.From(r.camera.Render(pose)))
	}
	for i := 0; b.Loop(); i++ {
		r.Step(frames[i%len(frames)], time.Duration(i)*time.Second/30)
	}
}

func TestAWallOfAStickersColourIsNoCube(t *testing.T) {
	for seed := range uint64(3) {
		r := newRig(3, sim.Look{Seed: seed, Stickerless: seed == 1})
		r.state = cube.Solved(3).Apply(cube.Rotation(cube.R, 3))
		r.Reset(r.state)
		r.film(nil, sim.Pace{})
		if r.show(sim.Pose{State: r.state, Lowered: 1}, time.Second); r.last.Seen {
			t.Errorf("seed %d: a cube is seen in the empty room", seed)
		}
	}
}

func TestASpareCubeIsNotTakenForTheOneThatWasPutDown(t *testing.T) {
	for seed := range uint64(3) {
		r := newRig(3, sim.Look{Seed: seed, Spare: testenv.Scrambled(t, "R U F' L2 D B", 3)})
		r.film(nil, sim.Pace{})
		r.show(sim.Pose{State: r.state, Lowered: 1}, 3*time.Second)
		if r.film(testenv.Moves(t, "R", 3), sim.Pace{}); r.last.State != r.state || r.last.Unsure {
			t.Errorf("seed %d: believes %s", seed, r.named())
		}
	}
}

func TestACubeHeldAcrossAnEdgeIsFoundWithNoTurnMadeUp(t *testing.T) {
	for seed := range uint64(3) {
		r := newRig(3, sim.Look{Seed: seed, Pitch: 42})
		r.state = cube.Solved(3)
		r.Reset(r.state)
		if r.film(testenv.Moves(t, "U R", 3), sim.Pace{TurnsPerSecond: 3, Cover: 0.5}); !grip.Same(r.last.State, r.state) {
			t.Errorf("seed %d: believes %s", seed, r.named())
		}
	}
}

// show holds one pose for a while.
func (r *rig) show(pose sim.Pose, length time.Duration) {
	for end := r.now + length; r.now < end; {
		r.now += time.Second / 30
		pose.Time = r.now
		r.picture.Load(r.camera.Render(pose))
		r.last = r.Step(&r.picture, r.now)
	}
}
