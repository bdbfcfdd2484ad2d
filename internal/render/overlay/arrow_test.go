package overlay

import (
	"fmt"
	"image"
	"math"
	"strings"
	"testing"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/geometry"
	"github.com/cubecoach/cubecoach/internal/geometry/space"
	"github.com/cubecoach/cubecoach/internal/model/viewpoint"
	"github.com/cubecoach/cubecoach/internal/render/paint"
	"github.com/cubecoach/cubecoach/internal/sim"
	"github.com/cubecoach/cubecoach/internal/testenv"
)

func everyAmount(t *testing.T, names string, size int) (moves cube.Moves) {
	t.Helper()
	for name := range strings.FieldsSeq(names) {
		moves = append(moves, testenv.Moves(t, fmt.Sprintf("%s %[1]s' %[1]s2", name), size)...)
	}
	return moves
}

var viewpoints = []viewpoint.Viewpoint{viewpoint.Facing, viewpoint.Shared}

// Each arrow's head must point the way that the holder sees the stickers go. On the
// side that they cannot see, its tail must go with the stickers that the camera sees.
func TestArrowsPointTheWayTheStickersMove(t *testing.T) {
	names := map[int]string{2: "U R F D L B x y z", 3: "U R F D L B x y z M E S Rw Fw Bw", 4: "U R F D L B x y z Uw Rw Fw Dw Lw Bw 2R 3R 2F 3Rw"}
	for _, at := range viewpoints {
		for _, look := range []sim.Look{{}, {Pitch: 22}, {Pitch: 22, Yaw: 25}} {
			look.Viewpoint, look.Width, look.Height = at, 320, 240
			camera := sim.NewCamera(look)
			for size, list := range names {
				for _, mirror := range []bool{true, false} {
					_, scene := filmed(camera, scrambled(size), mirror)
					if scene.Viewpoint = at; look.Yaw != 0 {
						truth := camera.Truth(scrambled(size))
						scene.Pose, scene.Front = &truth, nil
					}
					for _, move := range everyAmount(t, list, size) {
						scene.Next = cube.Moves{move}
						if problem := checkArrows(camera, scene); problem != "" {
							t.Errorf("%v on a %dx%[2]d, %+v, mirror %v: %s", move, size, look, mirror, problem)
						}
					}
				}
			}
		}
	}
}

// shaftsOf picks a turn's arrows out of a list.
func shaftsOf(list paint.List, t turn) (shafts []paint.Polygon, secondHeads int) {
	for _, shape := range list {
		if fill, ok := shape.(paint.Fill); ok && fill.Color == t.colour() {
			for _, polygon := range fill.Polygons {
				if len(polygon) == 3 {
					secondHeads++
				} else {
					shafts = append(shafts, polygon)
				}
			}
		}
	}
	return shafts, secondHeads
}

// checkArrows compares each arrow on the cube with the motion of the sticker nearest to it in space.
func checkArrows(camera *sim.Camera, scene Scene) string {
	o := New(Options{Mirror: scene.Flipped, Bare: true})
	next := turn{scene.Next[0], scene.Size, scene.Viewpoint.Front()}
	shafts, secondHeads := shaftsOf(o.Shapes(scene.Source, scene), next)
	returns := scene.Viewpoint == viewpoint.Facing && !next.aboutLineOfSight()
	if first, last := next.move.Layers(next.size); len(shafts) == 0 || !next.move.IsRotation() && !returns && len(shafts) != last-first+1 {
		return fmt.Sprintf("%d arrows for layers %d to %d", len(shafts), first, last)
	}
	if (secondHeads > 0) != (next.move.Quarters == 2) {
		return "a half turn, and no other, has two heads"
	}
	for i, a := range next.arrows() {
		// The sticker nearest to each point in space must go as the shaft does at a step along it.
		checks := map[int]space.Vector{shaftSteps * 2 / 3: a.path(0.5)}
		if returns {
			tail, head := a.path(0.05), a.path(0.05)
			head.Z = -head.Z // the same place on the holder's side
			checks = map[int]space.Vector{0: tail, shaftSteps - 1: head}
		} else if next.aboutLineOfSight() {
			// On an even cube no sticker is at the top of a ring, so it is judged where one is.
			sticker := space.From(geometry.Of(next.size).Points[nearestSticker(a.path(0.5), next.size)]).Times(1 / float64(next.size))
			checks = map[int]space.Vector{nearestStep(shafts[i], o.anchor.pose().project(sticker)): sticker}
		}
		for step, near := range checks {
			if drawn, motion := heading(shafts[i], step), stickerMotion(camera, scene, near); !agree(drawn, motion) {
				return fmt.Sprintf("step %d of the arrow runs along %.1f but the sticker along %.1f", step, drawn, motion)
			}
		}
	}
	return ""
}

