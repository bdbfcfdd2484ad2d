package overlay

import (
	"fmt"
	"image"
	"image/color"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/coach"
	"github.com/cubecoach/cubecoach/internal/geometry/space"
	"github.com/cubecoach/cubecoach/internal/model/colored"
	"github.com/cubecoach/cubecoach/internal/model/rigid"
	"github.com/cubecoach/cubecoach/internal/model/viewpoint"
	"github.com/cubecoach/cubecoach/internal/render/paint"
	"github.com/cubecoach/cubecoach/internal/sim"
	"github.com/cubecoach/cubecoach/internal/testenv"
	"github.com/cubecoach/cubecoach/internal/words"
)

var vga = image.Pt(640, 480)

// asking returns a scene with an instruction, and no cube in the picture.
func asking(state cube.State, moves cube.Moves) Scene {
	view := coach.View{Phase: coach.Solving, Size: state.Size(), Colors: state.Spell("WRGYOB"), Next: moves, Selected: -1}
	return Scene{View: view, Source: vga}
}

func groupOf(list paint.List, name string) paint.Group {
	for _, shape := range list {
		if group, ok := shape.(paint.Group); ok && group.Name == name {
			return group
		}
	}
	return paint.Group{}
}

// letterOf names a colour of the diagram however it has been dimmed.
func letterOf(c color.RGBA) (nearest byte) {
	best := 0.0
	for letter, usual := range usualSwatches {
		direction := func(r, g, b uint8) space.Vector {
			return space.Vector{X: float64(r), Y: float64(g), Z: float64(b)}.Unit()
		}
		if cosine := direction(c.R, c.G, c.B).Dot(direction(usual.R, usual.G, usual.B)); cosine > best {
			best, nearest = cosine, letter
		}
	}
	return nearest
}

// Just before a move ends, the picture of the turning layer must be that of the state after it.
func TestTheDiagramTurnsAsTheCubeDoes(t *testing.T) {
	const span = 160
	for size, names := range map[int]string{2: "U R F x", 3: "U R F D L B M E S Rw x y z", 4: "Rw Bw 2F 3Uw"} {
		state := scrambled(size).State
		for _, move := range everyAmount(t, names, size) {
			m, after := modelOf(asking(state, nil).View), state.Apply(move).Spell("WRGYOB")
			p, picture := diagramPose(m, cube.Moves{move}, span), image.NewRGBA(image.Rect(0, 0, span, span))
			new(paint.Rasteriser).Draw(picture, m.shapes(p, move, 0.999))
			for position := range after {
				at := onSticker(p, size, position)(paint.Polygon{{X: 0.6, Y: 0.62}})[0] // clear of the letter
				if got := letterOf(picture.RGBAAt(int(at.X), int(at.Y))); cube.Face(position/(size*size)) == cube.F && got != after[position] {
					t.Errorf("after %v on a %dx%[2]d, sticker %d shows %c, want %c", move, size, position, got, after[position])
				}
			}
		}
	}
}

func TestTheDiagramsArrowGoesTheWayThatIsSaid(t *testing.T) {
	ways := map[string]space.Point{"up": {Y: -1}, "down": {Y: 1}, "left": {X: -1}, "right": {X: 1}}
	for size, text := range map[int]string{3: "U U' R R' F F' D D' L L' B B' M M' E E' S S' Rw Fw' Bw", 4: "Rw Lw' 2R 2B' 3Fw Uw"} {
		for _, move := range testenv.Moves(t, text, size) {
			scene := asking(scrambled(size).State, cube.Moves{move})
			_, spoken := words.Instruction(scene.Next, colored.Cube{}, viewpoint.Shared)
			shafts, _ := shaftsOf(groupOf(New(Options{}).Shapes(vga, scene), DiagramCube).Shapes, turn{move: move})
			// A ring is judged at its top.
			drawn := heading(shafts[0], nearestStep(shafts[0], shafts[0].Centre().Add(space.Pt(0, -100))))
			if !agree(drawn, ways[spoken[strings.LastIndex(spoken, " ")+1:]]) {
				t.Errorf("%v: %q, but the arrow runs along %.1f", move, spoken, drawn)
			}
		}
	}
}

