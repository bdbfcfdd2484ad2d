package words

import (
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/model/colored"
	"github.com/cubecoach/cubecoach/internal/model/viewpoint"
	"github.com/cubecoach/cubecoach/internal/testenv"
)

func TestInstructions(t *testing.T) {
	for _, c := range []struct {
		size                   int
		moves, written, spoken string
	}{
		{3, "", "", ""},
		{3, "R", "Push the red layer up", "Red up"},
		{3, "L", "Pull the orange layer down", "Orange down"},
		{3, "U'", "Push the white layer to your right", "White right"},
		{3, "B", "Push the top of the blue layer to your left", "Blue left"},
		{3, "D2", "Give the yellow layer half a turn", "Yellow twice"},
		{3, "Rw'", "Pull the red and middle layers down", "Red and middle down"},
		{3, "M' U", "Push the middle column up. Then push the green layer to your left", "Middle column up, then green left"},
		{3, "y", "Turn the whole cube: red toward you", "Whole cube: red to you"},
		{3, "x", "Tip the whole cube: green on top", "Whole cube: green on top"},
		{3, "x'", "Tip the whole cube: white toward you", "Whole cube: white to you"},
		{3, "z", "Roll the whole cube: orange on top", "Whole cube: orange on top"},
		{3, "y2", "Turn the whole cube: blue toward you, white still on top", "Whole cube: blue to you, white still on top"},
		{3, "x y", "Turn the whole cube: red toward you, green on top", "Whole cube: red to you, green on top"},
		{3, "y R", "Turn the whole cube: red toward you. Then push the blue layer up", "Whole cube: red to you, then blue up"},
		{2, "R'", "Pull the right layer down", "Right down"},
		{2, "B'", "Push the top of the camera-side layer to your right", "Far right"},
		{2, "y'", "Turn the whole cube: left side toward you", "Whole cube: left side to you"},
		{4, "3Uw2", "Give the three top layers half a turn", "Three top twice"},
		{4, "3R", "Push the inner left layer up", "Inner left up"},
		{4, "2-3Rw", "Push the two middle columns up", "Two middle columns up"},
	} {
		held := colored.Cube{State: cube.Solved(c.size), Scheme: colored.Western}
		if written, spoken := Instruction(testenv.Moves(t, c.moves, c.size), held, viewpoint.Facing); written != c.written || spoken != c.spoken {
			t.Errorf("%+v: got %q and %q", c, written, spoken)
		}
	}
}

func TestEachMoveHasWordsOfItsOwnWithOneDirection(t *testing.T) {
	direction := regexp.MustCompile(`to your (left|right)|\b(up|down)\b|toward you|on top|half a turn`)
	for size, names := range map[int]string{2: "U R F D L B x y z", 3: "U R F D L B x y z M E S Rw Uw Fw", 4: "R F B Rw Bw 3Rw 2R 2L 2F 2B"} {
		held, seen := colored.Cube{State: cube.Solved(size), Scheme: colored.Japanese}, map[string]cube.Move{}
		for name := range strings.FieldsSeq(names) {
			for _, move := range testenv.Moves(t, name+" "+name+"' "+name+"2", size) {
				written, spoken := Instruction(cube.Moves{move}, held, viewpoint.Shared)
				// Half a rotation needs two sides named, because there are two ways to bring one round.
				if got := direction.FindAllString(written, -1); len(got) != 1 && (!move.IsRotation() || move.Quarters != 2) {
					t.Errorf("%v: %q has the directions %q", move, written, got)
				}
				for _, text := range []string{written, spoken} {
					if twin, ok := seen[text]; ok || strings.Contains(text, "camera") {
						t.Errorf("%v on a %dx%[2]d: %q names the camera, or also means %v", move, size, text, twin)
					}
					seen[text] = move
				}
			}
		}
	}
}

func TestCaptions(t *testing.T) {
	for _, c := range []struct {
		move              string
		at                viewpoint.Viewpoint
		onCube, onDiagram string
	}{
		{"R'", viewpoint.Facing, "", "right layer"},
		{"B", viewpoint.Facing, "side facing the camera", "camera-side layer"},
		{"B", viewpoint.Shared, "far side", "far layer"},
		{"F2", viewpoint.Shared, "side nearest you, half turn", "near layer, twice"},
		{"2B'", viewpoint.Shared, "inner layer", "inner far layer"},
		{"Rw", viewpoint.Facing, "two layers", "two right layers"},
		{"x2", viewpoint.Facing, "whole cube, half turn", "whole cube, twice"},
	} {
		move := testenv.Moves(t, c.move, 4)[0]
		if onCube, onDiagram := Caption(move, 4, c.at), Layers(move, c.at); onCube != c.onCube || onDiagram != c.onDiagram {
			t.Errorf("%+v: got %q and %q", c, onCube, onDiagram)
		}
	}
	if got := MoveTime(119970 * time.Millisecond); got != "2:00.0" {
		t.Errorf("119.97 s is %q", got)
	}
}
