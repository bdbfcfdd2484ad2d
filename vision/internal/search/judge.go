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
	// Belief, from 0 to 1, says how surely this is a cube of this size at all.
	Belief float64

	// Overrun is the quality of the cells past each edge of the front that has no flank.
	Overrun [4]float64
}

func (m *Match) certain() bool { return m != nil && m.Belief > 0.9 && m.Front().WeakestLine() > 0.55 && m.Size > 2 }

func (m *Match) Convincing() bool { return m != nil && m.Belief >= 0.5 }

func better(a, b *Match) *Match {
	if a == nil || b != nil && b.Score > a.Score {
		return b
	}
	return a
}

// appeal is a face's support, discounted if its colours are not a cube's.
func appeal(f *grid.Face) float64 {
	return f.Support() * (0.4 + 0.6*grid.Ramp(f.Vividness(), 0, 0.4)) * (1 - f.Drabness())
}

// judge weighs everything that speaks for and against a cube.
func (s *Searcher) judge(c grid.Cube) *Match {
	if c.Lost() {
		return nil
	}
	m := &Match{Cube: c}
	front, size := c.Front(), float64(c.Size)
	overrun := 0.0
	for i, side := range pose.Flanks {
		if !c.Shows(side) {
			m.Overrun[i] = front.Beyond(side)
			overrun += grid.Ramp(m.Overrun[i]/front.Quality(), 0.35, 0.85)
		}
	}
	vivid := 0.0
	for i := range c.Faces {
		m.Score += appeal(&c.Faces[i])
		vivid = max(vivid, c.Faces[i].Vividness())
	}
	junctions := front.Junctions()
	m.Score = m.Score*(0.6+0.4*junctions)*(0.7+0.3*front.Wholeness()) - 0.4*size*overrun

	evidence := 8*(front.Quality()-0.6) + 3*(front.WeakestLine()-0.4) + 2*(junctions-0.6) + 2.5*(grid.Ramp(vivid, 0, 0.4)-0.8) - 6*front.Drabness() - 4.5*overrun
	for i := range c.Faces[1:] {
		evidence += 5 * (c.Faces[i+1].Quality() - 0.33)
	}
	if c.Size == 2 {
		evidence -= 3
	}
	m.Belief = grid.Ramp(evidence, -2.5, 2.5)
	return m
}