func TestTheDiagramIsTheHoldersWhateverTheCamera(t *testing.T) {
	scene := asking(scrambled(3).State, testenv.Moves(t, "U", 3))
	want := groupOf(New(Options{}).Shapes(vga, scene), DiagramCube)
	scene.Viewpoint, scene.Flipped = viewpoint.Shared, true
	if got := groupOf(New(Options{Mirror: true, Bare: true}).Shapes(vga, scene), DiagramCube); len(got.Shapes) == 0 || !reflect.DeepEqual(got, want) {
		t.Error("the diagram changes with the viewpoint or the mirror")
	}
}

func TestTwoMovesAreDrawnInTurnFromTheFirst(t *testing.T) {
	_, scene := filmed(sim.NewCamera(sim.Look{Width: 320, Height: 240}), scrambled(3), false)
	o := New(Options{Bare: true})
	// onCube is the move that an arrow should show for a cube that has not moved yet.
	for step, c := range []struct{ moves, onCube, captions string }{
		{"F U", "F U F", "1 of 2: near layer, 2 of 2: top layer, 1 of 2: near layer"},
		{"y R", "y B y", "1 of 2: whole cube, 2 of 2: right layer, 1 of 2: whole cube"},
	} {
		scene.Step, scene.Next = step, testenv.Moves(t, c.moves, 3)
		var captions []string
		for _, move := range testenv.Moves(t, c.onCube, 3) {
			list, want := o.Shapes(vga, scene), turn{move, 3, cube.B}
			got, _ := shaftsOf(list, want)
			if !reflect.DeepEqual(got, want.arrowPolygons(o.anchor.pose(), 1)) {
				t.Errorf("%s: at %v the arrow is not that of %v", c.moves, scene.Time, move)
			}
			card := texts(list)[DiagramCard]
			if slices.Contains(card, "y") {
				t.Error("a rotation is shown by its letter")
			}
			captions = append(captions, card[len(card)-1])
			scene.Time += stillTime + quarterTime + doneTime
		}
		if got := strings.Join(captions, ", "); got != c.captions {
			t.Errorf("%s: the captions are %q", c.moves, got)
		}
	}
}

func TestTheDiagramShowsNoColourThatMayBeWrong(t *testing.T) {
	lettered := func(view coach.View) (count int) {
		for _, s := range modelOf(view).stickers {
			if s.letter != 0 {
				count++
			}
		}
		return count
	}
	sure := asking(scrambled(3).State, nil).View
	unsure, scanning := sure, sure
	unsure.Unsure, scanning.Phase = true, coach.Scanning
	if got := []int{lettered(sure), lettered(unsure), lettered(scanning)}; !slices.Equal(got, []int{54, 6, 0}) {
		t.Errorf("stickers in colour when sure, unsure and scanning: %v", got)
	}
}

// markCentres returns where the marks of one ink are drawn.
func markCentres(list paint.List, ink color.NRGBA) (centres []space.Point) {
	for _, shape := range list {
		if stroke, ok := shape.(paint.Stroke); ok && stroke.Closed && stroke.Color == ink {
			centres = append(centres, stroke.Paths[0].Centre())
		}
	}
	return centres
}

func TestMarksLieOnTheTrackedCubesStickers(t *testing.T) {
	camera, pose := sim.NewCamera(sim.Look{Width: 320, Height: 240, Pitch: 30, Yaw: -30}), scrambled(3)
	corner := []int{2, 11, 45} // all three are in view
	for _, c := range []struct{ mirrored, flipped bool }{{}, {false, true}, {true, false}, {true, true}} {
		truth := rigidPose{camera.Truth(pose)}
		if c.mirrored {
			truth.Centre.X = 320 - truth.Centre.X
			for _, axis := range truth.axes() {
				axis.X = -axis.X
			}
		}
		scene := asking(pose.State, nil)
		scene.Net, scene.Source, scene.Flipped, scene.Pose = scene.Colors, image.Pt(320, 240), c.flipped, &truth.Pose
		scene.Fault = &cube.Error{Message: "a corner is twisted", Stickers: append(corner, 22, 999)} // 22 is out of sight
		list := New(Options{}).Shapes(vga, scene)
		drawn := markCentres(list, faultColour)
		if len(drawn) != len(corner) || len(markCentres(groupOf(list, "net").Shapes, faultColour)) != 4 {
			t.Fatalf("%+v: %d marks on the cube, or the net lacks some", c, len(drawn))
		}
		for i, position := range corner {
			want := camera.Sticker(pose, position).Scale(2)
			if c.mirrored != c.flipped {
				want.X = 640 - want.X
			}
			if drawn[i].Sub(want).Len() > 3 {
				t.Errorf("%+v: sticker %d is marked at %.0f, want %.0f", c, position, drawn[i], want)
			}
		}
	}
}

