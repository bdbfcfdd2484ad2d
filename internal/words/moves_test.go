package words

import (
	"testing"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/model/viewpoint"
)

func TestMovesInWords(t *testing.T) {
	for _, c := range []struct {
		moves                string
		at                   viewpoint.Viewpoint
		description, caption string
	}{
		{"R'", viewpoint.Facing, "Right side, top toward you", ""},
		{"B", viewpoint.Facing, "Side facing the camera, top to your left", "side facing the camera"},
		{"B", viewpoint.Shared, "Far side, top to your left", "far side"},
		{"F2", viewpoint.Shared, "Side nearest you, half a turn", "side nearest you, half turn"},
		{"2B'", viewpoint.Shared, "Second layer from the far side, top to your right", "inner layer"},
		{"Rw 3Uw2", viewpoint.Facing, "The two right layers, top away from you. Then the three top layers, half a turn", "two layers"},
		{"x2", viewpoint.Facing, "Whole cube, top away from you, twice", "whole cube, half turn"},
	} {
		moves, err := cube.ParseMoves(c.moves, 4)
		if err != nil {
			t.Fatal(err)
		}
		if description, caption := Describe(moves, c.at), Caption(moves[0], 4, c.at); description != c.description || caption != c.caption {
			t.Errorf("%+v: got %q and %q", c, description, caption)
		}
	}
}
