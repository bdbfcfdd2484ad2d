package overlay

import (
	"fmt"
	"image"
	"image/png"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/coach"
	"github.com/cubecoach/cubecoach/internal/detect"
	"github.com/cubecoach/cubecoach/internal/model/viewpoint"
	"github.com/cubecoach/cubecoach/internal/render/paint"
	"github.com/cubecoach/cubecoach/internal/sim"
	"github.com/cubecoach/cubecoach/internal/testenv"
	"github.com/cubecoach/cubecoach/internal/words"
)

var testKeys = []KeyHelp{{Key: "Space", Action: "next"}, {Key: "B", Action: "back"}, {Key: "Q", Action: "quit"}}

func scrambled(size int) sim.Pose {
	return sim.Pose{State: cube.Random(size, rand.New(rand.NewPCG(1, 1)))}
}

// filmed returns a frame and the scene that a faultless coach would make of it.
func filmed(camera *sim.Camera, pose sim.Pose, mirror bool) (*image.RGBA, Scene) {
	frame := camera.Render(pose)
	front := &detect.Face{Size: pose.State.Size(), Corners: camera.Front(pose)}
	picture := image.NewRGBA(frame.Rect)
	for y := range frame.Rect.Dy() {
		for x := range frame.Rect.Dx() {
			from := x
			if mirror {
				from = frame.Rect.Dx() - 1 - x
			}
			picture.SetRGBA(x, y, frame.RGBAAt(from, y))
		}
	}
	view := coach.View{Phase: coach.Solving, Size: front.Size, Front: front, Selected: -1, Net: pose.State.Spell("WRGYOB")}
	view.Colors = view.Net
	return picture, Scene{View: view, Time: pose.Time, Source: frame.Rect.Size(), Flipped: mirror, Keys: testKeys}
}

// keep saves a picture for a person to look at, if CUBECOACH_PICTURES names a folder.
func keep(t *testing.T, name string, picture image.Image) {
	t.Helper()
	folder := os.Getenv("CUBECOACH_PICTURES")
	if folder == "" {
		return
	}
	var encoded strings.Builder
	if err := png.Encode(&encoded, picture); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(folder, name+".png"), []byte(encoded.String()), 0o600); err != nil {
		t.Fatal(err)
	}
}

func TestPanelsLeaveTheCubeInViewAtEverySize(t *testing.T) {
	states := map[string]func(*Scene){
		"scan": func(s *Scene) {
			s.Phase, s.Captured, s.Steadiness = coach.Scanning, 2, 0.7
			s.Net = s.Net[:18] + strings.Repeat("?", 36)
			s.Prompt, s.Advice, s.Doubtful = "Hold still", words.TooDark, []int{2, 10}
		},
		"teach": func(s *Scene) {
			s.Next, s.Prompt, s.Notice = testenv.Moves(t, "R' F2", 3), words.Describe(testenv.Moves(t, "R' F2", 3), viewpoint.Facing), "That was the other way"
			s.Stage, s.Why = "White cross", "Each white edge goes between the white centre and its own centre."
			s.Made, s.Remaining = 31, 104
			s.Piece, s.Algorithm = []int{2, 11, 45}, coach.Algorithm{Name: "T permutation", Moves: testenv.Moves(t, "R U R' U' R' F R2 U' R' U' R U R' F'", 3), Index: 4}
		},
		"fault": func(s *Scene) {
			s.Fault = &cube.Error{Stickers: []int{2, 11, 45}, Message: "a corner is twisted, so no turns can solve this cube; " +
				"twist the marked corner a third of a turn clockwise in place"}
			s.Prompt = words.Sentence(s.Fault.Message)
		},
		"watch": func(s *Scene) {
			s.Prompt, s.Unsure, s.Made, s.Remaining = words.PromptWatching, true, 8, 17
			s.Grade = coach.Level
			for i, move := range testenv.Moves(t, "R U M2 U' Rw2 x F' D2", 3) {
				s.Moves = append(s.Moves, coach.Made{Move: move, At: time.Duration(58000+430*i) * time.Millisecond, Guessed: i == 4})
			}
		},
		"solved": func(s *Scene) {
			s.Phase, s.Made, s.Summary = coach.Solved, 22, &coach.Summary{Time: 83 * time.Second, Turns: 22, Slips: 1}
		},
	}
	for i, size := range []image.Point{{320, 240}, {1280, 720}, {480, 854}} {
		size = Options{}.Size(size)
		camera := sim.NewCamera(sim.Look{Seed: uint64(i), Width: size.X, Height: size.Y, Pitch: 14, Stickerless: i == 1})
		for name, set := range states {
			picture, scene := filmed(camera, scrambled(3), true)
			set(&scene)
			options := Options{Mirror: true}
			New(options).Draw(picture, scene)
			keep(t, fmt.Sprintf("layout-%dx%d-%s", size.X, size.Y, name), picture)

			panels := image.NewRGBA(picture.Rect)
			scene.Front = nil
			New(options).Draw(panels, scene)
			if !slices.Contains(panels.Pix, 0xff) {
				t.Errorf("%s at %v: nothing was drawn", name, size)
			}
			corners := camera.Front(scrambled(3))
			face := panels.SubImage(paint.Bounds(corners[:]).Inset(size.Y / 40)).(*image.RGBA)
			if covered(face) > 0 {
				t.Errorf("%s at %v: the panels cover the cube", name, size)
			}
		}
	}
}

