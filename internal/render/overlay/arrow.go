package overlay

import (
	"math"
	"slices"

	"github.com/cubecoach/cubecoach/cube"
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
	// taper is the share by which the tail is narrower than usual.
	taper float64
}

// arrows returns those of the layers that turn, or of a rotation.
func (t turn) arrows() []arrow {
	if t.aboutLineOfSight() {
		return t.ringArrows()
	}
	return t.bandArrows()
}

// bandArrows run along the rows or columns of the front that the move carries away.
func (t turn) bandArrows() []arrow {
	front, _, _ := rigid.Axes(t.front)
	axis, _, _ := rigid.Axes(t.move.Face)
	flow := front.Turned(axis, math.Copysign(90, rigid.Degrees(t.move)))
	if t.front == cube.B {
		return []arrow{t.returningArrow(flow)}
	}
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

// returningArrow is for the side that the holder cannot see, whose stickers move against
// the words and the diagram. Its thin tail goes with those stickers, and it comes back
// round the cube's edge, so that its head points the way that the holder pushes.
func (t turn) returningArrow(flow space.Vector) arrow {
	const (
		beyond = 1.34 // where it comes back, from the cube's centre
		bend   = 0.4  // how far it goes on in turning round
		steps  = 12
	)
	front, _, _ := rigid.Axes(t.front)
	outward, _, _ := rigid.Axes(t.move.Face)
	low, high := rigid.Slab(t.move, t.size)
	middle := (low + high) / 2
	// An arrow for the middle comes back over the top, or on the right, and never where the words are.
	if middle < -0.01 || middle < 0.01 && t.move.Face >= cube.D {
		outward, middle = outward.Times(-1), -middle
	}
	at := func(along, out float64) space.Vector { return front.Plus(along, flow).Plus(out, outward) }
	points := []space.Vector{at(-0.35, middle)}
	for i := range steps + 1 {
		sin, cos := math.Sincos(math.Pi * float64(i) / steps)
		points = append(points, at(0.7+bend*sin, middle+(beyond-middle)*(1-cos)/2))
	}
	return arrow{path: polyline(append(points, at(-1.05, beyond))), width: 0.28, taper: 0.5}
}

// polyline returns a path through points, at an even speed.
func polyline(points []space.Vector) func(float64) space.Vector {
	lengths := make([]float64, len(points)-1)
	for i := range lengths {
		lengths[i] = points[i+1].Plus(-1, points[i]).Length()
	}
	return func(along float64) space.Vector {
		i, rest := 0, along*total(lengths)
		for ; i < len(lengths)-1 && rest > lengths[i]; i++ {
			rest -= lengths[i]
		}
		return points[i].Plus(rest/lengths[i], points[i+1].Plus(-1, points[i]))
	}
}

// ringArrows go round the camera's line of sight: on the front when that face
// turns, and otherwise outside the cube, at the depth of the layers that do.
func (t turn) ringArrows() []arrow {
	front, _, down := rigid.Axes(t.front)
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
const shaftSteps = 32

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
		half := (0.3 + 0.2*t) * (1 - a.taper*(1-t))
		left = append(left, edge(t*(tips[0]-headLength), half))
		right = append(right, edge(t*(tips[0]-headLength), -half))
	}
	slices.Reverse(right)
	shapes[0] = slices.Concat(left, shapes[0], right)
	return shapes
}

// arrowPolygons returns the turn's arrows in the picture. A half turn's have two heads.
// weight scales their width.
func (t turn) arrowPolygons(p pose, weight float64) (polygons []paint.Polygon) {
	front, _, _ := rigid.Axes(t.front)
	for _, a := range t.arrows() {
		a.width *= weight
		polygons = append(polygons, a.polygons(p, front, t.move.Quarters == 2)...)
	}
	return polygons
}

// arrowShapes gives each arrow a dark edge, so that it shows on stickers of any colour.
func (t turn) arrowShapes(p pose, weight, opacity float64) paint.List {
	polygons := t.arrowPolygons(p, weight)
	return paint.List{
		paint.Stroke{Color: paint.Faded(dark, opacity), Width: weight * (1.5 + p.side()*0.028), Paths: polygons, Closed: true},
		paint.Fill{Color: paint.Faded(t.colour(), opacity), Polygons: polygons},
	}
}