func agree(drawn, motion space.Point) bool {
	return motion.Len() > 0.25 && motion.Dot(drawn)/(motion.Len()*drawn.Len()) > math.Cos(50*math.Pi/180)
}

func middleOf(shaft paint.Polygon, step int) space.Point {
	return shaft[step].Add(shaft[len(shaft)-1-step]).Scale(0.5)
}

// heading returns the way from tail to head along one piece of a shaft.
func heading(shaft paint.Polygon, step int) space.Point {
	return middleOf(shaft, step+1).Sub(middleOf(shaft, step))
}

func nearestStep(shaft paint.Polygon, point space.Point) (nearest int) {
	for i := range shaftSteps {
		if middleOf(shaft, i).Sub(point).Len() < middleOf(shaft, nearest).Sub(point).Len() {
			nearest = i
		}
	}
	return nearest
}

// stickerMotion returns how the sticker nearest to a point starts to move in the
// picture. The simulator turns it by its own arithmetic.
func stickerMotion(camera *sim.Camera, scene Scene, near space.Vector) space.Point {
	pose, sticker := scrambled(scene.Size), nearestSticker(near, scene.Size)
	from := camera.Sticker(pose, sticker)
	pose.Move, pose.Progress = scene.Next[0], 0.05
	motion := camera.Sticker(pose, sticker).Sub(from)
	if scene.Flipped {
		motion.X = -motion.X
	}
	return motion
}

func TestTheLayerThatIsOutlinedIsTheOneThatTurns(t *testing.T) {
	for _, c := range []struct {
		at           viewpoint.Viewpoint
		mirror, left bool
	}{{viewpoint.Facing, false, true}, {viewpoint.Facing, true, false}, {viewpoint.Shared, false, false}, {viewpoint.Shared, true, true}} {
		_, scene := filmed(sim.NewCamera(sim.Look{}), scrambled(3), c.mirror)
		scene.Viewpoint, scene.Next = c.at, testenv.Moves(t, "R", 3)
		list := New(Options{Mirror: c.mirror}).Shapes(scene.Source, scene)
		dimmed, outlined := list[0].(paint.Fill).Polygons[0], list[1].(paint.Stroke).Paths[0]
		if left := outlined.Centre().X < dimmed.Centre().X; left != c.left {
			t.Errorf("%+v: R is outlined on the wrong side", c)
		}
	}
}

func nearestSticker(to space.Vector, size int) (nearest int) {
	best := math.Inf(1)
	for sticker, point := range geometry.Of(size).Points {
		if distance := to.Plus(-1/float64(size), space.From(point)).Length(); distance < best {
			best, nearest = distance, sticker
		}
	}
	return nearest
}

func TestEveryMoveLooksDifferentOnTheCube(t *testing.T) {
	camera := sim.NewCamera(sim.Look{Pitch: 14})
	for size, names := range map[int]string{3: "U R F D L B x y z M E S", 4: "R Rw F Fw B Bw"} {
		seen := map[string]cube.Move{}
		for i, move := range everyAmount(t, names, size) {
			picture, scene := filmed(camera, scrambled(size), true)
			scene.Next = cube.Moves{move}
			New(Options{Mirror: true}).Draw(picture, scene)
			keep(t, fmt.Sprintf("move-%d-%02d", size, i), picture)

			middle := paint.NewCanvas(260, 380)
			middle.Place(picture.SubImage(image.Rect(205, 0, 465, 380)).(*image.RGBA), space.Point{})
			if twin, ok := seen[string(middle.Pix)]; ok {
				t.Errorf("%v looks just like %v", move, twin)
			}
			seen[string(middle.Pix)] = move
		}
	}
}
