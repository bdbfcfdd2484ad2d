package sim

import (
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/geometry"
	"github.com/cubecoach/cubecoach/internal/geometry/space"
	"github.com/cubecoach/cubecoach/internal/model/viewpoint"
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
				seen := shown(picture, at)
				if want := after.State.At(position); seen != want {
					t.Errorf("after %v on a %dx%[2]d, sticker %d shows %v, want %v", move, size, position, seen, want)
				}
			}
		}
	}
}

func TestTheHoldersRightIsOnTheLeftOfAFacingPicture(t *testing.T) {
	pose := Pose{State: cube.Solved(3)}
	for at, want := range map[viewpoint.Viewpoint]bool{viewpoint.Facing: true, viewpoint.Shared: false} {
		camera := NewCamera(Look{Width: 200, Height: 150, Viewpoint: at})
		centre := func(face cube.Face) space.Point { return camera.Sticker(pose, 9*int(face)+4) }
		right, up, front := centre(cube.R), centre(cube.U), centre(at.Front())
		if (right.X < front.X) != want || up.Y >= front.Y || shown(camera.Render(pose), front) != at.Front() {
			t.Errorf("viewpoint %v: R is at %v, U at %v and the front at %v", at, right, up, front)
		}
	}
}

func shown(picture *image.RGBA, at space.Point) cube.Face {
	return nearestColour(vector(color.NRGBA(picture.RGBAAt(int(at.X), int(at.Y)))))
}

func TestTheTruePoseProjectsAsTheCameraDoes(t *testing.T) {
	for _, at := range []viewpoint.Viewpoint{viewpoint.Facing, viewpoint.Shared} {
		camera := NewCamera(Look{Width: 240, Height: 180, Viewpoint: at, Pitch: 25, Yaw: 30, Roll: 10})
		pose := Pose{State: cube.Solved(3), Time: time.Second}
		truth := camera.Truth(pose)
		for position, point := range geometry.Of(3).Points {
			if miss := truth.Project(space.From(point).Times(1.0 / 3)).Sub(camera.Sticker(pose, position)).Len(); miss > 0.5 {
				t.Errorf("viewpoint %v: sticker %d is %.1f pixels out", at, position, miss)
			}
		}
		if truth.Frontality(cube.U) <= 0 || truth.Frontality(at.Across(1)) <= 0 {
			t.Errorf("viewpoint %v: the top or the side on the right is not in view", at)
		}
	}
}

func TestFingersBlurAndASpareChangeOnlyTheirOwnPixels(t *testing.T) {
	plain := Look{Width: 240, Height: 180}
	turning := Pose{State: cube.Solved(3), Move: cube.Turn(cube.U, 1), Progress: 0.3, Speed: 12}
	camera := NewCamera(plain)
	before, centre := camera.Render(turning), camera.Sticker(turning, 49)
	blurred, spare, covered := plain, plain, turning
	blurred.Shutter, spare.Spare, covered.Cover = 20*time.Millisecond, cube.Solved(3), 0.5
	for name, after := range map[string]*image.RGBA{
		"blur": NewCamera(blurred).Render(turning), "spare": NewCamera(spare).Render(turning), "fingers": NewCamera(plain).Render(covered),
	} {
		x, y := int(centre.X), int(centre.Y)
		if slices.Equal(before.Pix, after.Pix) || before.RGBAAt(x, y) != after.RGBAAt(x, y) {
			t.Errorf("%s changes nothing, or the centre sticker", name)
		}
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
				h.Pose(now, Instruction{Step: step, Moves: cube.Moves{move}})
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

func BenchmarkRenderSmallWithFingersAndBlur(b *testing.B) {
	camera := NewCamera(Look{Width: 240, Height: 180, Pitch: 20, Shutter: 15 * time.Millisecond})
	for b.Loop() {
		camera.Render(Pose{State: cube.Solved(3), Cover: 0.6, Move: cube.Turn(cube.U, 1), Progress: 0.5, Speed: 12})
	}
}
