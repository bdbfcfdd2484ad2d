package search

import (
	"slices"

	"github.com/cubecoach/cubecoach/internal/detect/grid"
	"github.com/cubecoach/cubecoach/internal/detect/pose"
)

// extendGrid hill-climbs through the grids one line further out wherever the
// stickers seem to go on, since the blobs may have suggested only a part of the face.
func (s *Searcher) extendGrid(best *Match, mayGrow bool, limit budget) *Match {
	const (
		minSupport = 0.8 // of the present front's, for a grid to be worth evaluating
		minGain    = 0.1 // in score, for another round
	)
	for range grid.MaxSize {
		if best == nil || best.extended {
			break
		}
		best.extended = true
		var candidate *Match
		for _, extension := range extensions(best, mayGrow) {
			if c, ok := s.fitFace(extension.Pose, extension.Size, best.Front().Shrink); ok && c.Support() > minSupport*best.Front().Support() {
				candidate = better(candidate, s.evaluate(c))
			}
		}
		if candidate == nil {
			break
		}
		next := better(best, s.evaluate(s.findSides(candidate.Cube, nil, limit.unusualLenses)))
		if next.Score < best.Score+minGain {
			return next
		}
		best = next
	}
	return best
}

// extensions lists the shifted and the larger grids that take in the best line
// of cells beyond the match.
func extensions(m *Match, mayGrow bool) []grid.Cube {
	edge := slices.Index(m.overrun[:], slices.Max(m.overrun[:]))
	if edge < 0 || m.overrun[edge] < grid.Faint {
		return nil
	}
	out := pose.SideFaces[edge].Point(0, 0)
	half := 1 / float64(m.Size)
	grids := []grid.Cube{{Pose: m.Pose.Cropped(2*half*out.X, 2*half*out.Y, 1), Size: m.Size}}
	// A large grid with no colours to it is far more often a keyboard or a wall.
	if mayGrow && m.Size < grid.MaxSize && (m.Size < 4 || m.Colourfulness() > someColour && m.Front().Colours() > 1) {
		for _, aside := range [...]float64{-1, 1} {
			at := m.Pose.Cropped(half*(out.X+aside*out.Y), half*(out.Y+aside*out.X), 1+half)
			grids = append(grids, grid.Cube{Pose: at, Size: m.Size + 1})
		}
	}
	return grids
}
