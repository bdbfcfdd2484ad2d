package overlay

import (
	"math"
	"slices"

	"github.com/cubecoach/cubecoach/internal/geometry/space"
	"github.com/cubecoach/cubecoach/internal/model/rigid"
	"github.com/cubecoach/cubecoach/internal/render/paint"
)

// arrow lies in a plane parallel to the front face. It is in the holder's frame,
// where a face spans -1 to 1.
type arrow struct {
	// path gives the middle line, from the tail at 0 to the tip at 1.
	path  func(along float64) space.Vector
	width float64
}

// arrows returns an arrow for each layer that turns, or those of a rotation.
func (t turn) arrows() []arrow {
	if t.aboutLineOfSight() {
		return t.ringArrows()
	}
	return t.bandArrows()
}

// bandArrows run along the rows or columns of the front that the move carries away.
func (t turn) bandArrows() []arrow {
	front, _, _ := rigid.Axes(t.viewpoint.Front())
	axis, _, _ := rigid.Axes(t.move.Face)
	flow := front.Turned(axis, math.Copysign(90, rigid.Degrees(t.move)))
	if t.move.IsRotation() {
		// It is bowed and reaches past both edges, as if wrapped round the cube.
		return []arrow{{width: 0.3, path: func(along float64) space.Vector {
			s := 2*along - 1
			return front.Plus(1.12*s, flow).Plus(0.24*s*s-0.1, axis)
		}}}
	}
	var arrows []arrow
	first, last := t.move.Layers(t.size)
	for layer := first; layer <= last; layer++ {
		offset := 1 - float64(2*layer-1)/float64(t.size)
		arrows = append(arrows, arrow{width: min(0.26, 0.72/float64(t.size)), path: func(along float64) space.Vector {
			return front.Plus(0.92*(2*along-1), flow).Plus(offset, axis)
		}})
	}
	return arrows
}

// ringArrows go round the camera's line of sight: on the front when that face
// turns, and otherwise outside the cube, at the depth of the layers that do.
func (t turn) ringArrows() []arrow {
	front, _, down := rigid.Axes(t.viewpoint.Front())
	axis, _, _ := rigid.Axes(t.move.Face)
	sense := math.Copysign(1, rigid.Degrees(t.move))
	// An arc's middle is so many degrees from the top.
	arc := func(centre space.Vector, radius, middle, sweep, width float64) arrow {
		return arrow{width: width, path: func(along float64) space.Vector {
			return centre.Plus(-radius, down.Turned(axis, middle+sense*sweep*(along-0.5)))
		}}
	}
	low, high := rigid.Slab(t.move, t.size)
	first, last := t.move.Layers(t.size)
	switch {
	case t.move.IsRotation():
		return []arrow{arc(front, 1.15, 0, 150, 0.3), arc(front, 1.15, 180, 150, 0.3)}
	case t.turnsFront() && first == last:
		return []arrow{arc(front, 0.62, 0, 250, 0.22)}
	case t.turnsFront():
		return []arrow{arc(front, 0.78, 0, 250, 0.15), arc(front, 0.4, 0, 250, 0.15)}
	}
	var arrows []arrow
	for layer := range last - first + 1 {
		radius := 1.7 + 0.48*float64(layer)
		arrows = append(arrows, arc(axis.Times((low+high)/2), radius, 0, 105, 0.27-0.05*float64(last-first)))
	}
	return arrows
}

// shaftSteps is how many straight pieces make a shaft.
const shaftSteps = 16

// polygons returns the shaft with its head, then any second head. normal is that of the arrow's plane.
func (a arrow) polygons(p pose, normal space.Vector, twoHeads bool) []paint.Polygon {
	chord := func(from, to float64) space.Vector { return a.path(to).Plus(-1, a.path(from)) }
	length := 0.0
	for i := range shaftSteps {
		length += chord(float64(i)/shaftSteps, float64(i+1)/shaftSteps).Length()
	}
	headLength := 1.75 * a.width / length
	tips := []float64{1}
	if twoHeads {
		tips = []float64{1 - headLength, 1}
	}
	edge := func(t, offset float64) space.Point {
		return p.project(a.path(t).Plus(offset*a.width, chord(t-0.01, t+0.01).Cross(normal).Unit()))
	}
	var shapes []paint.Polygon
	for _, tip := range tips {
		shapes = append(shapes, paint.Polygon{edge(tip-headLength, 1.15), edge(tip, 0), edge(tip-headLength, -1.15)})
	}
	var left, right []space.Point
	for i := range shaftSteps + 1 {
		t := float64(i) / shaftSteps
		half := 0.3 + 0.2*t
		left = append(left, edge(t*(tips[0]-headLength), half))
		right = append(right, edge(t*(tips[0]-headLength), -half))
	}
	slices.Reverse(right)
	shapes[0] = slices.Concat(left, shapes[0], right)
	return shapes
}

// arrowPolygons returns the turn's arrows in the picture. A half turn's have two heads.
func (t turn) arrowPolygons(p pose) (polygons []paint.Polygon) {
	front, _, _ := rigid.Axes(t.viewpoint.Front())
	for _, a := range t.arrows() {
		polygons = append(polygons, a.polygons(p, front, t.move.Quarters == 2)...)
	}
	return polygons
}

// arrowShapes gives each arrow a dark edge, so that it shows on stickers of any colour.
func (t turn) arrowShapes(p pose, opacity float64) paint.List {
	polygons := t.arrowPolygons(p)
	return paint.List{
		paint.Stroke{Color: paint.Faded(dark, opacity), Width: 1.5 + p.side()*0.028, Paths: polygons, Closed: true},
		paint.Fill{Color: paint.Faded(t.colour(), opacity), Polygons: polygons},
	}
}
