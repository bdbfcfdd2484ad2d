package search

import (
	"github.com/cubecoach/cubecoach/internal/detect/grid"
	"github.com/cubecoach/cubecoach/internal/detect/pose"
)

// Shares of the cells that have a strong colour.
const (
	someColour = 0.2 // two stickers of nine
	fullColour = 0.3 // more would prove nothing further
)

// Weights in the log odds, each per unit of a feature that runs from 0 to 1.
const (
	frontWeight       = 7
	sideWeight        = 5
	weakestLineWeight = 3
	junctionWeight    = 2.5
	shapeWeight       = 4
	// hint is for what real cubes show too: no colour, or a steep angle.
	hint = 2
	// veto is for the mark of another object, and outweighs a perfect front.
	veto = 7
)

var (
	// colourful is over the share of strongly coloured cells.
	colourful = grid.Ramp{From: 0, To: fullColour}
	// overrunning is over the quality past an edge, as a share of a good front's: a keyboard or a chessboard.
	overrunning = grid.Ramp{From: grid.Faint, To: goodFront}
	// manyColours is over their number: a colour chart. Shade splits a cube's six into a few more.
	manyColours = grid.Ramp{From: 8, To: 12}
	// printedOn is over the share of cells with fine lines: a sudoku.
	printedOn = grid.Ramp{From: 0.25, To: 0.65}
	// smooth is over the quality of a face of one or two colours.
	smooth = grid.Ramp{From: grid.Clear, To: 0.8}
	// seamless is over the junctions' score: a pattern printed on a mat.
	seamless = grid.Ramp{From: 0.25, To: 0.05}
	// incomplete is over the quality of the worst row or column.
	incomplete = grid.Ramp{From: grid.Clear, To: grid.Faint}
	// steep is over the best face's aspect. A cube always shows one above 0.58.
	steep = grid.Ramp{From: 0.6, To: 0.35}
)

// goodFront is the quality, and the junctions' score, of a typical face in plain view.
const goodFront = 0.75

// discount scales a score by a feature from 0 to 1, down to a floor.
func discount(floor, feature float64) float64 { return floor + (1-floor)*feature }

// What is left of a score with no colour or no junctions, and with a layer out of line.
const featurelessFloor, turningFloor = 0.6, 0.75

// gridScore is a cube's support, discounted if its colours or its shape are not a cube's.
func (s *Searcher) gridScore(c *grid.Cube) float64 {
	return c.Support() * discount(featurelessFloor, colourful.At(c.Colourfulness())) * (1 - c.Greyness(s.highlight)) * wellShaped.At(s.shapeError(c))
}

// evaluate weighs everything that speaks for and against a cube.
func (s *Searcher) evaluate(c grid.Cube) *Match {
	if c.Degenerate() {
		return nil
	}
	m := &Match{Cube: c}
	front, overrun := c.Front(), 0.0
	for i, side := range pose.SideFaces {
		// Stickers past an edge are expected as far as a side face accounts for them.
		if explained := c.QualityOf(side); explained < grid.Clear {
			m.overrun[i] = max(0, front.OuterQuality(side)-explained)
			overrun += overrunning.At(m.overrun[i] / max(front.Quality(), goodFront))
		}
	}
	junctions := front.Junctions()
	// Each line left out costs about what its cells would have added.
	m.Score = s.gridScore(&c)*discount(featurelessFloor, junctions)*discount(turningFloor, front.LayersAligned()) - grid.Fair*float64(c.Size)*overrun
	m.LogOdds = s.logOdds(&c, junctions, overrun)
	return m
}

// logOdds is a linear classifier of cubes against other grids.
func (s *Searcher) logOdds(c *grid.Cube, junctions, overrun float64) float64 {
	front := c.Front()
	quality, colours, colourfulness := front.Quality(), front.Colours(), c.Colourfulness()
	neutral := grid.Fair
	if c.Size == 2 {
		neutral *= 2 // any clutter holds four blobs in a square
	}
	odds := frontWeight*(quality-neutral) + junctionWeight*(junctions-goodFront) +
		weakestLineWeight*(min(front.WeakestLine(), grid.Clear)-grid.Clear/2)
	for i := range c.Faces[1:] {
		odds += sideWeight * max(0, c.Faces[i+1].Quality()-grid.Faint) * min(1, colourfulness/someColour)
	}
	odds -= hint*(1-colourful.At(colourfulness)+steep.At(c.Aspect())) + shapeWeight*s.shapeError(c)
	odds -= veto * (overrun + c.Greyness(s.highlight) + front.Ruled() + manyColours.At(float64(colours)))
	if front.Shrink < 1 {
		// Dots and buttons are far commoner than small stickers, so these must be all there.
		odds -= hint + veto*incomplete.At(front.WeakestLine())
	}
	if colours <= 2 && c.Size > 2 {
		// With little colour to go by, smooth tiles that meet at holes make a cube, and print does not.
		odds += smooth.At(quality) - hint*seamless.At(junctions) - veto*printedOn.At(front.Printed(&s.Pyramid))
	}
	return odds
}
