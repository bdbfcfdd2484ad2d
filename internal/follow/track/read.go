package track

import (
	"math"
	"slices"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/follow/segment"
	"github.com/cubecoach/cubecoach/internal/geometry/space"
)

// Sighting is one way in which a frame may show the cube.
type Sighting struct {
	Placement
	// Score says how well the pixels fit a cube so placed, whatever its state: about the number of stickers that show.
	Score float64
	// Relief totals how much darker their borders are than their middles.
	Relief   float64
	Stickers []Sticker
}

// Sticker is what a sighting shows at one position.
type Sticker struct {
	Position uint8
	// Face is the likeliest colour.
	Face uint8
	// Against holds the evidence against each colour, from 0 for the likeliest to 1 for
	// one that a clear view rules out.
	Against [segment.Faces]float32
	// Clarity runs from 0, for a sticker of which nothing shows, to 1. Covered is the share
	// under a hand, and Outside that beyond the picture's edge.
	Clarity, Covered, Outside float32
	// Area is its size, as a share of a sticker that is seen squarely.
	Area float32
}

// core holds the places where a sticker's colour is read, in cells from its centre.
var core = [...]space.Point{{}, {X: -0.2, Y: -0.17}, {X: 0.2, Y: -0.17}, {X: 0.2, Y: 0.17}, {X: -0.2, Y: 0.17}, {X: 0.25}, {X: -0.25}, {Y: 0.25}, {Y: -0.25}}

const (
	// fullArea is the apparent size from which a sticker is read with full weight.
	fullArea = 0.45
)

// Read returns what the patch shows at a placement.
func (f *Fitter) Read(p Placement) Sighting {
	s := Sighting{Placement: p}
	p = f.toPatch(p)
	cells := f.project(&p)
	s.Stickers = make([]Sticker, len(cells))
	size, area := p.Scale*p.Scale/(f.scale*f.scale), 0.0
	for i := range cells {
		c := &cells[i]
		s.Stickers[i] = f.readCell(c)
		var r, gaps, middle segment.Mean
		f.patch.Fine.Add(&r, s.Stickers[i].Face, c.Cell, &interior)
		f.patch.Fine.Add(&gaps, segment.Gap, c.Cell, &border)
		f.patch.Fine.Add(&middle, segment.Gap, c.Cell, &interior)
		s.Score += c.area * size * (r.Value + gaps.Value)
		s.Relief, area = s.Relief+c.area*(gaps.Value-middle.Value), area+c.area
	}
	if s.Relief < minRelief*area && s.plain() {
		s.Score = 0 // a wall
	}
	return s
}

// minRelief is how much darker the borders of stickers of one colour are, at least. Stickerless tiles give 0.2.
const minRelief = 0.025

// plain reports whether nearly all that shows is of one colour.
func (s *Sighting) plain() bool {
	const nearlyAll = 0.8
	var clarity [segment.Faces]float32
	total := float32(0)
	for _, sticker := range s.Stickers {
		clarity[sticker.Face], total = clarity[sticker.Face]+sticker.Clarity, total+sticker.Clarity
	}
	return slices.Max(clarity[:]) > nearlyAll*total
}

func (f *Fitter) readCell(c *cell) Sticker {
	const share = 1.0 / float32(len(core))
	s := Sticker{Position: uint8(c.position), Area: float32(c.area)}
	var mean [segment.Faces + 1]float32
	for _, v := range core {
		shares := f.patch.Shares(c.At.Plus(v.X, c.Across).Plus(v.Y, c.Down))
		if shares == nil {
			s.Outside += share
			continue
		}
		for k, chance := range shares {
			mean[k] += share * chance
		}
	}
	for k := range uint8(segment.Faces) {
		if mean[k] > mean[s.Face] {
			s.Face = k
		}
	}
	weight := float32(min(1, c.area/fullArea))
	for k := range s.Against {
		s.Against[k] = weight * (mean[s.Face] - mean[k]) * float32(f.patch.Contrast[s.Face][k])
	}
	s.Clarity, s.Covered = weight*mean[s.Face], mean[segment.Faces]
	return s
}

// Misfit totals the evidence against a cube, and the clarity of all that is seen.
func (s *Sighting) Misfit(colors *Colors) (against, clarity float64) {
	for i := range s.Stickers {
		if sticker := &s.Stickers[i]; colors[sticker.Position] != Unknown {
			against, clarity = against+float64(sticker.Against[colors[sticker.Position]]), clarity+float64(sticker.Clarity)
		}
	}
	return against, clarity
}

// Labels returns the places in the patch that show each sticker of a cube so placed.
func (f *Fitter) Labels(p Placement, colors *Colors) (labels []segment.Label) {
	const minArea = 0.25 // thinner stickers run into one another
	p = f.toPatch(p)
	for _, c := range f.project(&p) {
		if c.area < minArea || colors[c.position] == Unknown {
			continue
		}
		for _, v := range core[:5] {
			at := c.At.Plus(v.X, c.Across).Plus(v.Y, c.Down)
			labels = append(labels, segment.Label{At: at, Face: cube.Face(colors[c.position]), Weight: c.area})
		}
	}
	return labels
}

// Outside returns a test for the places in a picture that lie clear of the cube, by a margin.
func (p *Placement) Outside() func(space.Point) bool {
	const margin = 0.3 // half widths of the cube
	// A cube's outline has sides parallel to its three axes.
	var normals [3]space.Point
	var reaches [3]float64
	axes := [3]space.Point{{X: p.X.X, Y: -p.X.Y}, {X: p.Y.X, Y: -p.Y.Y}, {X: p.Z.X, Y: -p.Z.Y}}
	for i, axis := range axes {
		if axis.Len() > 0 {
			normals[i] = axis.Normal()
		}
		for _, other := range axes {
			reaches[i] += math.Abs(other.Dot(normals[i]))
		}
		reaches[i] = (reaches[i]*(1+p.Nearness) + margin) * p.Scale
	}
	return func(at space.Point) bool {
		at = at.Sub(p.Centre)
		return math.Abs(at.Dot(normals[0])) > reaches[0] || math.Abs(at.Dot(normals[1])) > reaches[1] || math.Abs(at.Dot(normals[2])) > reaches[2]
	}
}
