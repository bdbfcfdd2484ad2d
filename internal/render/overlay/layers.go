package overlay

import (
	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/geometry/space"
	"github.com/cubecoach/cubecoach/internal/model/rigid"
	"github.com/cubecoach/cubecoach/internal/render/paint"
)

// band returns the part of a face that lies from low to high along another
// face's normal, or nil.
func band(face, axis cube.Face, low, high float64) []space.Vector {
	normal, right, down := rigid.Axes(face)
	along, _, _ := rigid.Axes(axis)
	across := along.Cross(normal)
	if depth := normal.Dot(along); depth != 0 {
		if depth < low || depth > high {
			return nil
		}
		along, across, low, high = right, down, -1, 1
	}
	near, far := normal.Plus(low, along), normal.Plus(high, along)
	return []space.Vector{near.Plus(-1, across), near.Plus(1, across), far.Plus(1, across), far.Plus(-1, across)}
}

// layers outlines, on the faces in view, the layers that turn, and dims those that stay.
func (t turn) layers(p pose, opacity float64) paint.List {
	var turning, staying []paint.Polygon
	low, high := rigid.Slab(t.move, t.size)
	for face := range cube.B + 1 {
		add := func(to *[]paint.Polygon, low, high float64) {
			if part := band(face, t.move.Face, low, high); part != nil && high > low && p.facing(face) {
				*to = append(*to, projectAll(p, part...))
			}
		}
		add(&turning, low, high)
		add(&staying, -1, low)
		add(&staying, high, 1)
	}
	return paint.List{
		paint.Fill{Color: paint.Faded(dark, 0.5*opacity), Polygons: staying},
		paint.Stroke{Color: paint.Faded(t.colour(), opacity), Width: 1 + p.side()*0.011, Paths: turning, Closed: true},
	}
}
