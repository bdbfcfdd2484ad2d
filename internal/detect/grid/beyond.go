package grid

import (
	"github.com/cubecoach/cubecoach/internal/detect/pose"
	"github.com/cubecoach/cubecoach/internal/detect/raster"
	"github.com/cubecoach/cubecoach/internal/geometry/space"
)

// outside returns the place of the k-th cell just past an edge, and the face's
// own cell next to it.
func (f *Face) outside(edge pose.Side, k int) (column, row int, inner *Cell) {
	last := f.Size - 1
	switch edge {
	case pose.Top:
		return k, -1, &f.Cells[k]
	case pose.Right:
		return f.Size, k, &f.Cells[k*f.Size+last]
	case pose.Bottom:
		return k, f.Size, &f.Cells[last*f.Size+k]
	default:
		return -1, k, &f.Cells[k*f.Size]
	}
}

// Beyond is the mean quality of the line of cells just outside one edge: high if
// the grid goes on, as on a larger cube or a chessboard.
func (f *Face) Beyond(edge pose.Side) float64 {
	sum, brightest := 0.0, 0.0
	for k := range f.Size {
		var c Cell
		column, row, inner := f.outside(edge, k)
		f.read(&c, column, row)
		c.judgeEdges(f.Half, f.slack)
		c.judge()
		sum += c.Quality * Ramp(c.InView, 0, 0.6) * (1 - c.cover)
		brightest = max(brightest, float64(c.Colour.Value())/float64(inner.Colour.Value()+1))
	}
	// A line that is dimmer throughout is the cube's reflection in the table.
	return sum / float64(f.Size) * (0.4 + 0.6*Ramp(brightest, 0.55, 0.8))
}

// Ruled says, from 0 to 1, how much the face looks like thin lines on a sheet of
// paper or a tiled wall: one colour within, and the same colour all round.
func (f *Face) Ruled() float64 {
	var alike, seen float64
	for _, edge := range pose.Flanks {
		for k := range f.Size {
			column, row, inner := f.outside(edge, k)
			p := f.Plane.At(f.Spot(column, row, space.Point{X: 0.25, Y: 0.25})).Scale(f.scale)
			if colour, ok := f.level.At(p.X, p.Y); ok {
				seen++
				alike += bell(float64(colour.Distance(inner.Colour)) / float64(inner.tolerance()))
			}
		}
	}
	return Ramp(alike/(seen+1), 0.3, 0.6) * (1 - 0.7*f.boldness())
}

// boldness is the share of the cells' inner corners that are cut off by a thick
// dark line or a hole.
func (f *Face) boldness() float64 {
	sum, inner := 0.0, f.Size-1
	for i := range inner * inner {
		for k, c := range f.around(i%inner, i/inner) {
			corner, _ := c.sample(f.level, outward[k].Add(outward[(k+1)%4]).Scale(0.44))
			sum += Ramp(float64(corner.Value())/float64(c.Colour.Value()+1), 0.75, 0.5)
		}
	}
	return sum / float64(4*inner*inner)
}

// Printed is the share of the cells that fine dark lines cross both ways, as they
// do the boxes of a sudoku. Such lines are lost in the level that is measured.
func (f *Face) Printed(p *raster.Pyramid) float64 {
	const finePixels, samples, reach = 48, 40, 0.3
	narrow, _ := f.Plane.Spans()
	level := p.LevelFor(narrow/float64(f.Size), finePixels)
	fine, zoom := p.Level(level), 1/(f.scale*float64(int(1)<<level))
	crossed := func(c *Cell, along space.Point) bool {
		var values [samples]int32
		for i := range values {
			at := c.at(along.Scale(reach * (2*float64(i)/(samples-1) - 1))).Scale(zoom)
			colour, _ := fine.At(at.X, at.Y)
			values[i] = colour.Value()
		}
		const apart = 4
		for i := apart; i < samples-apart; i++ {
			if ground := min(values[i-apart], values[i+apart]); values[i] < ground-ground/16-2 {
				return true
			}
		}
		return false
	}
	printed := 0.0
	for i := range f.Cells {
		if c := &f.Cells[i]; crossed(c, outward[0]) && crossed(c, outward[1]) {
			printed++
		}
	}
	return printed / float64(len(f.Cells))
}
