package overlay

import (
	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/geometry/space"
	"github.com/cubecoach/cubecoach/internal/model/rigid"
	"github.com/cubecoach/cubecoach/internal/render/paint"
)

// pose is all that the drawing knows of where the cube is, however that was estimated.
type pose interface {
	// project takes a point in the holder's frame, where the cube spans -1 to 1, to the picture.
	project(space.Vector) space.Point
	// facing reports whether enough of a face is in view to draw on.
	facing(cube.Face) bool
	// side returns the length of the front face's edges in pixels.
	side() float64
}

func projectAll(p pose, points ...space.Vector) paint.Polygon {
	shape := make(paint.Polygon, len(points))
	for i, point := range points {
		shape[i] = p.project(point)
	}
	return shape
}

// square returns the corners of a square that lies along a face's rows and columns.
func square(face cube.Face, centre space.Vector, half float64) []space.Vector {
	_, right, down := rigid.Axes(face)
	top, bottom := centre.Plus(-half, down), centre.Plus(half, down)
	return []space.Vector{top.Plus(-half, right), top.Plus(half, right), bottom.Plus(half, right), bottom.Plus(-half, right)}
}
