package grid

import (
	"math"
	"slices"

	"github.com/cubecoach/cubecoach/vision/internal/pose"
	"github.com/cubecoach/cubecoach/vision/internal/raster"
)

// Lengths within a cell are in cells, from its centre: its border is at 0.5.
const (
	raysPerEdge = 3
	raySpacing  = 0.17
	rayStart    = 0.14
	rayStep     = 0.05
	raySamples  = 13
)

// outward holds the directions of a cell's four edges; opposite edges are two apart.
var outward = [4]pose.Vec{{X: 1}, {Y: 1}, {X: -1}, {Y: -1}}

// ray is a walk from inside a cell across one of its edges.
type ray struct {
	reach    float64 // where the cell's colour ends
	strength float64 // from 0 to 1: how clearly it ends
	blind    bool    // the walk left the picture first
}

// Cell is what the picture shows where one sticker should be.
type Cell struct {
	// Colour is the colour of most of the cell.
	Colour raster.Colour
	// InView is the share of the cell that lies in the picture.
	InView float64
	// Evenness runs from 0 for a busy texture to 1 for one flat colour.
	Evenness float64
	// Edges says for each edge, from 0 to 1, how clearly the colour ends where it should.
	Edges [4]float64
	// Quality, from 0 to 1, is how much the cell looks like a sticker in its place.
	Quality float64

	centre, right, down pose.Vec // in the sampled level
	noise               float64
	rays                [4][raysPerEdge]ray
}

// at returns the place in the sampled level of a point of the cell.
func (c *Cell) at(v pose.Vec) pose.Vec {
	return c.centre.Add(c.right.Scale(v.X)).Add(c.down.Scale(v.Y))
}

// rayPoint returns the point of a cell that a ray has reached.
func rayPoint(edge, index int, reach float64) pose.Vec {
	out, aside := outward[edge], outward[(edge+1)%4]
	return out.Scale(reach).Add(aside.Scale(float64(index-raysPerEdge/2) * raySpacing))
}

// interior lies mostly on a ring, since logos are printed in the middle.
var interior = [...]pose.Vec{
	{X: 0.28, Y: 0.09}, {X: 0.22, Y: 0.22}, {X: 0.09, Y: 0.28}, {X: 0.12},
	{X: -0.09, Y: 0.28}, {X: -0.22, Y: 0.22}, {X: -0.28, Y: 0.09}, {Y: 0.12},
	{X: -0.28, Y: -0.09}, {X: -0.22, Y: -0.22}, {X: -0.09, Y: -0.28}, {X: -0.12},
	{X: 0.09, Y: -0.28}, {X: 0.22, Y: -0.22}, {X: 0.28, Y: -0.09}, {Y: -0.12},
}

// readColour finds the cell's main colour and how much the rest strays from it.
func (c *Cell) readColour(m *raster.Image) {
	var buffer [len(interior)]raster.Colour
	seen := buffer[:0]
	for _, v := range interior {
		p := c.at(v)
		if colour, ok := m.At(p.X, p.Y); ok {
			seen = append(seen, colour)
		}
	}
	if len(seen) < 3 {
		return
	}
	c.InView = float64(len(seen)) / float64(len(interior))
	c.Colour = medoid(seen)
	var strays [len(interior)]int32
	tolerance := 18 + 0.3*float64(c.Colour.Value())
	for i, colour := range seen {
		strays[i] = colour.Distance(c.Colour)
		c.Evenness += bell(float64(strays[i])/tolerance) / float64(len(seen))
	}
	slices.Sort(strays[:len(seen)])
	c.noise = float64(strays[len(seen)/2])
}

// medoid returns the colour that is nearest to all the others.
func medoid(colours []raster.Colour) raster.Colour {
	var totals [len(interior)]int32
	for i, a := range colours {
		for j, b := range colours[:i] {
			d := a.Distance(b)
			totals[i] += d
			totals[j] += d
		}
	}
	return colours[slices.Index(totals[:], slices.Min(totals[:len(colours)]))]
}

// castRays looks for the end of the cell's colour, nearest to the expected
// half width along each axis.
func (c *Cell) castRays(m *raster.Image, half [2]float64) {
	for edge, out := range outward {
		step := c.right.Scale(out.X * rayStep).Add(c.down.Scale(out.Y * rayStep))
		for i := range raysPerEdge {
			c.rays[edge][i] = c.cast(m, c.at(rayPoint(edge, i, rayStart)), step, half[edge%2])
		}
	}
}

func (c *Cell) cast(m *raster.Image, p, step pose.Vec, expected float64) ray {
	var away [raySamples]int32
	var peak int32
	n := 0
	for ; n < raySamples; n++ {
		colour, ok := m.At(p.X, p.Y)
		if !ok {
			break
		}
		away[n] = colour.Distance(c.Colour)
		peak = max(peak, away[n])
		p = p.Add(step)
	}
	// The cap makes the first real change count, not a stronger one beyond it.
	level := min(peak/2, 12+c.Colour.Value()/4+int32(c.noise))
	best := ray{reach: math.Inf(1)}
	faint := 5 + 0.035*float64(c.Colour.Value()) + 1.8*c.noise
	for i := 1; i < n; i++ {
		if away[i-1] > level || away[i] <= level {
			continue
		}
		reach := rayStart + rayStep*(float64(i)-float64(away[i]-level)/float64(away[i]-away[i-1]))
		if math.Abs(reach-expected) < math.Abs(best.reach-expected) {
			rise := float64(max(away[i], away[min(i+1, n-1)]) - min(away[i-1], away[max(i-2, 0)]))
			best = ray{reach: reach, strength: bell(faint / rise)}
		}
	}
	best.blind = best.strength < 0.5 && rayStart+rayStep*float64(n-2) < expected
	return best
}

// judge scores the rays against the half widths of the face's stickers.
func (c *Cell) judge(half, slack [2]float64) {
	for edge := range c.rays {
		sum := 0.0
		for _, r := range c.rays[edge] {
			if r.blind {
				sum += 0.5
			} else {
				sum += r.strength * bell((r.reach-half[edge%2])/slack[edge%2])
			}
		}
		c.Edges[edge] = sum / raysPerEdge
	}
	// A finger or a neighbour of the same colour often hides one edge of a pair.
	pair := func(a, b float64) float64 { return 0.62*max(a, b) + 0.38*min(a, b) }
	edges := math.Sqrt(pair(c.Edges[0], c.Edges[2]) * pair(c.Edges[1], c.Edges[3]))
	c.Quality = edges * Ramp(c.Evenness, 0.2, 0.75)
}

// bell is 1 at 0, one half at ±1, and falls away quickly beyond.
func bell(x float64) float64 {
	x *= x
	return 1 / (1 + x*x)
}

// Ramp rises from 0 where x is at low to 1 where it is at high, which may be the smaller.
func Ramp(x, low, high float64) float64 {
	switch t := (x - low) / (high - low); {
	case t >= 1:
		return 1
	case t > 0:
		return t
	default:
		return 0
	}
}
