// Package grid lays a cube's grid of stickers over a picture, aligns it to the
// stickers' edges, and says how well it fits.
package grid

import (
	"github.com/cubecoach/cubecoach/internal/detect/pose"
	"github.com/cubecoach/cubecoach/internal/detect/raster"
	"github.com/cubecoach/cubecoach/internal/geometry/space"
)

// MaxSize is the most stickers that a face may have along one edge.
const MaxSize = 7

// Half widths of stickers, in cells.
const (
	minHalfWidth   = 0.29 // round stickers with wide borders
	usualHalfWidth = 0.42
	tileHalfWidth  = 0.4 // above this there may be no border at all
)

const (
	// cellPixels is the least width of a cell in the level that is sampled.
	cellPixels = 17
	// An edge may be out of place by the play in a cube's pieces, in cells, and
	// by the error of locating it, in pixels.
	piecePlay, edgeError = 0.06, 0.4
	// neutralQuality is that at which a cell speaks neither for nor against a front.
	neutralQuality = 0.28
)

// Face is the grid of one side of a cube.
type Face struct {
	Side  pose.Side
	Size  int
	Plane pose.Plane
	Cells []Cell // row by row
	// HalfWidth is that of the stickers across and down, in cells.
	HalfWidth [2]float64
	// Shrink is 1, or less for stickers too small for the usual rays and probes, which it scales.
	Shrink float64
	// Motion, from 0 to 1, is how much the face's colours have just changed.
	Motion float64

	level         *raster.Image
	scale         float64    // from the full picture to level
	pixel         [2]float64 // the size of one pixel of level, across and down, in cells
	edgeTolerance [2]float64 // how far an edge may be from its place, in cells
}

// newFace returns a face that has not been measured yet.
func newFace(side pose.Side, size int, shrink float64) Face {
	half := shrink * usualHalfWidth
	return Face{Side: side, Size: size, Cells: make([]Cell, size*size), Shrink: shrink, HalfWidth: [2]float64{half, half}}
}

// PlanePoint returns the point of the face's plane at an offset, in cells, from
// the centre of the cell in a column and row.
func (f *Face) PlanePoint(column, row int, offset space.Point) (s, t float64) {
	pitch := 2 / float64(f.Size)
	return (float64(column)+0.5+offset.X)*pitch - 1, (float64(row)+0.5+offset.Y)*pitch - 1
}

// place lays the face over the level that suits its size.
func (f *Face) place(p *raster.Pyramid, at *pose.Pose) {
	f.Plane = at.Plane(f.Side)
	narrow, _ := f.Plane.Spans()
	level := p.LevelFor(f.Shrink*narrow/float64(f.Size), cellPixels)
	f.level, f.scale = p.Level(level), 1/float64(int(1)<<level)
	right, down := f.Plane.Axes(0, 0)
	cell := right.Cross(down) * 2 / float64(f.Size) * f.scale
	f.pixel = [2]float64{down.Len() / cell, right.Len() / cell}
	f.edgeTolerance = [2]float64{piecePlay + edgeError*f.pixel[0], piecePlay + edgeError*f.pixel[1]}
}

// measure reads every cell as the pose places it.
func (f *Face) measure(p *raster.Pyramid, at *pose.Pose) {
	f.place(p, at)
	for i := range f.Cells {
		f.read(&f.Cells[i], i%f.Size, i/f.Size)
	}
	f.fitHalfWidths()
	for i := range f.Cells {
		f.Cells[i].scoreEdges(f.HalfWidth, f.edgeTolerance)
	}
	if f.tiled() {
		f.inferEdgesFromHoles()
	}
	for i := range f.Cells {
		f.Cells[i].score()
	}
}

// cell returns a cell that is placed, and not yet read.
func (f *Face) cell(column, row int) Cell {
	s, t := f.PlanePoint(column, row, space.Point{})
	right, down := f.Plane.Axes(s, t)
	pitch := 2 / float64(f.Size) * f.scale
	return Cell{centre: f.Plane.At(s, t).Scale(f.scale), right: right.Scale(pitch), down: down.Scale(pitch), shrink: f.Shrink}
}

func (f *Face) read(c *Cell, column, row int) {
	*c = f.cell(column, row)
	c.probeScale = space.Point{X: min(f.Shrink, f.unblurred(0)/probeExtent), Y: min(f.Shrink, f.unblurred(1)/probeExtent)}
	c.readColour(f.level, &interior)
	if 2*column+1 == f.Size && column == row {
		c.readPastLogo(f.level)
	}
	if c.Evenness > even.From {
		c.castRays(f.level, f.HalfWidth)
	}
}

// tiled reports whether the stickers may be tiles with no border between them.
func (f *Face) tiled() bool { return max(f.HalfWidth[0], f.HalfWidth[1]) > tileHalfWidth }

// unblurred is how far from a sticker's centre, in cells along one axis, its
// colour is still free of its surroundings'.
func (f *Face) unblurred(axis int) float64 {
	const blur = 1.5 // pixels
	return max(f.Shrink*probeExtent/3, f.HalfWidth[axis]-blur*f.pixel[axis])
}

// fitHalfWidths estimates the stickers' width from pairs of opposite rays, which
// gives the same answer however far the grid is shifted. It is one mean-shift step.
func (f *Face) fitHalfWidths() {
	const priorWeight, bandwidth = 0.5, 0.08 // pairs of rays; cells
	for axis, before := range f.HalfWidth {
		sum, total := before*priorWeight, priorWeight
		for i := range f.Cells {
			c := &f.Cells[i]
			for k, a := range c.rays[axis] {
				b := c.rays[axis+2][raysPerEdge-1-k]
				if weight := a.strength * b.strength * c.Evenness; weight > 0 {
					half := (a.length + b.length) / 2
					weight *= bell((half - before) / bandwidth)
					sum, total = sum+weight*half, total+weight
				}
			}
		}
		f.HalfWidth[axis] = min(max(sum/total, f.Shrink*minHalfWidth), f.Shrink*0.5)
	}
}

// Support is the evidence for the face: each good cell adds to it and each poor
// one takes from it.
func (f *Face) Support() float64 {
	// A cell outside the picture counts this much against it, or grids would drift out.
	const minInView = 0.4
	neutral := neutralQuality
	if f.Side != pose.Front {
		neutral /= 2 // the front already vouches for it
	}
	sum := 0.0
	for i := range f.Cells {
		c := &f.Cells[i]
		sum += (c.Quality - neutral) * max(c.InView, minInView)
	}
	return sum
}

// Quality is the mean quality of the cells.
func (f *Face) Quality() float64 {
	sum := 0.0
	for i := range f.Cells {
		sum += f.Cells[i].Quality
	}
	return sum / float64(len(f.Cells))
}
