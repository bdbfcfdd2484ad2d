package overlay

import (
	"image/color"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/coach"
	"github.com/cubecoach/cubecoach/internal/geometry"
	"github.com/cubecoach/cubecoach/internal/model/viewpoint"
)

// turn is a move to be shown, with all that its drawing depends on but the cube's pose.
type turn struct {
	move      cube.Move
	size      int
	viewpoint viewpoint.Viewpoint
}

// nextTurn returns the move that a view asks for, if any. The cube is a 3x3 until one has been seen.
func nextTurn(view coach.View) (next turn, asked bool) {
	if len(view.Next) == 0 {
		return turn{}, false
	}
	if view.Size < geometry.MinSize || view.Size > geometry.MaxSize {
		view.Size = 3
	}
	return turn{view.Next[0], view.Size, view.Viewpoint}, true
}

// aboutLineOfSight reports whether the layers turn parallel to the front face.
func (t turn) aboutLineOfSight() bool { return t.move.Face%3 == t.viewpoint.Front()%3 }

// turnsFront reports whether the whole front face turns.
func (t turn) turnsFront() bool {
	first, last := t.move.Layers(t.size)
	front := t.viewpoint.Front()
	return t.move.Face == front && first == 1 || t.move.Face == front.Opposite() && last == t.size
}

func (t turn) colour() color.NRGBA {
	if t.move.IsRotation() {
		return rotationColour
	}
	return turnColour
}
