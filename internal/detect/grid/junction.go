package grid

import (
	"github.com/cubecoach/cubecoach/internal/detect/raster"
	"github.com/cubecoach/cubecoach/internal/geometry/space"
)

var (
	// darkBody is over a junction's brightness against a sticker's.
	darkBody = Ramp{From: 0.9, To: 0.6}
	// paleBody is over how much whiter a junction is than a sticker, in 8-bit levels.
	paleBody = Ramp{From: 5, To: 40}
)

// around returns the four cells that meet at the lower right corner of one.
func (f *Face) around(column, row int) [4]*Cell {
	first := row*f.Size + column
	return [4]*Cell{&f.Cells[first], &f.Cells[first+1], &f.Cells[first+f.Size+1], &f.Cells[first+f.Size]}
}

// extremes returns the darkest and the palest colour near a cell's lower right corner.
func (f *Face) extremes(c *Cell) (darkest, palest raster.Colour) {
	const radius = 0.07 // cells: about how far a junction is from its place
	darkest = raster.Colour{B: 255, G: 255, R: 255}
	for _, offset := range [...]space.Point{{}, {X: -radius}, {X: radius}, {Y: -radius}, {Y: radius}} {
		if colour, ok := c.sample(f.level, lowerRight.Add(offset)); ok {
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
			darker += darkBody.At(valueRatio(darkest, c.Colour)) / 4
			paler += paleBody.At(float64(palest.Floor()-c.Colour.Floor())) / 4
		}
		sum += max(darker*darker, paler*paler)
	}
	return sum / float64(inner*inner)
}
