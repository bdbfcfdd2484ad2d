package grid

import (
	"math"

	"github.com/cubecoach/cubecoach/internal/detect/raster"
	"github.com/cubecoach/cubecoach/internal/geometry/space"
)

const (
	raysPerEdge = 3
	raySpacing  = 0.17
	rayStart    = 0.18
	rayStep     = 0.055
	raySamples  = 11
)

// ray is a walk from inside a cell across one of its edges.
type ray struct {
	reach    float64 // where the cell's colour ends
	strength float64 // from 0 to 1: how clearly it ends
	blind    bool    // the walk left the picture first
	leaks    bool    // the colour runs on, hardly changed, to the end of the walk
}

// rayPoint returns the point of a cell that a ray has reached.
func rayPoint(edge, index int, reach float64) space.Point {
	out, aside := outward[edge], outward[(edge+1)%4]
	return out.Scale(reach).Add(aside.Scale(float64(index-raysPerEdge/2) * raySpacing))
}

// castRays looks for the end of the cell's colour, nearest to the expected
// half width along each axis.
func (c *Cell) castRays(m *raster.Image, half [2]float64) {
	var away [raySamples]int32
	for edge, out := range outward {
		step := c.right.Scale(out.X * rayStep).Add(c.down.Scale(out.Y * rayStep))
		for i := range raysPerEdge {
			from := c.at(rayPoint(edge, i, rayStart))
			n := m.Distances(away[:], c.Colour, from.X, from.Y, step.X, step.Y)
			c.rays[edge][i] = c.findEnd(away[:n], half[edge%2])
		}
	}
}

// findEnd reads a ray from how far each of its samples is from the cell's colour.
func (c *Cell) findEnd(away []int32, expected float64) ray {
	var peak int32
	for _, d := range away {
		peak = max(peak, d)
	}
	value, last := c.Colour.Value(), len(away)-1
	// The cap makes the first real change count, not a stronger one beyond it.
	level := min(peak/2, 12+value/4+c.noise)
	faint := 5 + 0.035*float64(value) + 1.8*float64(c.noise)
	best := ray{reach: math.Inf(1)}
	for i := 1; i <= last; i++ {
		if away[i-1] > level || away[i] <= level {
			continue
		}
		reach := rayStart + rayStep*(float64(i)-float64(away[i]-level)/float64(away[i]-away[i-1]))
		if math.Abs(reach-expected) < math.Abs(best.reach-expected) {
			rise := max(away[i], away[min(i+1, last)]) - min(away[i-1], away[max(i-2, 0)])
			best = ray{reach: reach, strength: bell(faint / float64(rise))}
		}
	}
	best.blind = best.strength < 0.5 && rayStart+rayStep*float64(last-1) < expected
	best.leaks = !best.blind && peak < 12+value/2
	return best
}
