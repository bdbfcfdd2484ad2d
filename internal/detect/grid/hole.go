package grid

import (
	"github.com/cubecoach/cubecoach/internal/detect/pose"
	"github.com/cubecoach/cubecoach/internal/detect/raster"
	"github.com/cubecoach/cubecoach/internal/geometry/space"
)

// findHole looks for a lone dark spot about the lower right corner of a cell, and
// says from 0 to 1 how clear it is. On a stickerless face of one colour, the holes
// between the tiles may be all that shows where the grid lies.
func (f *Face) findHole(c *Cell) (at space.Point, clarity float64) {
	const reach, spacing, beyond = 3, 0.085, 0.22
	value := func(v space.Point) float64 {
		if colour, ok := c.sample(f.level, v); ok {
			return float64(colour.Value() + 8)
		}
		return 255
	}
	least := 999.0
	for y := -reach; y <= reach; y++ {
		for x := -reach; x <= reach; x++ {
			v := space.Point{X: 0.5 + spacing*float64(x), Y: 0.5 + spacing*float64(y)}
			if here := value(v); here < least {
				at, least = v, here
			}
		}
	}
	dimmest, slope := 999.0, space.Point{}
	for k, out := range outward {
		dimmest = min(dimmest, value(at.Add(out.Scale(beyond))), value(at.Add(out.Add(outward[(k+1)%4]).Scale(beyond))))
		slope = slope.Add(out.Scale(value(at.Add(out.Scale(spacing)))))
	}
	clarity = Ramp(least/dimmest, 0.9, 0.75)
	if clarity > 0 { // the middle of the hole lies a little down the slope
		at = at.Sub(slope.Scale(0.5 * spacing / max(dimmest-least, slope.Len())))
	}
	return at, clarity
}

// pullByHoles tells a fit where the holes between tiles of one colour were seen.
func (f *Face) pullByHoles(fit *pose.Fit) {
	const weight = 4 // a hole stands for the unseen edges about it
	inner := f.Size - 1
	for i := range inner * inner {
		column, row := i%inner, i/inner
		cells := f.around(column, row)
		if !cells[0].Matches(cells[2].Colour) || !cells[1].Matches(cells[3].Colour) || !cells[0].Matches(cells[1].Colour) {
			continue
		}
		if at, clarity := f.findHole(cells[0]); clarity > 0 {
			corner := f.Side.Point(f.Spot(column, row, space.Point{X: 0.5, Y: 0.5}))
			fit.Point(corner, cells[0].at(at).Scale(1/f.scale), weight*clarity)
		}
	}
}

// Pierced returns the share of a front's inner corners that have a hole nearby.
// It is far cheaper than measuring the front.
func Pierced(p *raster.Pyramid, at pose.Pose, size int) float64 {
	f := Face{Side: pose.Front, Size: size}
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