// texts returns the lines in each group of a list.
func texts(list paint.List) map[string][]string {
	lines := map[string][]string{}
	for _, shape := range list {
		group, _ := shape.(paint.Group)
		for _, inner := range group.Shapes {
			if text, ok := inner.(paint.Text); ok {
				lines[group.Name] = append(lines[group.Name], text.Text)
			}
		}
	}
	return lines
}

func TestLabelsFollowTheViewpoint(t *testing.T) {
	camera, o := sim.NewCamera(sim.Look{Pitch: 14}), New(Options{})
	for at, want := range map[viewpoint.Viewpoint]struct{ caption, netLabel string }{
		viewpoint.Facing: {"side facing the camera", "camera"},
		viewpoint.Shared: {"far side", "far"},
	} {
		picture, scene := filmed(camera, scrambled(3), false)
		scene.Viewpoint, scene.Next = at, testenv.Moves(t, "B", 3)
		scene.Prompt = words.Describe(scene.Next, at)
		got := texts(o.Shapes(scene.Source, scene))
		if !slices.Equal(got["caption"], []string{want.caption}) || !slices.Contains(got["net"], want.netLabel) {
			t.Errorf("viewpoint %v: got %q, want %+v", at, got, want)
		}
		o.Draw(picture, scene)
		keep(t, fmt.Sprintf("viewpoint-%d", at), picture)
	}
}

func TestABareOverlayHasOnlyTheDiagramAndAPausedOneNoArrows(t *testing.T) {
	_, scene := filmed(sim.NewCamera(sim.Look{}), scrambled(3), false)
	scene.Next, scene.Prompt = testenv.Moves(t, "R", 3), "Turn"
	isFill := func(shape paint.Shape) bool { _, ok := shape.(paint.Fill); return ok }
	if list := New(Options{Bare: true}).Shapes(scene.Source, scene); len(texts(list)) != 1 || texts(list)[DiagramCard] == nil || !slices.ContainsFunc(list, isFill) {
		t.Errorf("bare: %d shapes, with the text %q", len(list), texts(list))
	}
	scene.Paused = "No camera"
	if list := New(Options{}).Shapes(scene.Source, scene); !slices.Contains(texts(list)["paused"], scene.Paused) || slices.ContainsFunc(list, isFill) {
		t.Errorf("paused: %d shapes, with the text %q", len(list), texts(list))
	}
}

func covered(picture *image.RGBA) (pixels int) {
	for y := picture.Rect.Min.Y; y < picture.Rect.Max.Y; y++ {
		for x := picture.Rect.Min.X; x < picture.Rect.Max.X; x++ {
			if picture.RGBAAt(x, y).A > 0 {
				pixels++
			}
		}
	}
	return pixels
}

func BenchmarkDraw(b *testing.B) {
	picture, scene := filmed(sim.NewCamera(sim.Look{Pitch: 14}), scrambled(3), true)
	scene.Next, scene.Prompt = testenv.Moves(b, "R2", 3), "Give the red layer half a turn"
	o := New(Options{Mirror: true})
	for b.Loop() {
		scene.Time += frameTime
		o.Draw(picture, scene)
	}
}
