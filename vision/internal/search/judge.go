package search

import (
	"github.com/cubecoach/cubecoach/vision/internal/grid"
	"github.com/cubecoach/cubecoach/vision/internal/pose"
)

// Match is a cube that has been judged.
type Match struct {
	grid.Cube
	// Score ranks rival readings of one picture: it grows with every sticker explained.
	Score float64
	// Evidence that this is a cube of this size at all, roughly in log odds.
	Evidence float64
	// Overrun is the quality of the cells past each edge of the front that no flank explains.
	Overrun [4]float64
}

// Convincing reports whether the match is more likely a cube than not.
func (m *Match) Convincing() bool { return m != nil && m.Evidence >= 0 }

// certain reports whether looking any further would be a waste.
func (m *Match) certain() bool {
	return m != nil && m.Evidence > 2 && m.Front().WeakestLine() > 0.45
}

func better(a, b *Match) *Match {
	if a == nil || b != nil && b.Score > a.Score {
		return b
	}
	return a
}

// appeal is a cube's support, discounted if its colours or its shape are not a cube's.
func (s *Searcher) appeal(c *grid.Cube) float64 {
	return c.Support() * (0.6 + 0.4*grid.Ramp(c.Vividness(), 0, 0.3)) * (1 - c.Drabness(s.highlight)) * (1 - 0.6*s.strain(c))
}

// strain says, from 0 to 1, how hard it would be for a camera to show a cube so.
func (s *Searcher) strain(c *grid.Cube) float64 {
	widest := s.lens()
	widest.Focal *= 0.6
	strain := grid.Ramp(c.Pose.Convergence(widest), 1, 1.8)
	if len(c.Faces) > 1 {
		// Stretched pictures are rare, so it takes a clear flank to suppose one.
		allowed := 1.12 + 0.7*grid.Ramp(c.FlankQuality(), 0.3, 0.7)
		strain = max(strain, grid.Ramp(c.Pose.Distortion(), allowed, allowed+0.15), grid.Ramp(c.Pose.Nearness(), 0.03, 0.01))
	}
	return strain
}

// judge weighs everything that speaks for and against a cube.
func (s *Searcher) judge(c grid.Cube) *Match {
	if c.Lost() {
		return nil
	}
	m := &Match{Cube: c}
	front, overrun := c.Front(), 0.0
	for i, side := range pose.Flanks {
		// Stickers past an edge are expected as far as a flank accounts for them.
		if flank := c.QualityOf(side); flank < 0.6 {
			m.Overrun[i] = max(0, front.Beyond(side)-flank)
			overrun += grid.Ramp(m.Overrun[i]/front.Quality(), 0.2, 0.8)
		}
	}
	junctions := front.Junctions()
	m.Score = s.appeal(&c)*(0.6+0.4*junctions)*(0.75+0.25*front.Wholeness()) - 0.4*float64(c.Size)*overrun

	m.Evidence = 7*(front.Quality()-neededQuality(c.Size)) + 3*(min(front.WeakestLine(), 0.6)-0.3) + 3*(junctions-0.8)
	m.Evidence -= 2*grid.Ramp(c.Vividness(), 0.3, 0) + 7*c.Drabness(s.highlight) + 8*overrun + 4*s.strain(&c)
	m.Evidence -= 2 * grid.Ramp(c.Slant(), 0.6, 0.35)
	for i := range c.Faces[1:] {
		m.Evidence += 5 * max(0, c.Faces[i+1].Quality()-0.2)
	}
	return m
}

// neededQuality is the quality at which a face is as likely real as not. Any
// clutter holds four blobs in a square, so a 2×2 has to be much clearer.
func neededQuality(size int) float64 {
	if size == 2 {
		return 0.72
	}
	return 0.4
}
