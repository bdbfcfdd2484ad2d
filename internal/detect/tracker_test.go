package detect

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"testing"
	"time"

	"github.com/cubecoach/cubecoach/internal/detect/detecttest"
	"github.com/cubecoach/cubecoach/internal/detect/raster"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/sim"
)

// film returns the poses of someone who makes each move and then rests.
func film(size, fps int, moves string) []sim.Pose {
	resting, moving := fps*4/15, (fps*4+7)/15*2
	held := sim.Pose{State: cube.Random(size, rand.New(rand.NewPCG(7, 7)))}
	var poses []sim.Pose
	add := func(p sim.Pose) {
		p.Time = time.Duration(len(poses)) * time.Second / time.Duration(fps)
		poses = append(poses, p)
	}
	for _, move := range must(cube.ParseMoves(moves, size)) {
		for range resting {
			add(held)
		}
		for k := 1; k < moving; k++ {
			add(sim.Pose{State: held.State, Move: move, Progress: float64(k) / float64(moving)})
		}
		held.State = held.State.Apply(move)
	}
	for range resting {
		add(held)
	}
	return poses
}

// watch shows each pose to a new Tracker.
func watch(camera *sim.Camera, size int, poses []sim.Pose) (seen [][]Face) {
	tracker := NewTracker(size)
	for _, held := range poses {
		seen = append(seen, tracker.Next(raster.From(camera.Render(held)), held.Time).Faces)
	}
	return seen
}

func confident(faces []Face) bool { return len(faces) > 0 && faces[0].Confidence >= 0.5 }

func TestTrackerFollowsTurnsAndRotations(t *testing.T) {
	for _, c := range [][2]int{{0, 15}, {1, 15}, {2, 15}, {3, 15}, {4, 15}, {5, 15}, {1, 10}, {2, 10}, {4, 30}, {4, 60}} {
		seed, fps := uint64(c[0]), c[1]
		if testing.Short() && fps > 15 {
			continue
		}
		size := 2 + int(seed%3)
		look := sim.Look{Seed: seed, Stickerless: seed%2 == 1, Pitch: float64(22 * (seed / 3))}
		t.Run(fmt.Sprintf("size %d, %d fps, %+v", size, fps, look), func(t *testing.T) {
			camera, poses := sim.NewCamera(look), film(size, fps, "R y U' x")
			for i, faces := range watch(camera, size, poses) {
				held, settled := poses[i], i >= max(1, fps/15) && poses[i-max(1, fps/15)].Progress == 0
				switch {
				case held.Progress == 0 && confident(faces) && misfit(faces[0], trueCorners(camera, held)) > 0.2:
					t.Errorf("frame %d: the grid is in the wrong place", i)
				case held.Progress == 0 && settled && !confident(faces):
					t.Errorf("frame %d: a cube at rest was missed", i)
				case held.Progress == 0.5 && !held.Move.IsRotation() && confident(faces):
					t.Errorf("frame %d: confidence %.2f half way through %v", i, faces[0].Confidence, held.Move)
				}
			}
		})
	}
}

func TestTrackerLetsGoAndFindsAgain(t *testing.T) {
	var poses []sim.Pose
	for _, lowered := range []float64{0, 0, 0.3, 0.7, 1, 1, 1, 1, 0.7, 0.3, 0, 0, 0} {
		poses = append(poses, sim.Pose{Time: time.Duration(len(poses)) * time.Second / 15, State: film(3, 15, "")[0].State, Lowered: lowered})
	}
	seen := watch(sim.NewCamera(sim.Look{Seed: 2}), 0, poses)
	if len(seen[6]) > 0 {
		t.Error("a face was seen while the cube was out of the picture")
	}
	if last := seen[len(seen)-1]; !confident(last) || last[0].Size != 3 {
		t.Errorf("the cube was not found again: %+v", last)
	}
}

func TestTrackerRepeatsItself(t *testing.T) {
	run := func() [][]Face { return watch(sim.NewCamera(sim.Look{Seed: 1, Pitch: 22}), 0, film(3, 15, "y")) }
	if !reflect.DeepEqual(run(), run()) {
		t.Error("the same frames gave different faces")
	}
}

func TestTrackerKeepsToItsSize(t *testing.T) {
	for _, c := range []struct{ wanted, shown, found int }{{3, 3, 1}, {2, 3, 0}, {3, 4, 0}, {4, 2, 0}, {99, 3, 1}, {-1, 4, 1}} {
		picture := detecttest.Stickered(c.shown, 50, 5, detecttest.Scrambled).Image
		if faces := NewTracker(c.wanted).Next(picture, 0).Faces; len(faces) != c.found {
			t.Errorf("a tracker of size %d found %d faces of a cube of size %d", c.wanted, len(faces), c.shown)
		}
	}
}

func TestTrackerIgnoresASecondCubeOnTheDesk(t *testing.T) {
	frame := func(held bool) *raster.Image {
		b := detecttest.NewBoard(3, 3, 50, 0)
		if held {
			b.Stick(detecttest.BlackBody, 0.08, 0.1, detecttest.Spelt(detecttest.Scrambled))
		}
		b.Box(detecttest.BlackBody, -4, 3, 1.8, 1.8, 0.05)
		for i := range 9 {
			b.Box(detecttest.Inks["BY"[i%2]], -3.95+0.6*float64(i%3), 3.05+0.6*float64(i/3), 0.5, 0.5, 0.05)
		}
		return b.Image
	}
	tracker, both, desk := NewTracker(3), frame(true), frame(false)
	if got := letters(only(t, tracker.Next(both, 0).Faces)); got != detecttest.Scrambled {
		t.Fatalf("began with %s, want the cube in the hand", got)
	}
	tracker.Next(both, time.Second/15)
	for i := range 40 {
		if len(tracker.Next(desk, time.Duration(i+2)*time.Second/15).Faces) > 0 {
			t.Fatalf("frame %d: took up the cube on the desk", i)
		}
	}
}
