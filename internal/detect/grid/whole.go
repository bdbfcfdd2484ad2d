package grid

import (
	"math"

	"github.com/cubecoach/cubecoach/internal/geometry/space"
)

// wholeLine is the quality at which a row at rest is as likely in line as not.
const wholeLine = 0.24

// stirDecay is the share of a stir that lingers into the next frame.
const stirDecay = 0.45

// WeakestLine is the mean quality of the worst row or column.
func (f *Face) WeakestLine() float64 {
	return f.worstLine(0, func(i int) (float64, float64) { return f.Cells[i].Quality, 1 })
}

// Wholeness says, from 0 to 1, how surely every layer of the face is in line. A
// layer that is part of the way through a turn spoils a whole row or column. One
// that is merely hidden passes, but only just, and not while colours are changing.
func (f *Face) Wholeness() float64 {
	visible := func(i int) (float64, float64) {
		return f.placement(i), f.Cells[i].InView * (1 - f.Cells[i].touch(f.level))
	}
	bar := wholeLine - 0.04 + 0.28*f.Stir
	if f.Size == 2 {
		bar += 0.12 // so small a grid can bend to follow a turning layer
	}
	sharpness := f.sharpness()
	return Ramp(f.worstLine(0.3, visible)/sharpness, bar-0.25, bar+0.25) * Ramp(f.Quality()/sharpness, 0.1, 0.4)
}

// placement is a cell's quality once the face is known to be one. Stickerless
// tiles of one colour are then excused the edge between them.
func (f *Face) placement(i int) float64 {
	c := &f.Cells[i]
	if !f.tiled() || c.cover > 0.5 {
		return c.Quality
	}
	edges := c.Edges
	for edge, out := range outward {
		column, row := i%f.Size+int(out.X), i/f.Size+int(out.Y)
		if min(column, row) >= 0 && max(column, row) < f.Size && c.Matches(f.Cells[row*f.Size+column].Colour) {
			edges[edge] = max(edges[edge], 0.55)
		}
	}
	return c.qualityWith(edges)
}

// worstLine returns the least weighted mean quality of any row or column. Each
// line starts with a cell of borderline quality that has the weight prior.
func (f *Face) worstLine(prior float64, rate func(cell int) (quality, weight float64)) float64 {
	var sums, totals [2 * LargestSize]float64
	for i := range f.Cells {
		quality, weight := rate(i)
		for _, line := range [2]int{i / f.Size, f.Size + i%f.Size} {
			sums[line] += weight * quality
			totals[line] += weight
		}
	}
	worst, borderline := math.Inf(1), wholeLine*f.sharpness()
	for line := range 2 * f.Size {
		worst = min(worst, (sums[line]+prior*borderline)/(totals[line]+prior))
	}
	return worst
}

// CompareWith sets each face's Stir from the cube as it was a frame ago, or nil
// if it was not seen then.
func (c *Cube) CompareWith(before *Cube) {
	if before == nil {
		for i := range c.Faces {
			c.Faces[i].Stir = 1
		}
		return
	}
	for i := range c.Faces {
		f, changed := &c.Faces[i], 0.0
		narrow, _ := f.Plane.Spans()
		for k := range f.Cells {
			cell := &f.Cells[k]
			if !before.showed(cell, cell.centre.Scale(1/f.scale), 0.5*narrow/float64(f.Size)+2) {
				changed++
			}
		}
		f.Stir = max(Ramp(changed/float64(f.Size), 0.2, 0.6), stirDecay*before.Front().Stir)
	}
}

// showed reports whether the cube had a cell of about that colour near a place.
func (c *Cube) showed(cell *Cell, place space.Point, reach float64) bool {
	for i := range c.Faces {
		f := &c.Faces[i]
		for k := range f.Cells {
			old := &f.Cells[k]
			if cell.Matches(old.Colour) && old.centre.Scale(1/f.scale).Sub(place).Len() < reach {
				return true
			}
		}
	}
	return false
}
