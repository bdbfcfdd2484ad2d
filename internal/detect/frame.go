package detect

import (
	"time"

	"github.com/cubecoach/cubecoach/calibrate"
	"github.com/cubecoach/cubecoach/internal/detect/search"
)

// Frame is what the detector found in one picture.
type Frame struct {
	// Time counts from the start of a video.
	Time          time.Duration
	Width, Height int
	// Faces lists the faces in view, the most frontal first.
	Faces []Face
	// Presence says, in a video, whether the faces are of the cube in hand. Superseding is set
	// in the first frame of a cube that is followed in place of one that is still in view.
	Presence    Presence
	Superseding bool
	// Dark is set when the whole picture is too dark to find a cube in, and Grey
	// when a photograph has no colour at all.
	Dark, Grey bool
	// Name is what messages call a photograph.
	Name string
}

// Presence says what reason there is to think that a cube is the one in hand.
type Presence = search.Presence

// A cube has been seen to move, or is still but large and central, or is neither.
const (
	Handled    = search.Handled
	Prominent  = search.Prominent
	Incidental = search.Incidental
)

// Face is one side of a cube as a picture shows it.
type Face struct {
	// Size is the number of stickers along one edge.
	Size int
	// Corners run clockwise. The detector starts them at the top left.
	Corners Quad
	// Samples holds Size×Size stickers row by row, starting at Corners[0].
	Samples []calibrate.Sample
	// Confidence, from 0 to 1, says how surely this is a whole, square face. It
	// falls below one half while a layer is part of the way through a turn.
	Confidence float64
}