func TestAPiecesMarksGoAlongWithIt(t *testing.T) {
	scene := asking(cube.Solved(3), nil)
	scene.Piece = []int{12, 23} // the front right edge, which R takes to the top right
	var marked []int
	for position, s := range modelOf(scene.View).after(cube.Turn(cube.R, 1)).stickers {
		if s.mark == pieceMark {
			marked = append(marked, position)
		}
	}
	if !slices.Equal(marked, []int{5, 10}) {
		t.Errorf("marked: %v", marked)
	}
}

func TestArrowsMoveToTheFaceThatTheCameraSeesBest(t *testing.T) {
	a, scene := newAnchor(vga, viewpoint.Shared), asking(cube.Solved(3), nil)
	for _, c := range []struct {
		pitch float64
		want  cube.Face
	}{{0.3, cube.F}, {0.85, cube.F}, {1.2, cube.U}, {0.75, cube.U}, {0.3, cube.F}} {
		for range 10 {
			pose := rigid.Upright(space.Pt(320, 240), 70, 0.1).Rotated(space.Vector{X: c.pitch})
			scene.Pose, scene.Time = &pose, scene.Time+frameTime
			a.observe(scene)
		}
		if a.front != c.want {
			t.Errorf("at a pitch of %v the arrows are on %v", c.pitch, a.front)
		}
	}
}

func TestThePanelsSayWhatTheViewHolds(t *testing.T) {
	scene := asking(scrambled(3).State, nil)
	scene.Net, scene.Unsure = scene.Colors, true
	scene.Algorithm = coach.Algorithm{Name: "Sune", Moves: testenv.Moves(t, "R U R' U R U2 R'", 3), Index: 2}
	for i := range movesShown + 1 {
		scene.Moves = append(scene.Moves, coach.Made{Move: cube.Turn(cube.Face(i%6), -1), At: time.Duration(i) * time.Second / 4, Guessed: i == 5})
	}
	o := New(Options{})
	list := o.Shapes(vga, scene)
	scene.Fault = &cube.Error{Message: "an edge is flipped"}
	scene.Prompt = "An edge is flipped"
	faulty := texts(o.Shapes(vga, scene))
	for _, c := range []struct {
		got  []string
		want string
	}{
		{texts(list)["moves"][:5], "Your moves|0:01.5|U’|0:01.3|B’ ?"},
		{texts(list)["algorithm"], "Sune|R|U|R’|U|R|U2|R’"},
		{texts(list)["net"][58:], words.NetUnsure},
		{faulty["fault"], "!|This cube needs mending|An edge is flipped"},
		{faulty["instruction"], ""},
	} {
		if got := strings.Join(c.got, "|"); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
	for _, shape := range groupOf(list, "algorithm").Shapes {
		if text, ok := shape.(paint.Text); ok && text.Color == dark && text.Text == "R’" {
			return
		}
	}
	t.Error("the algorithm's third move is not the one picked out")
}

// Without a folder for the pictures this would check nothing that the tests above do not.
func TestPicturesOfEveryInstruction(t *testing.T) {
	if os.Getenv("CUBECOACH_PICTURES") == "" {
		t.Skip("set CUBECOACH_PICTURES to a folder to get the pictures")
	}
	for _, at := range viewpoints {
		camera := sim.NewCamera(sim.Look{Seed: uint64(at), Viewpoint: at, Pitch: 20, Yaw: 12 * float64(at)})
		for size, text := range map[int]string{2: "R B' y", 3: "R U' F L2 D B M E' S y x z", 4: "Rw 2F' Uw2"} {
			for i, move := range testenv.Moves(t, text, size) {
				picture, scene := filmed(camera, scrambled(size), at == viewpoint.Facing)
				truth, o := camera.Truth(scrambled(size)), New(Options{})
				scene.Viewpoint, scene.Pose, scene.Next, scene.Remaining = at, &truth, cube.Moves{move}, 19
				scene.Prompt, _ = words.Instruction(scene.Next, colored.Cube{State: scrambled(size).State, Scheme: colored.Western}, at)
				o.Shapes(vga, scene)
				scene.Time += stillTime + quarterTime/3
				o.Draw(picture, scene)
				keep(t, fmt.Sprintf("instruction-%d-%d-%02d", at, size, i), picture)
			}
		}
	}
}
