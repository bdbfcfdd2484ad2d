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

func TestArrowsPointTheWayTheStickersMove(t *testing.T) {
	names := map[int]string{2: "U R F D L B x y z", 3: "U R F D L B x y z M E S Rw Fw Bw", 4: "U R F D L B x y z Uw Rw Fw Dw Lw Bw 2R 2F 3Rw"}
	for _, pitch := range []float64{0, 22} {
		camera := sim.NewCamera(sim.Look{Pitch: pitch})
		for size, list := range names {
			for _, mirror := range []bool{true, false} {
				picture, scene := filmed(camera, scrambled(size), mirror)
				o := New(Options{Mirror: mirror})
				o.Draw(picture, scene)
				for _, move := range everyAmount(t, list, size) {
					if problem := checkArrows(o, camera, move, size); problem != "" {
						t.Errorf("%v on a %dx%[2]d, pitch %v, mirror %v: %s", move, size, pitch, mirror, problem)
					}
				}
			}
		}
	}
}

// checkArrows compares the middle of each arrow with the motion of the sticker
// nearest to it in space, which the simulator turns by its own arithmetic.
func checkArrows(o *Overlay, camera *sim.Camera, move cube.Move, size int) string {
	arrows := arrowsFor(move, size)
	if first, last := move.Layers(size); !move.IsRotation() && len(arrows) != last-first+1 {
		return fmt.Sprintf("%d arrows for layers %d to %d", len(arrows), first, last)
	}
	p := o.anchor.pose()
	for _, a := range arrows {
		at := func(t float64) space.Vector { return space.Vector{X: a.path(t).X, Y: a.path(t).Y, Z: a.z} }
		sticker := nearestSticker(at(0.5), size)
		pose := scrambled(size)
		from := camera.Sticker(pose, sticker)
		pose.Move, pose.Progress = move, 0.05
		motion := camera.Sticker(pose, sticker).Sub(from)
		if o.options.Mirror {
			motion.X = -motion.X
		}
		drawn := p.project(at(0.55)).Sub(p.project(at(0.45)))
		cosine := (motion.X*drawn.X + motion.Y*drawn.Y) / (motion.Len() * drawn.Len())
		if motion.Len() < 0.5 || cosine < math.Cos(50*math.Pi/180) {
			return fmt.Sprintf("the arrow runs along %.1f but sticker %d along %.1f", drawn, sticker, motion)
		}
		if a.double != (move.Quarters == 2) {
			return "only a half turn has two heads"
		}
	}
	return ""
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
