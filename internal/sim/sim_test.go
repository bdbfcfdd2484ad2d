package sim

import (
	"math"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/geometry/space"
)

func nearestColour(picture space.Vector) (nearest cube.Face) {
	for face := range cube.B + 1 {
		if picture.Plus(-1, vinyl[face]).Length() < picture.Plus(-1, vinyl[nearest]).Length() {
			nearest = face
		}
	}
	return nearest
}

// The picture at the very end of a move must be the picture of the state after
// it, which ties the rendered motion to the cube's own rules.
func TestAFinishedMoveLooksLikeTheStateItLeaves(t *testing.T) {
	camera := NewCamera(Look{Width: 200, Height: 150})
	for size, text := range map[int]string{2: "U R' F2 B x", 3: "U R F D L B U' R2 M E' S x y' z2", 4: "Rw Uw' Fw Bw2 2L y"} {
		moves, err := cube.ParseMoves(text, size)
		if err != nil {
			t.Fatal(err)
		}
		state := cube.Random(size, rand.New(rand.NewPCG(1, 2)))
		for _, move := range moves {
			picture := camera.Render(Pose{State: state, Move: move, Progress: 1})
			after := Pose{State: state.Apply(move)}
			for position := int(cube.B) * size * size; position < 6*size*size; position++ {
				at := camera.Sticker(after, position)
				pixel := picture.RGBAAt(int(at.X), int(at.Y))
				seen := nearestColour(space.Vector{X: float64(pixel.R), Y: float64(pixel.G), Z: float64(pixel.B)})
				if want := after.State.At(position); seen != want {
					t.Errorf("after %v on a %dx%[2]d, sticker %d shows %v, want %v", move, size, position, seen, want)
				}
			}
		}
	}
}

func TestTheHoldersRightIsOnTheLeftOfThePicture(t *testing.T) {
	camera, pose := NewCamera(Look{Width: 200, Height: 150}), Pose{State: cube.Solved(3)}
	centre := func(face cube.Face) int { return 9*int(face) + 4 }
	right, up, back := camera.Sticker(pose, centre(cube.R)), camera.Sticker(pose, centre(cube.U)), camera.Sticker(pose, centre(cube.B))
	if right.X >= back.X || up.Y >= back.Y {
		t.Errorf("R is at %v, U at %v and B at %v", right, up, back)
	}
}

func TestTheHolderSlipsAsOftenAsAsked(t *testing.T) {
	const turns = 400
	for _, share := range []float64{0, 0.25} {
		h := NewHolder(cube.Solved(3), Habits{Seed: 1, Slips: share})
		now, wrong := time.Duration(0), 0
		for step := 1; step <= turns; step++ {
			move := cube.Turn(cube.Face(step%6), 1+step/6%3)
			want := h.State().Apply(move)
			for end := now + 3*time.Second; now < end; now += 100 * time.Millisecond {
				h.Pose(now, Instruction{step, cube.Moves{move}})
			}
			if h.State() != want {
				wrong++
			}
		}
		if wrong != h.Slips() || math.Abs(float64(wrong)-share*turns) > share*turns/4 {
			t.Errorf("with a share of %v, %d turns went wrong and %d were counted", share, wrong, h.Slips())
		}
	}
}

func BenchmarkRender(b *testing.B) {
	camera := NewCamera(Look{Pitch: 20, Grain: true})
	for b.Loop() {
		camera.Render(Pose{State: cube.Solved(3)})
	}
}
