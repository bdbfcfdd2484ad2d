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

// layers returns, on the faces in view, the parts that turn and those that stay.
func layers(p pose, move cube.Move, size int) (turning, staying []paint.Polygon) {
	low, high := rigid.Slab(move, size)
	for face := range cube.B + 1 {
		add := func(to *[]paint.Polygon, low, high float64) {
			if part := band(face, move.Face, low, high); part != nil && high > low && !p.hidden[face] && p.facing(face) {
				*to = append(*to, p.polygon(part))
			}
		}
		add(&turning, low, high)
		add(&staying, -1, low)
		add(&staying, high, 1)
	}
	return turning, staying
}

// drawLayers outlines the layers that turn, and dims those that stay.
func drawLayers(c *paint.Canvas, p pose, move cube.Move, size int, opacity float64) {
	turning, staying := layers(p, move, size)
	c.Fill(paint.Faded(night, 0.5*opacity), staying...)
	var edges []paint.Polygon
	for _, part := range turning {
		edges = append(edges, part.Outline(1+p.side*0.011)...)
	}
	c.Fill(paint.Faded(inkOf(move), opacity), edges...)
}
