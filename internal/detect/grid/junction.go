package grid

import (
	"github.com/cubecoach/cubecoach/internal/detect/raster"
	"github.com/cubecoach/cubecoach/internal/geometry/space"
)

// nearJunction holds the places where a cell's lower right corner is looked for.
var nearJunction = [...]space.Point{{X: 0.5, Y: 0.5}, {X: 0.43, Y: 0.5}, {X: 0.57, Y: 0.5}, {X: 0.5, Y: 0.43}, {X: 0.5, Y: 0.57}}

// around returns the four cells that meet at the lower right corner of one.
func (f *Face) around(column, row int) [4]*Cell {
	first := row*f.Size + column
	return [4]*Cell{&f.Cells[first], &f.Cells[first+1], &f.Cells[first+f.Size+1], &f.Cells[first+f.Size]}
}

// extremes returns the darkest and the palest colour near a cell's lower right corner.
func (f *Face) extremes(c *Cell) (darkest, palest raster.Colour) {
	darkest = raster.Colour{B: 255, G: 255, R: 255}
	for _, offset := range nearJunction {
		if colour, ok := c.sample(f.level, offset); ok {
			if colour.Value() < darkest.Value() {
				darkest = colour
			}
			if colour.Floor() > palest.Floor() {
				palest = colour
			}
		}
	}
	return darkest, palest
}

// Junctions says, from 0 to 1, how clearly the cube's body or a dark hole shows
// where four stickers meet.
func (f *Face) Junctions() float64 {
	sum, inner := 0.0, f.Size-1
	for i := range inner * inner {
		cells := f.around(i%inner, i/inner)
		darkest, palest := f.extremes(cells[0])
		var darker, paler float64
		for _, c := range cells {
			darker += Ramp(float64(darkest.Value())/float64(c.Colour.Value()+1), 0.9, 0.6) / 4
			paler += Ramp(float64(palest.Floor()-c.Colour.Floor()), 5, 40) / 4
		}
		sum += max(darker*darker, paler*paler)
	}
	return sum / float64(inner*inner)
}

// creditHoles vouches for the edges that run into a small dark hole. Between
// stickerless tiles of one colour the hole is often all that can be seen.
func (f *Face) creditHoles() {
	const credit = 0.7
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
		hole := credit * Ramp(float64(darkest.Value()+8)/float64(dimmest+8), 0.9, 0.72)
		for k, c := range cells {
			next := cells[(k+1)%4]
			if c.Matches(next.Colour) {
				c.Edges[k], next.Edges[(k+2)%4] = max(c.Edges[k], hole), max(next.Edges[(k+2)%4], hole)
			}
		}
	}
}
