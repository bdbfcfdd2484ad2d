package grid

import (
	"slices"

	"github.com/cubecoach/cubecoach/internal/detect/raster"
	"github.com/cubecoach/cubecoach/internal/geometry/space"
)

// Grades of quality, for a cell or the mean of several. Every stage decides by these.
const (
	// Hopeless is what the background scores: no alignment will rescue it.
	Hopeless = 0.05
	// Faint is the least that stickers score once aligned, when thin, blurred or half covered.
	Faint = 0.2
	// Fair is as likely to be stickers as clutter.
	Fair = 0.4
	// Clear is stickers in plain view, which more work would not improve.
	Clear = 0.6
)

var (
	// even is over Evenness. Below its start a cell is texture, and has no edges to find.
	even = Ramp{From: 0.2, To: 0.75}
	// inPicture is over InView.
	inPicture = Ramp{From: 0.1, To: 0.8}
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
	probeScale          space.Point // draws the probes in, clear of blurred edges
	shrink              float64     // its face's
	noise               int32       // the median distance from Colour
	occlusion           float64     // the probability that Colour is a finger's
	hasLogo             bool        // Colour is that of the rim, around a logo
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
func (c *Cell) tolerance() int32 {
	const noise, shadingPercent = 18, 30 // levels summed over the channels; of the value
	return noise + shadingPercent*c.Colour.Value()/100
}

// Matches reports whether a colour could be the cell's own.
func (c *Cell) Matches(colour raster.Colour) bool { return colour.Distance(c.Colour) < c.tolerance() }

const (
	probes = 12
	// probeExtent is the half width, in cells, that the interior probes need.
	probeExtent = 0.3
)

// interior and rim are the probes: the places where a cell's colour is read.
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

// readColour finds the medoid colour of some probes, and how far the rest deviate from it.
func (c *Cell) readColour(m *raster.Image, places *[probes]space.Point) {
	var buffer [probes]raster.Colour
	seen := buffer[:0]
	for _, v := range places {
		if colour, ok := c.sample(m, space.Point{X: v.X * c.probeScale.X, Y: v.Y * c.probeScale.Y}); ok {
			seen = append(seen, colour)
		}
	}
	if len(seen) < 3 {
		return
	}
	c.InView, c.Colour = float64(len(seen))/probes, medoid(seen)
	var deviations [probes]int32
	sum, scale := 0.0, 1/float64(c.tolerance())
	for i, colour := range seen {
		deviations[i] = colour.Distance(c.Colour)
		sum += bell(float64(deviations[i]) * scale)
	}
	slices.Sort(deviations[:len(seen)])
	c.Evenness, c.noise = sum/float64(len(seen)), deviations[len(seen)/2]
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

// scoreEdges scores the rays against the half widths of the face's stickers.
func (c *Cell) scoreEdges(halfWidth, tolerance [2]float64) {
	for edge := range c.rays {
		sum, scale := 0.0, 1/tolerance[edge%2]
		for i := range c.rays[edge] {
			if r := &c.rays[edge][i]; r.truncated {
				sum += Fair // an edge outside the picture is no evidence either way
			} else {
				sum += r.strength * bell((r.length-halfWidth[edge%2])*scale)
			}
		}
		c.Edges[edge] = sum / raysPerEdge
	}
}

func (c *Cell) score() {
	c.Quality = c.qualityWith(c.Edges)
	c.occlusion = c.estimateOcclusion()
}

func (c *Cell) qualityWith(edges [4]float64) float64 {
	// A finger or a background of the same colour often hides one edge of a pair,
	// so the stronger has the larger share.
	const share = 0.58
	pair := func(a, b float64) float64 { return share*max(a, b) + (1-share)*min(a, b) }
	return pair(edges[0], edges[2]) * pair(edges[1], edges[3]) * even.At(c.Evenness)
}
