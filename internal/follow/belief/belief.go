// Package belief works out what has been done to a cube from the little that a
// camera sees of it.
//
// It does not recognise motion. It cuts the frames into steady views and keeps
// weighted candidates for the cube as it is held. At each new view every
// candidate branches into what the person may have done, and the branches are
// weighed against the stickers. One more hypothesis, that the cube is none of
// the candidates, competes with them all.
//
// Someone who is only watched may never hold still, so their candidates branch
// at every frame instead.
package belief

import (
	"cmp"
	"math"
	"slices"
	"time"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/model/grip"
)

const (
	maxCandidates = 160
	// dropCost is how far behind the best a candidate may fall and be kept.
	dropCost = 22.0
	// lostCost is the cost, at any view, of the cube having left all candidates.
	lostCost           = 16.0
	lostOutOfSightCost = 11.0
	// stickyShare is how much of a misreading is forgiven when it repeats in place.
	stickyShare = 0.7

	outOfSight = 1500 * time.Millisecond
	longPause  = 3 * time.Second
)

type candidate struct {
	stickers stickers
	trail    *Trail
	place    place
	// prior is the cost before the current view; cost includes that view.
	prior, cost float64
	mismatch    float64
	// solvedAt is when the cube was last known to be solved.
	solvedAt time.Duration
	// chargedMismatch and turnedAt serve a frameFilter.
	chargedMismatch *chargedMismatch
	turnedAt        time.Duration
}

// Belief is a set of weighted guesses at one cube. It is not safe for concurrent use.
type Belief struct {
	size        int
	script      Script
	fresh       bool // the script has changed since the current view began
	sources     map[cube.Move][]uint8
	frameFilter *frameFilter // set if the person turns as they please

	parents    []candidate // as they stood when the current view began
	candidates []candidate // likeliest first
	lostPrior  float64
	lost       float64

	before, current *view
	pending         *view   // looks that differ from current, as yet too few to trust
	change          float64 // by how much they differ, in all
	views           int
	widened         bool
}

// New starts from a known cube, which may be held in any way. If heldAsGiven,
// the grip given is much the likeliest.
func New(state cube.State, heldAsGiven bool) *Belief {
	b := &Belief{size: state.Size(), sources: map[cube.Move][]uint8{}, lost: lostCost}
	for _, rotations := range grip.Routes {
		c := candidate{stickers: stickersOf(state.Apply(rotations...)), trail: (*Trail)(nil).then(0, rotations...)}
		if heldAsGiven {
			c.cost = regripCost * float64(len(rotations))
		}
		b.candidates = append(b.candidates, c)
	}
	return b
}

// NewFree is like New, for a person who is told nothing and turns as they please.
func NewFree(state cube.State, heldAsGiven bool) *Belief {
	b := New(state, heldAsGiven)
	b.frameFilter = newFrameFilter(b.size)
	return b
}

// Expect tells the belief what the person is now being asked to do.
func (b *Belief) Expect(script Script) {
	b.script, b.fresh = script, true
}

// Observe weighs one frame.
func (b *Belief) Observe(look Observation) {
	if b.frameFilter != nil && len(look.Stickers)+len(look.Glimpses) > 0 {
		var chance float64
		b.candidates, chance = b.frameFilter.observe(b.candidates, look)
		b.lost = b.candidates[0].cost + boundedLost(b.lost+chance-b.candidates[0].cost)
	}
	steady := len(look.Stickers) > 0 && b.join(look)
	if b.current == nil || !steady && b.frameFilter == nil {
		return
	}
	b.weigh()
	if steady && b.needsWidening() {
		b.widen()
		b.weigh()
	}
}

// join adds a look to the current view or to the next, and reports whether it is now in the current one.
func (b *Belief) join(look Observation) bool {
	glimpse := newView(look)
	difference := changeCost
	if b.current != nil {
		difference = min(changeCost, b.current.difference(glimpse, b.believed()))
	}
	switch {
	case difference < hintCost:
		b.current.add(look)
		b.pending = nil
	case b.pending == nil || look.Time-b.pending.last > outOfSight || b.pending.difference(glimpse, nil) > changeCost:
		b.pending, b.change = glimpse, difference
		return false
	default:
		b.pending.add(look)
		// Two plain looks make a new view, and so do a few more faint ones.
		if b.change += difference; b.change < 2*changeCost {
			return false
		}
		b.begin(b.pending)
	}
	return true
}

// believed returns the stickers that explain the current view, if any do.
func (b *Belief) believed() *stickers {
	if best := &b.candidates[0]; best.mismatch < b.current.junkCost(best.mismatch) {
		return &best.stickers
	}
	return nil
}

// begin closes the current view and branches the candidates for the next.
func (b *Belief) begin(next *view) {
	least := b.candidates[0].cost
	b.parents = slices.Clone(b.candidates[:min(len(b.candidates), maxCandidates)])
	b.parents = slices.DeleteFunc(b.parents, func(c candidate) bool { return c.cost > least+dropCost })
	for i := range b.parents {
		b.parents[i].cost -= least
		if b.frameFilter == nil && b.current != nil && b.parents[i].stickers.solved(b.size) {
			b.parents[i].solvedAt = b.current.last
		}
		if b.fresh {
			b.parents[i].place = place{}
		}
	}
	b.lostPrior = boundedLost(b.lost - least)

	h := &transitionModel{Script: b.script, size: b.size, sources: b.sources, known: map[place][]option{}}
	if b.current != nil {
		h.loose = next.first-b.current.last > outOfSight
		h.waited = next.first-b.current.first > longPause
	}
	if h.loose {
		b.lostPrior = min(b.lostPrior, lostOutOfSightCost)
	}
	b.before, b.current, b.pending = b.current, next, nil
	b.views++
	b.fresh, b.widened = false, false
	if b.frameFilter != nil {
		b.candidates, b.lost = append(b.candidates[:0], b.parents...), b.lostPrior
	} else {
		b.candidates = branch(b.parents, h, next)
	}
}

// boundedLost has a floor that lets the candidates win the cube back within two good views.
func boundedLost(behindLeader float64) float64 { return min(max(behindLeader, -lostCost/2), lostCost) }

// weigh brings the costs up to date with the current view, and sorts by them.
func (b *Belief) weigh() {
	for i := range b.candidates {
		c := &b.candidates[i]
		c.mismatch = b.current.mismatch(&c.stickers)
		if b.frameFilter != nil {
			c.prior = c.cost - c.mismatch // it has paid frame by frame
		} else {
			c.cost = c.prior + min(c.mismatch-b.forgiven(c), b.current.junkCost(c.mismatch))
		}
	}
	if b.frameFilter == nil {
		b.lost = b.lostPrior + min(b.current.junkCost(math.Inf(1)), b.current.chanceCost(b.before))
	}
	slices.SortStableFunc(b.candidates, func(a, b candidate) int { return cmp.Compare(a.cost, b.cost) })
}

// forgiven is the part of a candidate's mismatch that the view before has already
// charged to the leader: the same glare on the same sticker is no fresh evidence.
func (b *Belief) forgiven(c *candidate) float64 {
	if b.before == nil || c.mismatch < noiseCost {
		return 0
	}
	total := 0.0
	for _, at := range b.current.positions {
		if colour := c.stickers[at]; colour == b.parents[0].stickers[at] {
			total += min(b.current.costs[at][colour], b.before.costs[at][colour])
		}
	}
	return stickyShare * min(total, 2*misreadCost)
}
