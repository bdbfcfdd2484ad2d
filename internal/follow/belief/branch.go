package belief

import (
	"math"
	"time"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/model/grip"
)

// successors collects candidates, keeping the likeliest way to each cube.
type successors struct {
	candidates []candidate
	index      map[stickers]int
	kept       int // the first so many stay however badly they fit: the view may be junk
	view       *view
	least      float64 // the lowest cost so far, view included
}

func newSuccessors(v *view, candidates []candidate) *successors {
	b := &successors{candidates: candidates, index: map[stickers]int{}, kept: len(candidates), view: v, least: math.Inf(1)}
	for i := range candidates {
		c := &candidates[i]
		b.index[c.stickers] = i
		b.least = min(b.least, c.prior+v.mismatch(&c.stickers))
	}
	return b
}

// offer considers the cube reached from parent by moves at a cost of prior.
func (b *successors) offer(s *stickers, parent *candidate, moves cube.Moves, at place, prior float64) {
	cost := prior + b.view.mismatch(s)
	if cost > b.least+dropCost {
		return
	}
	b.least = min(b.least, cost)
	i, known := b.index[*s]
	if !known {
		i = len(b.candidates)
		b.index[*s] = i
		b.candidates = append(b.candidates, candidate{stickers: *s, prior: math.Inf(1)})
	}
	if c := &b.candidates[i]; prior < c.prior {
		c.prior, c.cost, c.place, c.trail, c.solvedAt = prior, cost, at, parent.trail.then(b.view.first, moves...), parent.solvedAt
	}
}

// branch returns what the parents may have become by the time of a view.
func branch(parents []candidate, h *transitionModel, v *view) []candidate {
	resting := make([]candidate, len(parents))
	for i, c := range parents {
		c.prior = c.cost
		resting[i] = c
	}
	b := newSuccessors(v, resting)
	var moves cube.Moves
	var explore func(parent *candidate, s *stickers, at place, spent, reach float64)
	explore = func(parent *candidate, s *stickers, at place, spent, reach float64) {
		for _, o := range h.options(at) {
			if spent+o.cost > reach {
				return
			}
			if last := len(moves) - 1; last >= 0 && o.then == at && sameLayers(moves[last], o.move) {
				continue
			}
			next := s.moved(o.sources)
			moves = append(moves, o.move)
			b.offer(&next, parent, moves, o.then, parent.cost+spent+o.cost)
			// Each further move counts for more against the reach, to bound the work.
			explore(parent, &next, o.then, spent+o.cost, reach-o.cost/8)
			moves = moves[:len(moves)-1]
		}
	}
	for i := range parents {
		parent := &parents[i]
		explore(parent, &parent.stickers, parent.place, 0, h.reach(parent.cost))
	}
	return b.trimmed()
}

func sameLayers(a, b cube.Move) bool {
	return a.Face == b.Face && a.First == b.First && a.Last == b.Last
}

// trimmed drops the candidates that were let in before better ones were found.
func (b *successors) trimmed() []candidate {
	kept := b.candidates[:0]
	for i := range b.candidates {
		c := &b.candidates[i]
		if i < b.kept || c.prior+b.view.mismatch(&c.stickers) <= b.least+dropCost {
			kept = append(kept, *c)
		}
	}
	return kept
}

// The wide search is for several turns made out of sight, in any grip.
const (
	widenAfter    = 250 * time.Millisecond
	wideStartCost = 6.0
	wideTurnCost  = 3.0
)

func (b *Belief) needsWidening() bool {
	return !b.widened && b.current.duration() >= widenAfter && (!b.Explained() || b.candidates[0].cost > strayCost+2)
}

// widen adds every cube within a few turns of the leader that fits the view.
func (b *Belief) widen() {
	b.widened = true
	depth := 4
	if b.size != 3 {
		depth = 3 // a 4x4 has twice the turns, and a 2x2 shows too little to choose among more
	}
	turns := turnsOf(b.size)
	turnSources, gripSources := make([][]uint8, len(turns)), make([][]uint8, len(grip.Routes))
	for i, m := range turns {
		turnSources[i] = sourcesOf(b.size, m)
	}
	for i, rotations := range grip.Routes {
		gripSources[i] = sourcesOf(b.size, rotations...)
	}
	found, parent := newSuccessors(b.current, b.candidates), &b.parents[0]
	var explore func(s *stickers, moves cube.Moves)
	explore = func(s *stickers, moves cube.Moves) {
		for i, sources := range gripSources {
			if b.current.fits(s, sources) {
				held, rotations := s.moved(sources), grip.Routes[i]
				prior := wideStartCost + wideTurnCost*float64(len(moves)+len(rotations))
				found.offer(&held, parent, append(moves, rotations...), parent.place, prior)
			}
		}
		if len(moves) == depth {
			return
		}
		for i, m := range turns {
			if len(moves) == 0 || follows(moves[len(moves)-1], m) {
				next := s.moved(turnSources[i])
				explore(&next, append(moves, m))
			}
		}
	}
	explore(&parent.stickers, make(cube.Moves, 0, depth+2))
	b.candidates = found.trimmed()
}

// follows fixes one order for turns about one axis, which commute.
func follows(last, next cube.Move) bool {
	return last.Face%3 != next.Face%3 || last.Face < next.Face || last.Face == next.Face && last.Last < next.Last
}

// fits reports whether the stickers, once moved, miss the view by at most one misreading.
func (v *view) fits(s *stickers, sources []uint8) bool {
	total := 0.0
	for _, at := range v.positions {
		if total += v.costs[at][s[sources[at]]]; total > misreadCost+noiseCost {
			return false
		}
	}
	return true
}
