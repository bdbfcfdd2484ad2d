package grid

import (
	"math"

	"github.com/cubecoach/cubecoach/internal/detect/raster"
	"github.com/cubecoach/cubecoach/internal/geometry/space"
)

// Rays run from inside the smallest sticker to well past the cell's border. Lengths are in cells.
const (
	raysPerEdge = 3
	raySpacing  = 0.17
	rayStart    = 0.18
	rayStep     = 0.055
	raySamples  = 11
)

// Changes of colour along a ray, in 8-bit levels summed over the channels.
const (
	// realChange, plus a part of the cell's value, is more than shading.
	realChange = 12
	// An edge has half strength at a rise of faintRise, plus these multiples of
	// the cell's value and of its noise.
	faintRise, risePerValue, risePerNoise = 5, 0.035, 1.8
)

// ray is a scan line from inside a cell across one of its edges.
type ray struct {
	length    float64 // from the cell's centre to where its colour ends
	strength  float64 // from 0 to 1: how clearly it ends
	truncated bool    // the ray left the picture first
	leaks     bool    // the colour runs on, hardly changed, to the end of the ray
}

// rayPoint returns the point of a cell at a length along one of its rays.
func (c *Cell) rayPoint(edge, index int, length float64) space.Point {
	out, aside := outward[edge], outward[(edge+1)%4]
	return out.Scale(length).Add(aside.Scale(float64(index-raysPerEdge/2) * raySpacing * c.shrink))
}

// castRays looks for the end of the cell's colour, nearest to the expected
// half width along each axis.
func (c *Cell) castRays(m *raster.Image, halfWidth [2]float64) {
	var profile [raySamples]int32
	for edge, out := range outward {
		step := c.right.Scale(out.X).Add(c.down.Scale(out.Y)).Scale(rayStep * c.shrink)
		for i := range raysPerEdge {
			from := c.at(c.rayPoint(edge, i, rayStart*c.shrink))
			n := m.Distances(profile[:], c.Colour, from.X, from.Y, step.X, step.Y)
			c.rays[edge][i] = c.findEdge(profile[:n], halfWidth[edge%2])
		}
	}
}

// findEdge reads a ray from its profile: how far each sample is from the cell's colour.
func (c *Cell) findEdge(profile []int32, expected float64) ray {
	var peak int32
	for _, d := range profile {
		peak = max(peak, d)
	}
	value, last := c.Colour.Value(), len(profile)-1
	// The cap makes the first real change count, not a stronger one beyond it.
	threshold := min(peak/2, realChange+value/4+c.noise)
	faint := faintRise + risePerValue*float64(value) + risePerNoise*float64(c.noise)
	best := ray{length: math.Inf(1)}
	for i := 1; i <= last; i++ {
		if profile[i-1] > threshold || profile[i] <= threshold {
			continue
		}
		length := c.shrink * (rayStart + rayStep*(float64(i)-float64(profile[i]-threshold)/float64(profile[i]-profile[i-1])))
		if math.Abs(length-expected) < math.Abs(best.length-expected) {
			rise := max(profile[i], profile[min(i+1, last)]) - min(profile[i-1], profile[max(i-2, 0)])
			best = ray{length: length, strength: bell(faint / float64(rise))}
		}
	}
	best.truncated = best.strength < 0.5 && c.shrink*(rayStart+rayStep*float64(last-1)) < expected
	best.leaks = !best.truncated && peak < realChange+value/2
	return best
}
