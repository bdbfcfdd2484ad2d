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
)

func everyAmount(t *testing.T, names string, size int) (moves cube.Moves) {
	t.Helper()
	for name := range strings.FieldsSeq(names) {
		moves = append(moves, parsed(t, fmt.Sprintf("%s %[1]s' %[1]s2", name), size)...)
	}
	return moves
}

var viewpoints = []viewpoint.Viewpoint{viewpoint.Facing, viewpoint.Shared}

func TestArrowsPointTheWayTheStickersMove(t *testing.T) {
	names := map[int]string{2: "U R F D L B x y z", 3: "U R F D L B x y z M E S Rw Fw Bw", 4: "U R F D L B x y z Uw Rw Fw Dw Lw Bw 2R 2F 3Rw"}
	for _, pitch := range []float64{0, 22} {
		camera := sim.NewCamera(sim.Look{Pitch: pitch})
		for size, list := range names {
			for _, mirror := range []bool{true, false} {
				_, scene := filmed(camera, scrambled(size), mirror)
				for _, scene.Viewpoint = range viewpoints {
					for _, move := range everyAmount(t, list, size) {
						scene.Next = cube.Moves{move}
						if problem := checkArrows(camera, scene); problem != "" {
							t.Errorf("%v on a %dx%[2]d, viewpoint %v, pitch %v, mirror %v: %s", move, size, scene.Viewpoint, pitch, mirror, problem)
						}
					}
				}
			}
		}
	}
}

// checkArrows compares the middle of each arrow, on the cube and in the diagram,
// with the motion of the sticker nearest to it in space.
func checkArrows(camera *sim.Camera, scene Scene) string {
	o := New(Options{Mirror: scene.Flipped, Bare: true})
	next, _ := nextTurn(scene.View)
	var shafts, secondHeads []paint.Polygon
	for _, shape := range o.Shapes(scene.Source, scene) {
		if fill, ok := shape.(paint.Fill); ok && fill.Color == next.colour() {
			for _, polygon := range fill.Polygons {
				if len(polygon) == 3 {
					secondHeads = append(secondHeads, polygon)
				} else {
					shafts = append(shafts, polygon)
				}
			}
		}
	}
	if first, last := next.move.Layers(next.size); len(shafts) == 0 || !next.move.IsRotation() && len(shafts) != last-first+1 {
		return fmt.Sprintf("%d arrows for layers %d to %d", len(shafts), first, last)
	}
	if (len(secondHeads) > 0) != (next.move.Quarters == 2) {
		return "a half turn, and no other, has two heads"
	}
	diagram := next.diagramPose(space.Point{}, diagramSpan, scene.Flipped)
	for i, a := range next.arrows() {
		motion := stickerMotion(camera, scene, a.path(0.5))
		for where, drawn := range map[string]space.Point{
			"on the cube":    headingNear(shafts[i], o.anchor.pose().project(a.path(0.5))),
			"in the diagram": headingNear(next.arrowPolygons(diagram)[i*(1+len(secondHeads)/len(shafts))], diagram.project(a.path(0.5))),
		} {
			if cosine := motion.Dot(drawn) / (motion.Len() * drawn.Len()); !(motion.Len() > 0.5 && cosine > math.Cos(50*math.Pi/180)) {
				return fmt.Sprintf("the arrow %s runs along %.1f but the sticker along %.1f", where, drawn, motion)
			}
		}
	}
	return ""
}

// headingNear returns the way from tail to head along the piece of a shaft that is nearest to a point.
func headingNear(shaft paint.Polygon, point space.Point) space.Point {
	middle := func(i int) space.Point { return shaft[i].Add(shaft[len(shaft)-1-i]).Scale(0.5) }
	nearest := 0
	for i := range shaftSteps {
		if middle(i).Sub(point).Len() < middle(nearest).Sub(point).Len() {
			nearest = i
		}
	}
	return middle(nearest + 1).Sub(middle(nearest))
}

// stickerMotion returns how the sticker nearest to a point starts to move in the
// picture. The simulator turns it by its own arithmetic.
func stickerMotion(camera *sim.Camera, scene Scene, near space.Vector) space.Point {
	move := scene.Next[0]
	if scene.Viewpoint == viewpoint.Shared {
		// The simulator always films B, so what is shared with its holder is the cube after y2.
		near.X, near.Z = -near.X, -near.Z
		if move.Face != cube.U && move.Face != cube.D {
			move.Face = move.Face.Opposite()
		}
	}
	pose, sticker := scrambled(scene.Size), nearestSticker(near, scene.Size)
	from := camera.Sticker(pose, sticker)
	pose.Move, pose.Progress = move, 0.05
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
		scene.Viewpoint, scene.Next = c.at, parsed(t, "R", 3)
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

			middle := paint.NewCanvas(260, 330)
			middle.Place(picture.SubImage(image.Rect(190, 0, 450, 330)).(*image.RGBA), space.Point{})
			if twin, ok := seen[string(middle.Pix)]; ok {
				t.Errorf("%v looks just like %v", move, twin)
			}
			seen[string(middle.Pix)] = move
		}
	}
}
