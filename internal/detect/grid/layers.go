package grid

import "math"

// The quality of the worst row or column tells whether a layer is turning.
const (
	// lineThreshold is the quality at which a row at rest is as likely in line as not.
	lineThreshold = Faint
	// motionMargin is added while colours are changing, when a poor row is more likely turning.
	motionMargin = 0.28
	// smallGridMargin is added for a 2×2, whose grid can bend to follow a turning layer.
	smallGridMargin = 0.12
	// A row that fingers hide falls back on a prior that only just passes, with
	// the weight of this share of a cell.
	hiddenLine, hiddenLineWeight = 0.24, 0.3
)

var (
	// inLine is over a row's quality less the threshold.
	inLine = Ramp{From: -0.25, To: 0.25}
	// present is over the face's quality.
	present = Ramp{From: Faint / 2, To: Fair}
	// attainable is over a cell's height in pixels, and gives about the best quality that it can reach.
	attainable = Ramp{From: 4, To: resolvedPixels, Floor: 0.55}
)

// WeakestLine is the mean quality of the worst row or column.
func (f *Face) WeakestLine() float64 {
	return f.worstLine(0, 0, func(i int) (float64, float64) { return f.Cells[i].Quality, 1 })
}

// LayersAligned returns the probability that every layer of the face is in line. A
// layer that is part of the way through a turn spoils a whole row or column. One
// that is merely hidden passes, but only just, and not while colours are changing.
func (f *Face) LayersAligned() float64 {
	threshold := lineThreshold + motionMargin*f.Motion
	if f.Size == 2 {
		threshold += smallGridMargin
	}
	best := attainable.At(1 / max(f.pixel[0], f.pixel[1]))
	worst := f.worstLine(hiddenLine*best, hiddenLineWeight, func(i int) (float64, float64) {
		return f.placement(i), f.Cells[i].InView * (1 - f.Cells[i].partialOcclusion(f.level))
	})
	return inLine.At(worst/best-threshold) * present.At(f.Quality()/best)
}

// placement is a cell's quality once the face is known to be one. Stickerless
// tiles of one colour then need no edge between them.
func (f *Face) placement(i int) float64 {
	const seamScore = 0.55 // of such an edge: it passes, but counts for less than one seen
	c := &f.Cells[i]
	if !f.tiled() || c.occlusion > 0.5 {
		return c.Quality
	}
	edges := c.Edges
	for edge, out := range outward {
		column, row := i%f.Size+int(out.X), i/f.Size+int(out.Y)
		if min(column, row) >= 0 && max(column, row) < f.Size && c.Matches(f.Cells[row*f.Size+column].Colour) {
			edges[edge] = max(edges[edge], seamScore)
		}
	}
	return c.qualityWith(edges)
}

// worstLine returns the least weighted mean quality of any row or column, each
// shrunk toward a prior.
func (f *Face) worstLine(prior, priorWeight float64, rate func(cell int) (quality, weight float64)) float64 {
	var sums, totals [2 * MaxSize]float64
	for i := range f.Cells {
		quality, weight := rate(i)
		for _, line := range [2]int{i / f.Size, f.Size + i%f.Size} {
			sums[line] += weight * quality
			totals[line] += weight
		}
	}
	worst := math.Inf(1)
	for line := range 2 * f.Size {
		worst = min(worst, (sums[line]+priorWeight*prior)/(totals[line]+priorWeight))
	}
	return worst
}
