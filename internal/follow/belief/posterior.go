package belief

import (
	"math"
	"time"

	"github.com/cubecoach/cubecoach/cube"
)

// Guess is one candidate for the cube as it is held.
type Guess struct {
	State cube.State
	Trail *Trail
	// Chance is its probability, given that the cube is one of the candidates.
	Chance float64
}

// Guesses returns up to n candidates, likeliest first.
func (b *Belief) Guesses(n int) []Guess {
	total := b.totalWeight()
	guesses := make([]Guess, min(n, len(b.candidates)))
	for i := range guesses {
		c := &b.candidates[i]
		guesses[i] = Guess{c.stickers.state(b.size), c.trail, b.weight(c.cost) / total}
	}
	return guesses
}

func (b *Belief) weight(cost float64) float64 { return math.Exp(b.candidates[0].cost - cost) }

func (b *Belief) totalWeight() float64 {
	total := 0.0
	for i := range b.candidates {
		total += b.weight(b.candidates[i].cost)
	}
	return total
}

// Unsolved returns the probability that the cube is not solved, and was not at the
// view before. No view can rule out a fresh turn of the side that it does not show.
func (b *Belief) Unsolved() float64 {
	unsolved := 0.0
	for i := range b.candidates {
		c := &b.candidates[i]
		if wasSolved := b.before != nil && c.solvedAt >= b.before.last; !wasSolved && !c.stickers.solved(b.size) {
			unsolved += b.weight(c.cost)
		}
	}
	lost := b.Lost()
	return lost + (1-lost)*unsolved/b.totalWeight()
}

// Lost returns the probability that the cube is none of the candidates.
func (b *Belief) Lost() float64 {
	return 1 / (1 + b.totalWeight()/b.weight(b.lost))
}

// Steady returns how long the latest frames have shown the same thing, and false
// if the very latest showed something new.
func (b *Belief) Steady() (time.Duration, bool) {
	if b.current == nil || b.pending != nil {
		return 0, false
	}
	return b.current.duration(), true
}

// Explained reports whether the likeliest candidate looks like the current view,
// give or take a misread sticker on each face.
func (b *Belief) Explained() bool {
	if b.current == nil {
		return false
	}
	best, seen := &b.candidates[0], 0.0
	for _, at := range b.current.positions {
		seen += b.current.best[at]
	}
	return best.mismatch <= min(b.current.junkCost(best.mismatch), misreadCost*(0.5+seen/9))
}

// Views counts the different steady views seen so far.
func (b *Belief) Views() int { return b.views }

// Confirms reports whether the current view shows nearly all of a face of the
// likeliest candidate, with nothing there against it.
func (b *Belief) Confirms(face cube.Face) bool {
	if b.current == nil {
		return false
	}
	area := b.size * b.size
	seen, mismatch := 0.0, 0.0
	for at := int(face) * area; at < int(face+1)*area; at++ {
		seen += min(1, 2*b.current.best[at])
		mismatch += b.current.costs[at][b.candidates[0].stickers[at]]
	}
	return seen >= 0.7*float64(area) && mismatch <= changeCost
}
