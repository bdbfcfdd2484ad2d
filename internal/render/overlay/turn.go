package overlay

import (
	"image/color"

	"github.com/cubecoach/cubecoach/cube"
)

// turn is a move to be shown, with all that its drawing depends on but the cube's pose.
type turn struct {
	move cube.Move
	size int
	// front is the face that its arrows are drawn on.
	front cube.Face
}

// aboutLineOfSight reports whether the layers turn parallel to the front face.
func (t turn) aboutLineOfSight() bool { return t.move.Face%3 == t.front%3 }

// turnsFront reports whether the whole front face turns.
func (t turn) turnsFront() bool {
	first, last := t.move.Layers(t.size)
	return t.move.Face == t.front && first == 1 || t.move.Face == t.front.Opposite() && last == t.size
}

func (t turn) colour() color.NRGBA {
	if t.move.IsRotation() {
		return rotationColour
	}
	return turnColour
}
