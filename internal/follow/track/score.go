package track

import (
	"github.com/cubecoach/cubecoach/internal/follow/segment"
	"github.com/cubecoach/cubecoach/internal/geometry/space"
)

// Where a cell is sampled, in cells from its centre.
var (
	interior = [4]space.Point{{X: -0.22, Y: -0.22}, {X: 0.22, Y: -0.22}, {X: 0.22, Y: 0.22}, {X: -0.22, Y: 0.22}}
	border   = [4]space.Point{{X: 0.5}, {Y: 0.5}, {X: -0.5}, {Y: -0.5}}
)

// unknownScore makes up for the freedom of a sticker that may take any colour.
const unknownScore = -0.12

// slope is the gradient of a score.
type slope struct {
	// shift is by the pose's centre, and grow by the logarithm of its scale.
	shift space.Point
	grow  float64
	// torque is by a rotation vector, for the whole cube and for its turning part.
	torque, twist space.Vector
}

// score integrates a level's maps over the stickers of a placement in the patch.
// A sticker of the expected colour, seen squarely at the patch's own scale, adds about 1.
func (f *Fitter) score(level *segment.Level, p *Placement, colors *Colors) (total float64, s slope) {
	pitch := 2 / float64(f.size)
	size := p.Scale * p.Scale / (f.scale * f.scale)
	cells := f.project(p)
	for i := range cells {
		c := &cells[i]
		var r segment.Mean
		color := colors[c.position]
		if color == Unknown {
			color, r.Value = f.patch.Likeliest(c.At), unknownScore
		}
		if level.Add(&r, color, c.Cell, &interior); level == &f.patch.Fine {
			level.Add(&r, segment.Gap, c.Cell, &border)
		}
		area := c.area * size
		total += area * r.Value

		// The chain rule, with the cell's motion taken to first order and its area exactly.
		outward, depth := r.At.Dot(c.At.Sub(p.Centre)), p.Nearness*c.zoom/p.Scale
		s.shift = s.shift.Plus(area, r.At)
		s.grow += area * (outward + r.Across.Dot(c.Across) + r.Down.Dot(c.Down) + 2*r.Value)
		force := space.Vector{X: r.At.X * c.zoom, Y: -r.At.Y * c.zoom, Z: depth * (outward + 3*r.Value)}
		torque := c.point.Cross(force).
			Plus(c.zoom*pitch, c.side.right.Cross(space.Vector{X: r.Across.X, Y: -r.Across.Y})).
			Plus(c.zoom*pitch, c.side.down.Cross(space.Vector{X: r.Down.X, Y: -r.Down.Y})).
			Plus(r.Value/c.side.frontality, c.side.normal.Cross(space.Vector{Z: 1}))
		if s.torque = s.torque.Plus(area, torque); c.turning {
			s.twist = s.twist.Plus(area, torque)
		}
	}
	return total, s
}
