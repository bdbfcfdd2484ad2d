package overlay

import (
	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/geometry"
	"github.com/cubecoach/cubecoach/internal/geometry/space"
	"github.com/cubecoach/cubecoach/internal/render/paint"
)

// diagram shows a move on a small grey cube. It is seen from the same side as
// the video, so that both arrows agree, but from a corner, so that depth shows.
func (t turn) diagram(centre space.Point, span float64, mirror bool) paint.List {
	p := t.diagramPose(centre, span, mirror)
	stickers := geometry.Of(t.size)
	first, last := t.move.Layers(t.size)
	staying, turning := paint.Fill{Color: paint.Faded(light, 0.24)}, paint.Fill{Color: paint.Faded(light, 0.92)}
	for sticker, point := range stickers.Points {
		face := cube.Face(sticker / (t.size * t.size))
		if !p.facing(face) {
			continue
		}
		fill := &staying
		if layer := stickers.Layer(sticker, int(t.move.Face)); first <= layer && layer <= last {
			fill = &turning
		}
		middle, half := space.From(point).Times(1/float64(t.size)), 1/float64(t.size)-0.045
		fill.Polygons = append(fill.Polygons, projectAll(p, square(face, middle, half)...))
	}
	return append(paint.List{staying, turning}, t.arrowShapes(p, 1)...)
}

func (t turn) diagramPose(centre space.Point, span float64, mirror bool) pose {
	const (
		distance  = 12 // half widths of the cube
		tilt      = 24 // degrees
		rightEdge = 1
	)
	yaw, scale := float64(tilt), 0.31*span
	if t.move.Face == t.viewpoint.Across(rightEdge) {
		// Bring the side that turns into view.
		yaw = -yaw
	}
	if t.aboutLineOfSight() && !t.turnsFront() {
		// Leave room for the arrow above the cube.
		scale, centre.Y = 0.235*span, centre.Y+0.14*span
	}
	tilted := func(v space.Vector) space.Vector {
		v = v.Turned(space.Vector{Y: 1}, yaw).Turned(space.Vector{X: -1}, tilt)
		if mirror {
			v.X = -v.X
		}
		return v
	}
	return perspective{
		pinhole: pinhole{centre, distance * scale}, front: t.viewpoint.Front(), frontSide: 2 * scale,
		centre: space.Vector{Z: distance},
		right:  tilted(space.Vector{X: 1}), down: tilted(space.Vector{Y: 1}), inward: tilted(space.Vector{Z: 1}),
	}
}
