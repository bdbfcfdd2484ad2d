//go:build cgo

package vision

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"testing"
	"time"

	"gocv.io/x/gocv"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/sim"
)

const frameTime = time.Second / 15

// film returns the poses of someone who makes each move and then rests.
func film(size int, moves string) []sim.Pose {
	const resting, moving = 4, 8
	held := sim.Pose{State: cube.Random(size, rand.New(rand.NewPCG(7, 7)))}
	var poses []sim.Pose
	add := func(p sim.Pose) {
		p.Time = time.Duration(len(poses)) * frameTime
		poses = append(poses, p)
	}
	for _, move := range must(cube.ParseMoves(moves, size)) {
		for range resting {
			add(held)
		}
		for k := 1; k < moving; k++ {
			add(sim.Pose{State: held.State, Move: move, Progress: float64(k) / moving})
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
	defer tracker.Close()
	frame := gocv.NewMatWithSize(480, 640, gocv.MatTypeCV8UC3)
	defer frame.Close()
	for _, held := range poses {
		copyInto(frame, camera.Render(held))
		seen = append(seen, tracker.Next(frame))
	}
	return seen
}

func confident(faces []Face) bool { return len(faces) > 0 && faces[0].Confidence >= 0.5 }

func TestTrackerFollowsTurnsAndRotations(t *testing.T) {
	for seed := range uint64(6) {
		size := 2 + int(seed%3)
		look := sim.Look{Seed: seed, Stickerless: seed%2 == 1, Pitch: float64(22 * (seed / 3))}
		t.Run(fmt.Sprintf("size %d, %+v", size, look), func(t *testing.T) {
			camera, poses := sim.NewCamera(look), film(size, "R y U' x")
			for i, faces := range watch(camera, size, poses) {
				held, settled := poses[i], i > 0 && poses[i-1].Progress == 0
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
		poses = append(poses, sim.Pose{State: film(3, "")[0].State, Lowered: lowered})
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
	run := func() [][]Face { return watch(sim.NewCamera(sim.Look{Seed: 1, Pitch: 22}), 0, film(3, "y")) }
	if !reflect.DeepEqual(run(), run()) {
		t.Error("the same frames gave different faces")
	}
}

func TestTrackerKeepsToItsSize(t *testing.T) {
	for _, c := range []struct{ wanted, shown, found int }{{3, 3, 1}, {2, 3, 0}, {3, 4, 0}, {4, 2, 0}, {99, 3, 1}, {-1, 4, 1}} {
		picture := toMat(t, stickered(c.shown, 50, 5, scrambled).RGBA)
		if faces := NewTracker(c.wanted).Next(picture); len(faces) != c.found {
			t.Errorf("a tracker of size %d found %d faces of a cube of size %d", c.wanted, len(faces), c.shown)
		}
	}
}

func TestTrackerIgnoresASecondCubeOnTheDesk(t *testing.T) {
	frame := func(held bool) gocv.Mat {
		b := newBoard(3, 3, 50, 0)
		if held {
			b.stick(blackBody, 0.08, 0.1, spelt(scrambled))
		}
		b.box(blackBody, -4, 3, 1.8, 1.8, 0.05)
		for i := range 9 {
			b.box(inks["BY"[i%2]], -3.95+0.6*float64(i%3), 3.05+0.6*float64(i/3), 0.5, 0.5, 0.05)
		}
		return toMat(t, b.RGBA)
	}
	tracker, both, desk := NewTracker(3), frame(true), frame(false)
	if got := letters(only(t, tracker.Next(both))); got != scrambled {
		t.Fatalf("began with %s, want the cube in the hand", got)
	}
	tracker.Next(both)
	for i := range 40 {
		if len(tracker.Next(desk)) > 0 {
			t.Fatalf("frame %d: took up the cube on the desk", i)
		}
	}
}
