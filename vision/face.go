package vision

import "github.com/cubecoach/cubecoach/calibrate"

// Point is a position in a picture, in pixels from its top left corner.
type Point struct{ X, Y float64 }

// Face is one side of a cube as a picture shows it.
type Face struct {
	// Size is the number of stickers along one edge.
	Size int
	// Corners are the face's outer corners, clockwise in the picture from the
	// top left: the first edge is the one that points most nearly to the right.
	// Two faces of one cube share the two corners of their common edge.
	Corners [4]Point
	// Samples holds Size×Size stickers row by row, starting at Corners[0].
	Samples []calibrate.Sample
	// Confidence, from 0 to 1, says how surely this is a whole, square face. It
	// falls below one half while a layer is part of the way through a turn.
	Confidence float64
}
