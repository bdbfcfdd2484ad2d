package search

import (
	"cmp"
	"math"

	"github.com/cubecoach/cubecoach/internal/detect/grid"
	"github.com/cubecoach/cubecoach/internal/detect/pose"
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

	climbed bool // its extensions have been tried
	suspect bool // it fits, but the frames before speak against it
}

// Confidence says, from 0 to 1, how surely one of the match's faces is a whole face.
func (m *Match) Confidence(f *grid.Face) float64 {
	if m.suspect {
		return 0.4 * f.Wholeness()
	}
	confidence := f.Wholeness() * grid.Ramp(m.Evidence, -familiarity, 1)
	if f.Side != pose.Front {
		confidence *= 1 - 0.7*skew(&m.Cube)*grid.Ramp(m.FlankQuality(), 0.7, 0.55)
	}
	return confidence
}

// Convincing reports whether the match is more likely a cube than not.
func (m *Match) Convincing() bool { return m != nil && m.Evidence >= 0 }

// certain reports whether looking any further would be a waste.
func (m *Match) certain() bool {
	return m != nil && m.Evidence > 2 && m.Front().WeakestLine() > 0.45
}

// better chooses between two matches. Readings of one thing are ranked by how
// much of it they explain, and different things by how like a cube they are.
func better(a, b *Match) *Match {
	switch {
	case a == nil || b == nil:
		return cmp.Or(a, b)
	case together(&a.Cube, &b.Cube) && math.Abs(a.Evidence-b.Evidence) < 8:
		if b.Score > a.Score {
			return b
		}
	case b.Evidence > a.Evidence:
		return b
	}
	return a
}

// rivals holds the best reading of each thing that has been looked at.
type rivals []*Match

func (r *rivals) add(m *Match) {
	if m == nil {
		return
	}
	for i, other := range *r {
		if together(&other.Cube, &m.Cube) {
			(*r)[i] = better(other, m)
			return
		}
	}
	*r = append(*r, m)
}

func (r rivals) best() (best *Match) {
	for _, m := range r {
		best = better(best, m)
	}
	return best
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
		// Stretched pictures are rare, so it takes a clear flank in clear perspective
		// to suppose one. Otherwise any flat grid would pass for two faces.
		allowed := 1.14 + 0.7*grid.Ramp(c.FlankQuality(), 0.3, 0.7)*grid.Ramp(c.Pose.Nearness(), 0.05, 0.1)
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
			overrun += grid.Ramp(m.Overrun[i]/max(front.Quality(), 0.75), 0.2, 0.75)
		}
	}
	junctions := front.Junctions()
	m.Score = s.appeal(&c)*(0.6+0.4*junctions)*(0.75+0.25*front.Wholeness()) - 0.4*float64(c.Size)*overrun

	m.Evidence = 7*(front.Quality()-neededQuality(c.Size)) + 3*(min(front.WeakestLine(), 0.6)-0.3) + 2.5*(junctions-0.75)
	m.Evidence -= 2*grid.Ramp(c.Vividness(), 0.3, 0) + 7*c.Drabness(s.highlight) + 8*overrun + 4*s.strain(&c)
	m.Evidence -= 7*front.Ruled() + 6*grid.Ramp(float64(front.Colours()), 8, 12)
	if front.Colours() <= 2 && c.Size > 2 {
		// With little colour to go by, smooth tiles make a cube and print does not.
		m.Evidence += grid.Ramp(front.Quality(), 0.6, 0.8) - 6*grid.Ramp(front.Printed(&s.Pyramid), 0.25, 0.65)
	}
	m.Evidence -= 2 * grid.Ramp(c.Slant(), 0.6, 0.35)
	for i := range c.Faces[1:] {
		m.Evidence += 5 * max(0, c.Faces[i+1].Quality()-0.2) * grid.Ramp(c.Vividness(), 0, 0.2)
	}
	return m
}

// neededQuality is the quality at which a face is as likely real as not. Any
// clutter holds four blobs in a square, so a 2×2 has to be much clearer.
func neededQuality(size int) float64 {
	if size == 2 {
		return 0.8
	}
	return 0.4
}
