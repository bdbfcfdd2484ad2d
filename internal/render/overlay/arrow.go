package overlay

import (
	"image/color"
	"math"
	"slices"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/geometry/space"
	"github.com/cubecoach/cubecoach/internal/model/rigid"
	"github.com/cubecoach/cubecoach/internal/render/paint"
)

// arrow lies in a plane parallel to the B face. Its lengths are in the cube's
// units, in which a face spans -1 to 1, and its X and Y are the holder's.
type arrow struct {
	// path gives the middle line, from the tail at 0 to the tip at 1.
	path  func(along float64) space.Point
	z     float64
	width float64
	// double gives it two heads, for a half turn.
	double bool
}

// arrowsFor returns an arrow for each layer that turns, or one for a rotation.
func arrowsFor(move cube.Move, size int) []arrow {
	var arrows []arrow
	if move.Face%3 == cube.F {
		arrows = ringArrows(move, size)
	} else {
		arrows = bandArrows(move, size)
	}
	for i := range arrows {
		arrows[i].double = move.Quarters == 2
	}
	return arrows
}

// bandArrows run along the rows or columns of the B face that the move carries away.
func bandArrows(move cube.Move, size int) []arrow {
	normal, _, _ := rigid.Axes(move.Face)
	flow := space.Vector{Z: -1}.Turned(normal, math.Copysign(90, rigid.Degrees(move)))
	along, across := space.Pt(flow.X, flow.Y), space.Pt(normal.X, normal.Y)
	if move.IsRotation() {
		// It is bowed and reaches past both edges, as if wrapped round the cube.
		return []arrow{{z: -1, width: 0.3, path: func(t float64) space.Point {
			s := 2*t - 1
			return space.Point{}.Plus(1.12*s, along).Plus(0.24*s*s-0.1, across)
		}}}
	}
	var arrows []arrow
	first, last := move.Layers(size)
	for layer := first; layer <= last; layer++ {
		offset := 1 - float64(2*layer-1)/float64(size)
		arrows = append(arrows, arrow{z: -1, width: min(0.26, 0.72/float64(size)), path: func(t float64) space.Point {
			return space.Point{}.Plus(0.92*(2*t-1), along).Plus(offset, across)
		}})
	}
	return arrows
}

// ringArrows go round the camera's line of sight: on the B face when that face
// turns, and otherwise outside the cube, at the depth of the layers that do.
func ringArrows(move cube.Move, size int) []arrow {
	normal, _, _ := rigid.Axes(move.Face)
	sense := math.Copysign(1, rigid.Degrees(move))
	ring := func(radius, middle, sweep, z, width float64) arrow {
		return arrow{z: z, width: width, path: func(t float64) space.Point {
			point := space.Vector{Y: radius}.Turned(normal, middle+sense*sweep*(t-0.5))
			return space.Pt(point.X, point.Y)
		}}
	}
	low, high := rigid.Slab(move, size)
	first, last := move.Layers(size)
	onFace := move.Face == cube.B && first == 1 || move.Face == cube.F && last == size
	switch {
	case move.IsRotation():
		return []arrow{ring(1.15, 0, 150, -1, 0.3), ring(1.15, 180, 150, -1, 0.3)}
	case onFace && first == last:
		return []arrow{ring(0.62, 0, 250, -1, 0.22)}
	case onFace:
		return []arrow{ring(0.78, 0, 250, -1, 0.15), ring(0.4, 0, 250, -1, 0.15)}
	}
	var arrows []arrow
	for layer := range last - first + 1 {
		radius := 1.7 + 0.48*float64(layer)
		arrows = append(arrows, ring(radius, 0, 105, normal.Z*(low+high)/2, 0.27-0.05*float64(last-first)))
	}
	return arrows
}

// shapes returns the arrow on the screen: the shaft with its head, then any second head.
func (a arrow) shapes(p pose) []paint.Polygon {
	const steps = 16
	length := 0.0
	for i := range steps {
		length += a.path(float64(i+1) / steps).Sub(a.path(float64(i) / steps)).Len()
	}
	headLength := 1.75 * a.width / length
	tips := []float64{1}
	if a.double {
		tips = []float64{1 - headLength, 1}
	}
	edge := func(t, offset float64) space.Point {
		point := a.path(t).Plus(offset*a.width, a.path(t+0.01).Sub(a.path(t-0.01)).Normal())
		return p.project(space.Vector{X: point.X, Y: point.Y, Z: a.z})
	}
	var shapes []paint.Polygon
	for _, tip := range tips {
		shapes = append(shapes, paint.Polygon{edge(tip-headLength, 1.15), edge(tip, 0), edge(tip-headLength, -1.15)})
	}
	var left, right []space.Point
	for i := range steps + 1 {
		t := float64(i) / steps
		half := 0.3 + 0.2*t
		left = append(left, edge(t*(tips[0]-headLength), half))
		right = append(right, edge(t*(tips[0]-headLength), -half))
	}
	slices.Reverse(right)
	shapes[0] = slices.Concat(left, shapes[0], right)
	return shapes
}

// drawArrows gives each arrow a dark edge, so that it shows on stickers of any colour.
func drawArrows(c *paint.Canvas, p pose, move cube.Move, size int, opacity float64) {
	var shapes, edges []paint.Polygon
	for _, a := range arrowsFor(move, size) {
		for _, shape := range a.shapes(p) {
			shapes = append(shapes, shape)
			edges = append(edges, shape.Outline(1.5+p.side*0.028)...)
		}
	}
	c.Fill(paint.Faded(night, opacity), edges...)
	c.Fill(paint.Faded(inkOf(move), opacity), shapes...)
}

// inkOf tells turns from rotations, in colours that no usual sticker has.
func inkOf(move cube.Move) color.NRGBA {
	if move.IsRotation() {
		return violet
	}
	return aqua
}
