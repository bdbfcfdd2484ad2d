package overlay

import (
	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/geometry/space"
	"github.com/cubecoach/cubecoach/internal/render/paint"
)

// drawBrackets shows that the cube is seen, while there is no move to make.
func (o *Overlay) drawBrackets(opacity float64) {
	const reach, arm = 1.1, 0.4
	p := o.anchor.pose()
	var lines, edges []paint.Polygon
	for _, x := range []float64{-reach, reach} {
		for _, y := range []float64{-reach, reach} {
			bracket := p.polygon([]space.Vector{{X: x * (1 - arm), Y: y, Z: -1}, {X: x, Y: y, Z: -1}, {X: x, Y: y * (1 - arm), Z: -1}})
			edges = append(edges, paint.Line(6*o.unit, bracket...)...)
			lines = append(lines, paint.Line(3*o.unit, bracket...)...)
		}
	}
	o.canvas.Fill(paint.Faded(night, 0.6*opacity), edges...)
	o.canvas.Fill(paint.Faded(snow, opacity), lines...)
}

// drawSteadiness draws a ring that closes as the face is held still.
func (o *Overlay) drawSteadiness(steadiness float64) {
	p := o.anchor.pose()
	centre, radius := p.project(space.Vector{Z: -1}), max(12*o.unit, 0.12*p.side)
	o.canvas.Fill(paint.Faded(night, 0.7), paint.Disc(centre, radius).Outline(0.5*radius)...)
	o.canvas.Fill(mint, paint.Line(0.28*radius, paint.Arc(centre, radius, -90, -90+360*min(1, steadiness))...)...)
}

// drawCaption hangs the caption of a move under the cube, if it fits above the floor.
func (o *Overlay) drawCaption(move cube.Move, size int, floor float64) {
	text := caption(move, size)
	if text == "" {
		return
	}
	label := o.cached("caption", func() *paint.Canvas { return o.pill(text, 13, inkOf(move), glass) }, text)
	shapes := []paint.Polygon{o.anchor.outline[:]}
	for _, a := range arrowsFor(move, size) {
		shapes = append(shapes, a.shapes(o.anchor.pose())...)
	}
	left := max(0, min(shapes[0].Centre().X-widthOf(label)/2, o.width-widthOf(label)))
	if top := float64(paint.Bounds(shapes...).Max.Y) + 6*o.unit; top+heightOf(label) <= floor {
		o.canvas.Place(label, space.Pt(left, top))
	}
}

// caption says in a few words what an arrow alone might leave in doubt.
func caption(move cube.Move, size int) string {
	var words []string
	first, last := move.Layers(size)
	switch {
	case move.IsRotation():
		words = append(words, "whole cube")
	case last-first == 1:
		words = append(words, "two layers")
	case last > first:
		words = append(words, "three layers")
	case first > 1:
		words = append(words, "inner layer")
	}
	if first == 1 && move.Face%3 == cube.F && !move.IsRotation() {
		words = append(words, map[cube.Face]string{cube.F: "side facing you", cube.B: "side facing the camera"}[move.Face])
	}
	if move.Quarters == 2 {
		words = append(words, "half turn")
	}
	return joined(words...)
}
