package grid

import (
	"github.com/cubecoach/cubecoach/internal/detect/pose"
	"github.com/cubecoach/cubecoach/internal/detect/raster"
	"github.com/cubecoach/cubecoach/internal/geometry/space"
)

var (
	// unreflected is over the brightness of an outer line against the face's own.
	// A line that is dimmer throughout is the cube's reflection in the table.
	unreflected = Ramp{From: 0.55, To: 0.8, Floor: 0.4}
	// sameSurround is over the share of the border whose colour goes on outside.
	sameSurround = Ramp{From: 0.3, To: 0.6}
	// cutCorner is over the brightness of a cell's corner against its middle.
	cutCorner = Ramp{From: 0.75, To: 0.5}
	// thinLines is over the share of cut corners: a pen cuts none, and a cube's body all.
	thinLines = Ramp{From: 1, To: 0, Floor: 0.3}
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

// OuterQuality is the mean quality of the line of cells just outside one edge:
// high if the grid goes on, as on a larger cube or a chessboard.
func (f *Face) OuterQuality(edge pose.Side) float64 {
	sum, brightest := 0.0, 0.0
	for k := range f.Size {
		var c Cell
		column, row, inner := f.outside(edge, k)
		f.read(&c, column, row)
		c.scoreEdges(f.HalfWidth, f.edgeTolerance)
		c.score()
		sum += c.Quality * inPicture.At(c.InView) * (1 - c.occlusion)
		brightest = max(brightest, valueRatio(c.Colour, inner.Colour))
	}
	return sum / float64(f.Size) * unreflected.At(brightest)
}

// Slipped reports whether an outer line of the grid lies on the room and not on the cube, as when the
// line opposite is crooked: it is far fainter than that, and its colour goes on outside.
func (f *Face) Slipped() bool {
	const mostlyOpen, fainter = 0.8, 0.6
	var quality, open [len(pose.SideFaces)]float64
	for i, edge := range pose.SideFaces {
		for k := range f.Size {
			column, row, inner := f.outside(edge, k)
			quality[i] += inner.Quality / float64(f.Size)
			open[i] += f.goesOn(inner, column, row, space.Point{}) / float64(f.Size)
		}
	}
	for i := range quality {
		if open[i] > mostlyOpen && quality[i] < fainter*quality[(i+2)%len(quality)] {
			return true
		}
	}
	return false
}

// goesOn says, from 0 to 1, how like a cell's colour is to that at a place outside the face.
func (f *Face) goesOn(inner *Cell, column, row int, offset space.Point) float64 {
	p := f.Plane.At(f.PlanePoint(column, row, offset)).Scale(f.scale)
	colour, ok := f.level.At(p.X, p.Y)
	if !ok {
		return 0
	}
	return bell(float64(colour.Distance(inner.Colour)) / float64(inner.tolerance()))
}

// Ruled says, from 0 to 1, how much the face looks like thin lines on a sheet of
// paper or a tiled wall: one colour within, and the same colour all round.
func (f *Face) Ruled() float64 {
	offCentre := space.Point{X: 0.25, Y: 0.25} // cells; clear of a digit or a cross
	var alike, seen float64
	for _, edge := range pose.SideFaces {
		for k := range f.Size {
			column, row, inner := f.outside(edge, k)
			p := f.Plane.At(f.PlanePoint(column, row, offCentre)).Scale(f.scale)
			if colour, ok := f.level.At(p.X, p.Y); ok {
				seen++
				alike += bell(float64(colour.Distance(inner.Colour)) / float64(inner.tolerance()))
			}
		}
	}
	return sameSurround.At(alike/(seen+1)) * thinLines.At(f.cutCorners())
}

// cutCorners is the share of the cells' inner corners that are cut off by a thick
// dark line or a hole.
func (f *Face) cutCorners() float64 {
	const inset = 0.44 // cells from the centre: past a sticker's corner, short of a thin line
	sum, inner := 0.0, f.Size-1
	for i := range inner * inner {
		for k, c := range f.around(i%inner, i/inner) {
			corner, _ := c.sample(f.level, outward[k].Add(outward[(k+1)%4]).Scale(inset))
			sum += cutCorner.At(valueRatio(corner, c.Colour))
		}
	}
	return sum / float64(4*inner*inner)
}

// Printed is the share of the cells that fine dark lines cross both ways, as they
// do the boxes of a sudoku. Such lines are lost in the level that is measured.
func (f *Face) Printed(p *raster.Pyramid) float64 {
	const (
		finePixels = 48  // across a cell, for a hairline to show
		samples    = 40  // along a scan line
		halfLength = 0.3 // of a scan line, in cells: it stays on the sticker
		lineWidth  = 4   // samples from a line's middle to the paper beside it
	)
	narrow, _ := f.Plane.Spans()
	level := p.LevelFor(narrow/float64(f.Size), finePixels)
	fine, zoom := p.Level(level), 1/(f.scale*float64(int(1)<<level))
	crossed := func(c *Cell, along space.Point) bool {
		var values [samples]int32
		for i := range values {
			at := c.at(along.Scale(halfLength * (2*float64(i)/(samples-1) - 1))).Scale(zoom)
			colour, _ := fine.At(at.X, at.Y)
			values[i] = colour.Value()
		}
		for i := lineWidth; i < samples-lineWidth; i++ {
			// Faint print is a sixteenth darker than its paper, beyond rounding.
			if paper := min(values[i-lineWidth], values[i+lineWidth]); values[i] < paper-paper/16-2 {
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
