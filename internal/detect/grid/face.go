// Package grid lays a cube's grid of stickers over a picture, pulls it onto the
// stickers' edges, and says how well it fits.
package grid

import (
	"github.com/cubecoach/cubecoach/internal/detect/pose"
	"github.com/cubecoach/cubecoach/internal/detect/raster"
	"github.com/cubecoach/cubecoach/internal/geometry/space"
)

// LargestSize is the most stickers that a face may have along one edge.
const LargestSize = 7

const (
	// cellPixels is the least width of a cell in the level that is sampled.
	cellPixels = 17
	// usualHalf is the half width of a typical sticker, in cells.
	usualHalf = 0.42
	// parQuality is the quality at which a cell speaks neither for nor against a face.
	parQuality = 0.28
	// flankPar is the same for a flank, which the front already vouches for.
	flankPar = 0.14
)

// Face is the grid of one side of a cube.
type Face struct {
	Side  pose.Side
	Size  int
	Plane pose.Plane
	Cells []Cell // row by row
	// Half is the half width of the stickers across and down, in cells.
	Half [2]float64
	// Stir, from 0 to 1, is how much the face has changed since the frame before.
	Stir float64

	level *raster.Image
	scale float64    // from the full picture to level
	pixel [2]float64 // the size of one pixel of level, across and down, in cells
	slack [2]float64 // how far an edge may be from its place, in cells
}

// newFace returns a face that has not been measured yet.
func newFace(side pose.Side, size int) Face {
	return Face{Side: side, Size: size, Cells: make([]Cell, size*size), Half: [2]float64{usualHalf, usualHalf}}
}

// Spot returns the point of the face's plane at an offset, in cells, from the
// centre of the cell in a column and row.
func (f *Face) Spot(column, row int, offset space.Point) (s, t float64) {
	pitch := 2 / float64(f.Size)
	return (float64(column)+0.5+offset.X)*pitch - 1, (float64(row)+0.5+offset.Y)*pitch - 1
}

// place lays the face over the level that suits its size.
func (f *Face) place(p *raster.Pyramid, at *pose.Pose) {
	f.Plane = at.Plane(f.Side)
	narrow, _ := f.Plane.Spans()
	level := p.LevelFor(narrow/float64(f.Size), cellPixels)
	f.level, f.scale = p.Level(level), 1/float64(int(1)<<level)
	right, down := f.Plane.Axes(0, 0)
	cell := right.Cross(down) * 2 / float64(f.Size) * f.scale
	f.pixel = [2]float64{down.Len() / cell, right.Len() / cell}
	f.slack = [2]float64{0.06 + 0.4*f.pixel[0], 0.06 + 0.4*f.pixel[1]}
}

// measure reads every cell as the pose places it.
func (f *Face) measure(p *raster.Pyramid, at *pose.Pose) {
	f.place(p, at)
	for i := range f.Cells {
		f.read(&f.Cells[i], i%f.Size, i/f.Size)
	}
	f.fitHalves()
	for i := range f.Cells {
		f.Cells[i].judgeEdges(f.Half, f.slack)
	}
	if f.tiled() {
		f.creditHoles()
	}
	for i := range f.Cells {
		f.Cells[i].judge()
	}
}

// cell returns a cell that is placed, and not yet read.
func (f *Face) cell(column, row int) Cell {
	s, t := f.Spot(column, row, space.Point{})
	right, down := f.Plane.Axes(s, t)
	pitch := 2 / float64(f.Size) * f.scale
	return Cell{centre: f.Plane.At(s, t).Scale(f.scale), right: right.Scale(pitch), down: down.Scale(pitch)}
}

func (f *Face) read(c *Cell, column, row int) {
	*c = f.cell(column, row)
	c.core = space.Point{X: min(1, f.clear(0)/0.3), Y: min(1, f.clear(1)/0.3)}
	c.readColour(f.level, &interior)
	if 2*column+1 == f.Size && column == row {
		c.lookPastLogo(f.level)
	}
	if c.Evenness > 0.2 {
		c.castRays(f.level, f.Half)
	}
}

// tiled reports whether the stickers may be tiles with no border between them.
func (f *Face) tiled() bool { return max(f.Half[0], f.Half[1]) > 0.4 }

// clear is how far from a sticker's centre, along one axis, its colour is still
// free of its surroundings'.
func (f *Face) clear(axis int) float64 {
	const blur = 1.5 // pixels
	return max(0.1, f.Half[axis]-blur*f.pixel[axis])
}

// sharpness is about the best quality that stickers as thin as these can reach.
func (f *Face) sharpness() float64 {
	return 0.55 + 0.45*Ramp(1/max(f.pixel[0], f.pixel[1]), 4, 11)
}

// fitHalves estimates the stickers' width from pairs of opposite rays, which
// gives the same answer however far the grid is shifted.
func (f *Face) fitHalves() {
	for axis := range f.Half {
		sum, total := f.Half[axis]*0.5, 0.5
		for i := range f.Cells {
			c := &f.Cells[i]
			for k, a := range c.rays[axis] {
				b := c.rays[axis+2][raysPerEdge-1-k]
				if weight := a.strength * b.strength * c.Evenness; weight > 0 {
					half := (a.reach + b.reach) / 2
					weight *= bell((half - f.Half[axis]) / 0.08)
					sum, total = sum+weight*half, total+weight
				}
			}
		}
		f.Half[axis] = min(max(sum/total, 0.29), 0.5)
	}
}

// pull tells a fit where the stickers' edges were seen. Edges further than
// about reach cells from their place count for little.
func (f *Face) pull(fit *pose.Fit, reach float64) {
	if f.tiled() {
		f.pullByHoles(fit)
	}
	for i := range f.Cells {
		c := &f.Cells[i]
		trust := Ramp(c.Evenness, 0.2, 0.8) * (0.25 + c.Quality) * (1 - 0.8*c.cover)
		normals := [2]space.Point{unitNormal(c.down), unitNormal(c.right)}
		for edge := range c.rays {
			half := f.Half[edge%2]
			for k, r := range c.rays[edge] {
				weight := trust * r.strength * bell((r.reach-half)/max(reach, f.slack[edge%2]))
				if weight > 0.02 && r.reach < half-0.03 {
					// A colour that ends early, at skin, ends at a finger.
					past, _ := c.sample(f.level, rayPoint(edge, k, r.reach+0.05))
					weight *= 1 - 0.9*skinLike(past)
				}
				if weight > 0.02 {
					point := f.Side.Point(f.Spot(i%f.Size, i/f.Size, rayPoint(edge, k, half)))
					fit.Edge(point, c.at(rayPoint(edge, k, r.reach)).Scale(1/f.scale), normals[edge%2], weight)
				}
			}
		}
	}
}

func unitNormal(v space.Point) space.Point { return space.Point{X: -v.Y, Y: v.X}.Scale(1 / v.Len()) }

// Support is the evidence for the face: each good cell adds to it and each poor
// one takes from it.
func (f *Face) Support() float64 {
	sum := 0.0
	for i := range f.Cells {
		c := &f.Cells[i]
		worth := c.Quality - flankPar
		if f.Side == pose.Front {
			// A sticker's colour out of place still beats the background.
			stray := Ramp(c.Colour.Saturation(), 0.5, 0.7) * (1 - c.cover)
			worth = max(c.Quality, 0.15*stray) - parQuality
		}
		sum += worth * max(c.InView, 0.4)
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
