package overlay

import (
	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/geometry"
	"github.com/cubecoach/cubecoach/internal/geometry/space"
	"github.com/cubecoach/cubecoach/internal/model/rigid"
	"github.com/cubecoach/cubecoach/internal/render/paint"
)

// drawDiagram shows a move on a small grey cube. It is seen from the same side as
// the video, so that both arrows agree, but from a corner, so that depth shows.
func drawDiagram(c *paint.Canvas, centre space.Point, span float64, move cube.Move, size int, mirror bool) {
	p := diagramPose(centre, span, move, mirror)
	layout := geometry.Of(size)
	first, last := move.Layers(size)
	for sticker, point := range layout.Points {
		face := cube.Face(sticker / (size * size))
		if !p.facing(face) {
			continue
		}
		ink := paint.Faded(snow, 0.24)
		if layer := layout.Layer(sticker, int(move.Face)); first <= layer && layer <= last {
			ink = paint.Faded(snow, 0.92)
		}
		_, right, down := rigid.Axes(face)
		middle, half := space.From(point).Times(1/float64(size)), 1/float64(size)-0.045
		top, bottom := middle.Plus(-half, down), middle.Plus(half, down)
		c.Fill(ink, p.polygon([]space.Vector{
			top.Plus(-half, right), top.Plus(half, right), bottom.Plus(half, right), bottom.Plus(-half, right),
		}))
	}
	drawArrows(c, p, move, size, 1)
}

func diagramPose(centre space.Point, span float64, move cube.Move, mirror bool) pose {
	const distance = 12
	yaw, scale := 24.0, 0.31*span
	if move.Face == cube.L {
		yaw = -yaw
	}
	if move.Face%3 == cube.F && move.Face != cube.B && !move.IsRotation() {
		// Leave room for the arrow above the cube.
		scale, centre.Y = 0.235*span, centre.Y+0.14*span
	}
	seen := func(v space.Vector) space.Vector {
		v = v.Turned(space.Vector{Y: -1}, yaw).Turned(space.Vector{X: 1}, 24)
		if !mirror {
			v.X = -v.X
		}
		return space.Vector{X: v.X, Y: -v.Y, Z: v.Z}
	}
	return pose{
		origin: space.Vector{Z: distance},
		x:      seen(space.Vector{X: 1}), y: seen(space.Vector{Y: 1}), z: seen(space.Vector{Z: 1}),
		middle: centre, focal: distance * scale, side: 2 * scale,
	}
}
