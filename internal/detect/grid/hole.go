package grid

import (
	"math"

	"github.com/cubecoach/cubecoach/internal/detect/pose"
	"github.com/cubecoach/cubecoach/internal/detect/raster"
	"github.com/cubecoach/cubecoach/internal/geometry/space"
)

// On a stickerless face of one colour, the holes where four tiles meet may be all
// that shows where the grid lies.
const (
	// holeWeight is a hole's in a fit, in rays: it stands for the unseen edges about it.
	holeWeight = 4
	// holeEdgeScore is the score of an edge that runs into a clear hole.
	holeEdgeScore = 0.7
)

// darkHole is over the brightness of a hole against the dimmest tile about it.
var darkHole = Ramp{From: 0.9, To: 0.75}

// darkJunction is the same for a junction that is sampled in its place, not searched for.
var darkJunction = Ramp{From: darkHole.From, To: 0.72}

// lowerRight is the corner of a cell at which its junction lies.
var lowerRight = space.Point{X: 0.5, Y: 0.5}

// findHole looks for a lone dark spot about the lower right corner of a cell, and
// says from 0 to 1 how clear it is.
func (f *Face) findHole(c *Cell) (at space.Point, clarity float64) {
	const (
		steps, spacing = 3, 0.085 // the search each way; a step, in cells, is a small hole's radius
		surround       = 0.22     // cells from a hole to the tiles about it
	)
	value := func(v space.Point) float64 {
		if colour, ok := c.sample(f.level, v); ok {
			return float64(colour.Value() + channelNoise)
		}
		return 255
	}
	darkest := math.Inf(1)
	for y := -steps; y <= steps; y++ {
		for x := -steps; x <= steps; x++ {
			v := lowerRight.Add(space.Point{X: spacing * float64(x), Y: spacing * float64(y)})
			if here := value(v); here < darkest {
				at, darkest = v, here
			}
		}
	}
	dimmest, gradient := math.Inf(1), space.Point{}
	for k, out := range outward {
		dimmest = min(dimmest, value(at.Add(out.Scale(surround))), value(at.Add(out.Add(outward[(k+1)%4]).Scale(surround))))
		gradient = gradient.Add(out.Scale(value(at.Add(out.Scale(spacing)))))
	}
	clarity = darkHole.At(darkest / dimmest)
	if clarity > 0 { // the middle of the hole lies up to half a step down the gradient
		at = at.Sub(gradient.Scale(spacing / 2 / max(dimmest-darkest, gradient.Len())))
	}
	return at, clarity
}

// addHoles adds the holes between tiles of one colour to a fit.
func (f *Face) addHoles(fit *pose.Fit) {
	inner := f.Size - 1
	for i := range inner * inner {
		column, row := i%inner, i/inner
		cells := f.around(column, row)
		if !cells[0].Matches(cells[2].Colour) || !cells[1].Matches(cells[3].Colour) || !cells[0].Matches(cells[1].Colour) {
			continue
		}
		if at, clarity := f.findHole(cells[0]); clarity > 0 {
			corner := f.Side.Point(f.PlanePoint(column, row, lowerRight))
			fit.Point(corner, cells[0].at(at).Scale(1/f.scale), holeWeight*clarity)
		}
	}
}

// inferEdgesFromHoles scores the unseen edges between tiles of one colour by the
// holes that they run into.
func (f *Face) inferEdgesFromHoles() {
	inner := f.Size - 1
	for i := range inner * inner {
		cells := f.around(i%inner, i/inner)
		darkest, _ := f.extremes(cells[0])
		dimmest := int32(255)
		for k, c := range cells {
			// Going clockwise, each cell's edge k is the one it shares with the next.
			seam, _ := c.sample(f.level, outward[k].Scale(0.5))
			dimmest = min(dimmest, c.Colour.Value(), seam.Value())
		}
		score := holeEdgeScore * darkJunction.At(float64(darkest.Value()+channelNoise)/float64(dimmest+channelNoise))
		for k, c := range cells {
			next := cells[(k+1)%4]
			if c.Matches(next.Colour) {
				c.Edges[k], next.Edges[(k+2)%4] = max(c.Edges[k], score), max(next.Edges[(k+2)%4], score)
			}
		}
	}
}

// HoleShare returns the share of a front's inner corners that have a hole nearby,
// or 0 once it is plain that most have none. It is far cheaper than measuring the front.
func HoleShare(p *raster.Pyramid, at pose.Pose, size int) float64 {
	f := Face{Side: pose.Front, Size: size, Shrink: 1}
	f.place(p, &at)
	sum, inner := 0.0, size-1
	for i := range inner * inner {
		c := f.cell(i%inner, i/inner)
		_, clarity := f.findHole(&c)
		if sum += clarity; float64(i)-sum > float64(inner*inner)/2 {
			return 0
		}
	}
	return sum / float64(inner*inner)
}
