package grid

import (
	"slices"

	"github.com/cubecoach/cubecoach/internal/detect/raster"
	"github.com/cubecoach/cubecoach/internal/geometry/space"
)

// outward holds the directions of a cell's four edges; opposite edges are two apart.
var outward = [4]space.Point{{X: 1}, {Y: 1}, {X: -1}, {Y: -1}}

// Cell is what the picture shows where one sticker should be. Lengths within it
// are in cells, from its centre: its border is at 0.5.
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

	centre, right, down space.Point // in the sampled level
	core                space.Point // how much the places read are drawn in, clear of blurred edges
	noise               int32       // the median distance from Colour
	cover               float64     // how likely it is that Colour is a finger's
	printed             bool        // Colour is that of the rim, around a logo
	rays                [4][raysPerEdge]ray
}

// at returns the place in the sampled level of a point of the cell.
func (c *Cell) at(v space.Point) space.Point {
	return c.centre.Add(c.right.Scale(v.X)).Add(c.down.Scale(v.Y))
}

func (c *Cell) sample(m *raster.Image, v space.Point) (raster.Colour, bool) {
	p := c.at(v)
	return m.At(p.X, p.Y)
}

// tolerance is the distance from Colour at which a sample half belongs to it.
func (c *Cell) tolerance() int32 { return 18 + 3*c.Colour.Value()/10 }

// Matches reports whether a colour could be the cell's own.
func (c *Cell) Matches(colour raster.Colour) bool { return colour.Distance(c.Colour) < c.tolerance() }

const probes = 12

// interior and rim are the places where a cell's colour is read.
var (
	interior = [probes]space.Point{
		{X: 0.27}, {X: 0.22, Y: 0.22}, {X: 0.09, Y: 0.09}, {Y: 0.27}, {X: -0.22, Y: 0.22}, {X: -0.09, Y: 0.09},
		{X: -0.27}, {X: -0.22, Y: -0.22}, {X: -0.09, Y: -0.09}, {Y: -0.27}, {X: 0.22, Y: -0.22}, {X: 0.09, Y: -0.09},
	}
	rim = [probes]space.Point{
		{X: 0.33, Y: -0.1}, {X: 0.33, Y: 0.1}, {X: 0.26, Y: 0.26}, {X: 0.1, Y: 0.33}, {X: -0.1, Y: 0.33}, {X: -0.26, Y: 0.26},
		{X: -0.33, Y: 0.1}, {X: -0.33, Y: -0.1}, {X: -0.26, Y: -0.26}, {X: -0.1, Y: -0.33}, {X: 0.1, Y: -0.33}, {X: 0.26, Y: -0.26},
	}
)

// readColour finds the main colour at some places, and how much the rest stray from it.
func (c *Cell) readColour(m *raster.Image, places *[probes]space.Point) {
	var buffer [probes]raster.Colour
	seen := buffer[:0]
	for _, v := range places {
		if colour, ok := c.sample(m, space.Point{X: v.X * c.core.X, Y: v.Y * c.core.Y}); ok {
			seen = append(seen, colour)
		}
	}
	if len(seen) < 3 {
		return
	}
	c.InView, c.Colour = float64(len(seen))/probes, medoid(seen)
	var strays [probes]int32
	sum, scale := 0.0, 1/float64(c.tolerance())
	for i, colour := range seen {
		strays[i] = colour.Distance(c.Colour)
		sum += bell(float64(strays[i]) * scale)
	}
	slices.Sort(strays[:len(seen)])
	c.Evenness, c.noise = sum/float64(len(seen)), strays[len(seen)/2]
}

// lookPastLogo takes the colour from the rim if that is paler than the middle,
// since a logo is dark or coloured print on the white centre.
func (c *Cell) lookPastLogo(m *raster.Image) {
	outer := Cell{centre: c.centre, right: c.right, down: c.down, core: c.core, printed: true}
	outer.readColour(m, &rim)
	pale := outer.Colour.Saturation() < 0.42 && outer.Colour.Floor() >= c.Colour.Floor()-8
	if pale && outer.Evenness > 0.45 && (c.Evenness < 0.85 || outer.Colour.Floor() > c.Colour.Floor()+c.tolerance()/2) {
		*c = outer
	}
}

// medoid returns the colour that is nearest to all the others.
func medoid(colours []raster.Colour) raster.Colour {
	var totals [probes]int32
	for i, a := range colours {
		for j, b := range colours[:i] {
			d := a.Distance(b)
			totals[i] += d
			totals[j] += d
		}
	}
	return colours[slices.Index(totals[:], slices.Min(totals[:len(colours)]))]
}

// judgeEdges scores the rays against the half widths of the face's stickers.
func (c *Cell) judgeEdges(half, slack [2]float64) {
	for edge := range c.rays {
		sum, scale := 0.0, 1/slack[edge%2]
		for i := range c.rays[edge] {
			if r := &c.rays[edge][i]; r.blind {
				sum += 0.4
			} else {
				sum += r.strength * bell((r.reach-half[edge%2])*scale)
			}
		}
		c.Edges[edge] = sum / raysPerEdge
	}
}

func (c *Cell) judge() {
	c.Quality = c.qualityWith(c.Edges)
	c.cover = c.coverage()
}

func (c *Cell) qualityWith(edges [4]float64) float64 {
	// A finger or a background of the same colour often hides one edge of a pair.
	pair := func(a, b float64) float64 { return 0.58*max(a, b) + 0.42*min(a, b) }
	return pair(edges[0], edges[2]) * pair(edges[1], edges[3]) * Ramp(c.Evenness, 0.2, 0.75)
}

// coverage says, from 0 to 1, how likely it is that a finger hides the cell: it has
// the colour of skin, and that colour does not stop at the cell's edges.
func (c *Cell) coverage() float64 {
	skin := skinLike(c.Colour)
	if skin == 0 {
		return 0
	}
	leak := 0.0
	for edge := range c.rays {
		leaking := 0.0
		for i := range c.rays[edge] {
			if c.rays[edge][i].leaks {
				leaking++
			}
		}
		leak = max(leak, min(1, leaking/2)*Ramp(c.Edges[edge], 0.75, 0.35))
	}
	return skin * max(leak*Ramp(c.Quality, 0.85, 0.55), Ramp(c.Quality, 0.4, 0.15))
}

// touch says, from 0 to 1, how surely a finger reaches into the cell, even if
// most of what shows is the sticker.
func (c *Cell) touch(m *raster.Image) float64 {
	if c.Quality > 0.6 || c.cover > 0.9 {
		return c.cover
	}
	skin := 0.0
	for _, v := range rim {
		if colour, ok := c.sample(m, v); ok && colour.Distance(c.Colour) > c.tolerance() {
			skin += skinLike(colour)
		}
	}
	return max(c.cover, Ramp(skin, 0.8, 3.5))
}
