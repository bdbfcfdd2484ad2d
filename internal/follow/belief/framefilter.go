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
	flowCandidates = 240
	flowDropCost   = 16.0

	// What the person may do between two frames.
	quarterCost   = 2.0
	halfTurnCost  = 6.5
	sliceTurnCost = 7.0
	gripCost      = 3.6
	// Turns come in runs, but take time, and are seldom taken straight back.
	idleCost, idleTime   = 1.5, 700 * time.Millisecond
	hasteCost, hasteTime = 2.0, 90 * time.Millisecond
	takeBackCost         = 1.0

	// blindTime is the time out of sight that allows one more step, up to maxBlind.
	blindTime, maxBlind = 150 * time.Millisecond, 3
	// longestFrame bounds the weight of one frame, however slow the camera.
	longestFrame = 70 * time.Millisecond
)

// frameFilter weighs the candidates of a person who turns as they please, and so need
// never hold still. They branch at every frame, and every glimpse counts.
type frameFilter struct {
	size  int
	steps []step
	at    time.Duration
	// seen holds the colour last read at each position.
	seen [maxStickers]int
	// Each frame's candidates are built where those of the frame before last were.
	spare           []candidate
	chargedMismatch [2][flowCandidates]chargedMismatch
	turn            int
}

// step is something that may happen between two frames.
type step struct {
	moves   cube.Moves
	sources []uint8
	cost    float64
	isTurn  bool
}

func newFrameFilter(size int) *frameFilter {
	f := &frameFilter{size: size, steps: []step{{sources: sourcesOf(size)}}}
	add := func(cost float64, moves ...cube.Move) {
		f.steps = append(f.steps, step{moves, sourcesOf(size, moves...), cost, !moves[0].IsRotation()})
	}
	for _, m := range turnsOf(size) {
		add([4]float64{1: quarterCost, 2: halfTurnCost, 3: quarterCost}[m.Quarters], m)
	}
	for _, m := range slicesOf(size) {
		if m.Quarters != 2 {
			add(sliceTurnCost, m)
		}
	}
	const furtherQuarter = 1.2
	for _, rotations := range grip.Routes[1:] {
		cost := gripCost - furtherQuarter
		for _, m := range rotations {
			cost += furtherQuarter * float64(2-m.Quarters%2)
		}
		add(cost, rotations...)
	}
	slices.SortStableFunc(f.steps, func(a, b step) int { return cmp.Compare(a.cost, b.cost) })
	return f
}

// observe returns what the candidates have become by the time of a look, likeliest
// first, and the cost of that look on an unknown cube.
func (f *frameFilter) observe(candidates []candidate, look Observation) (next []candidate, chance float64) {
	gap := look.Time - f.at
	f.at = look.Time
	for blind := min(gap/blindTime, maxBlind); blind > 0; blind-- {
		candidates = f.advance(candidates, &view{last: look.Time - blind*blindTime}, blindTime)
	}
	look.Stickers = slices.Concat(look.Stickers, look.Glimpses)
	frame := newView(look)
	for _, at := range frame.positions {
		if against := frame.costs[at][f.seen[at]]; against > noiseCost {
			chance, f.seen[at] = chance+chanceSticker*frame.best[at], slices.Index(frame.costs[at][:], 0)
		}
	}
	return f.advance(candidates, frame, min(gap, longestFrame)), chance
}

// successor is a candidate that has been priced, and not yet built.
type successor struct {
	parent *candidate
	step   *step
	cost   float64
	// share is how much of what it owes for this frame is in the cost.
	share float64
}

func (f *frameFilter) advance(parents []candidate, frame *view, length time.Duration) []candidate {
	frameLikelihood := newFrameLikelihood(frame, length)
	var successors []successor
	limit := math.Inf(1)
	for i := range parents {
		parent := &parents[i]
		for k := 0; k < len(f.steps) && parent.cost+f.steps[k].cost < limit; k++ {
			s := &f.steps[k]
			charge, share := frameLikelihood.charge(parent, s)
			if cost := parent.cost + s.costAfter(parent, frame.last) + charge; cost < limit {
				successors, limit = append(successors, successor{parent, s, cost, share}), min(limit, cost+flowDropCost)
			}
		}
	}
	slices.SortStableFunc(successors, func(a, b successor) int { return cmp.Compare(a.cost, b.cost) })

	next, known := f.spare[:0], map[stickers]bool{}
	f.spare, f.turn = parents, 1-f.turn
	for _, o := range successors {
		if len(next) == flowCandidates || o.cost > limit {
			break
		}
		c := *o.parent
		if c.stickers = c.stickers.moved(o.step.sources); known[c.stickers] {
			continue
		}
		known[c.stickers] = true
		c.cost, c.trail, c.chargedMismatch = o.cost, c.trail.then(frame.last, o.step.moves...), &f.chargedMismatch[f.turn][len(next)]
		if o.step.isTurn {
			c.turnedAt = frame.last
		}
		if c.stickers.solved(f.size) {
			c.solvedAt = frame.last
		}
		frameLikelihood.settle(&c, o)
		next = append(next, c)
	}
	return next
}

func (s *step) costAfter(parent *candidate, now time.Duration) float64 {
	cost := s.cost
	if !s.isTurn {
		return cost
	}
	if since := now - parent.turnedAt; since < hasteTime {
		cost += hasteCost
	} else if since > idleTime {
		cost += idleCost
	}
	if parent.trail != nil && parent.trail.move == s.moves[0].Inverse() {
		cost += takeBackCost
	}
	return cost
}
