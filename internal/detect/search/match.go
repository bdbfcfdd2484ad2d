package search

import (
	"cmp"
	"math"

	"github.com/cubecoach/cubecoach/internal/detect/grid"
	"github.com/cubecoach/cubecoach/internal/detect/pose"
)

// Match is a cube hypothesis that has been evaluated.
type Match struct {
	grid.Cube
	// Score ranks readings of one object: it grows with every sticker explained.
	Score float64
	// LogOdds that this is a cube of this size at all. They are not calibrated.
	LogOdds float64

	overrun  [4]float64 // the quality of the cells past each edge of the front that no side face explains
	extended bool       // its extensions have been tried
	slipped  bool       // it fits, but the frames before say that it lies across an edge
}

// Grades of log odds. A cube is accepted from 0.
const (
	likely    = 1
	certain   = 2
	undoubted = 4
	// trackingPrior is what a cube gains from being where it was.
	trackingPrior = 3
)

var (
	// isCube turns log odds into a factor of confidence.
	isCube = grid.Ramp{From: -trackingPrior, To: likely}
	// unclearSide is over a side face's quality. If it is skewed too, its depth may be a row out.
	unclearSide = grid.Ramp{From: 0.7, To: 0.55}
)

// Confidence says, from 0 to 1, how surely one of the match's faces is a whole face.
func (m *Match) Confidence(f *grid.Face) float64 {
	// Either doubt takes a face below one half, so that it is shown but not read.
	const slippedFactor, wrongDepthFactor = 0.4, 0.3
	if m.slipped || f.Side == pose.Front && f.Slipped() {
		return slippedFactor * f.LayersAligned()
	}
	confidence := f.LayersAligned() * isCube.At(m.LogOdds)
	if f.Side != pose.Front {
		confidence *= 1 - (1-wrongDepthFactor)*skew(&m.Cube)*unclearSide.At(m.SideQuality())
	}
	return confidence
}

// accepted reports whether the match is more likely a cube than not.
func (m *Match) accepted() bool { return m != nil && m.LogOdds >= 0 }

// conclusive reports whether looking any further would be a waste.
func (m *Match) conclusive() bool {
	const minLine = 0.45 // quality: every row is better than Fair
	return m != nil && m.LogOdds > certain && m.Front().WeakestLine() > minLine
}

// better chooses between two matches. Readings of one object are ranked by how
// much of it they explain, and different objects by how like a cube they are.
func better(a, b *Match) *Match {
	switch {
	case a == nil || b == nil:
		return cmp.Or(a, b)
	case sameObject(&a.Cube, &b.Cube) && math.Abs(a.LogOdds-b.LogOdds) < 2*undoubted:
		if b.includes(a) || b.Score > a.Score && !a.includes(b) {
			return b
		}
	case b.LogOdds > a.LogOdds:
		return b
	}
	return a
}

// includes reports whether a reading of one object is larger than another, and no less like a cube.
// The clearest corner of a face may outscore the whole, whose other stickers glare or match its body.
func (m *Match) includes(part *Match) bool {
	return m.Size > part.Size && m.accepted() && m.LogOdds > part.LogOdds
}

// candidates holds the best reading of each object that has been looked at.
type candidates []*Match

func (found *candidates) add(m *Match) {
	if m == nil {
		return
	}
	for i, other := range *found {
		if sameObject(&other.Cube, &m.Cube) {
			(*found)[i] = better(other, m)
			return
		}
	}
	*found = append(*found, m)
}

func (found candidates) best() (best *Match) {
	for _, m := range found {
		best = better(best, m)
	}
	return best
}
