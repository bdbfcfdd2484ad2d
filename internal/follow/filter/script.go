package filter

import (
	"math"
	"slices"
	"time"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/model/grip"
)

// Script is what the person has been told, which says what they will likely do.
type Script struct {
	// Asked is the instruction on show, and Ahead the moves that will follow it.
	Asked, Ahead cube.Moves
	// Withdrawn is an instruction that was replaced before it was carried out.
	Withdrawn cube.Moves
	// SlipRate is the share of this person's turns that go wrong.
	SlipRate float64
}

// The costs of the turns of someone who is being led, beyond their motion. Only their rough sizes matter.
const (
	aheadCost     = 2.0
	withdrawnCost = 1.5
	repeatCost    = 3.0
	strayCost     = 6.0
	innerCost     = 1.5 // on top of a stray turn
	// A cube is most likely taken out of sight to do as asked. Not to have done so costs
	// idleCost a second, for the first idleTime.
	idleCost, idleTime = 1.6, 3 * time.Second
)

// place is how far through the script a candidate has come.
type place struct {
	done int16
	// half is the quarter already made of a half turn: 1, 3, or 0 for none.
	half int8
}

type option struct {
	cost float64
	then place
}

// turnPrior prices each turn at each place in a script. The nil turnPrior is for
// someone who turns as they please.
type turnPrior struct {
	*moveTable
	turnsAsked int
	// rolling is set if the cube is to be rolled about the line of sight.
	rolling   bool
	script    cube.Moves
	withdrawn cube.Moves
	slipCost  float64
	// options holds those of each turn, by a place's done and half.
	options [][4][]option
}

// Expect tells the filter what the person is now being asked to do.
func (f *Filter) Expect(s Script) {
	asked := f.turnsIn(s.Asked)
	f.prior = &turnPrior{
		moveTable: f.moveTable, turnsAsked: len(asked), script: append(asked, f.turnsIn(s.Ahead)...),
		rolling:   slices.ContainsFunc(s.Asked, func(m cube.Move) bool { return m.IsRotation() && m.Face == cube.F }),
		withdrawn: f.turnsIn(s.Withdrawn), slipCost: -math.Log(s.SlipRate / 3),
	}
	f.prior.options = make([][4][]option, len(f.prior.script)+1)
	for i := range f.candidates {
		f.candidates[i].place, f.candidates[i].before = place{}, place{}
	}
}

// Release tells the filter that the person now turns as they please.
func (f *Filter) Release() { f.prior = nil }

// idling is the cost of a candidate's not having obeyed yet, over an interval that ends some time after the cube was last seen.
func (p *turnPrior) idling(c *Candidate, unseen, interval time.Duration) float64 {
	const blink = 300 * time.Millisecond
	if p == nil || int(c.place.done) >= p.turnsAsked || unseen < blink || unseen > idleTime {
		return 0
	}
	return idleCost * interval.Seconds()
}

// turnsIn lists the layers that moves turn against the rest. Rotations show in the pose alone.
func (t *moveTable) turnsIn(moves cube.Moves) (turns cube.Moves) {
	for _, m := range moves {
		if m.First == 1 {
			blocks, _ := grip.Split(m, t.size)
			turns = append(turns, blocks...)
		} else {
			turns = append(turns, m)
		}
	}
	return turns
}

// Someone who turns as they please often goes on to a half turn, and seldom takes a turn back.
const (
	newLayerCost = 1.0
	reverseCost  = 2.0
)

// turnCost is that of a step's turns for a candidate, beyond their motion.
func (f *Filter) turnCost(c *Candidate, s *step) (total float64) {
	p := f.prior
	switch {
	case s.turns[0] == noTurn:
		return 0
	case p != nil:
	case c.Trail != nil && c.Trail.Move == f.turns[s.turns[0]] || c.takesBack(f.turns[s.turns[0]]):
		return 0
	case c.Trail != nil && c.Trail.Move == f.turns[s.turns[0]^1]:
		return reverseCost
	default:
		return newLayerCost
	}
	at := c.place
	for i, t := range s.turns {
		switch {
		case t == noTurn:
		case i == 0 && c.takesBack(p.turns[t]):
			at = c.before
		default:
			var cost float64
			cost, at = p.price(at, t)
			total += cost
		}
	}
	return total
}

func (p *turnPrior) price(at place, t turn) (cost float64, then place) {
	if p == nil {
		return 0, at
	}
	options := p.options[at.done][at.half]
	if options == nil {
		for _, move := range p.turns {
			options = append(options, p.option(at, move))
		}
		p.options[at.done][at.half] = options
	}
	return options[t].cost, options[t].then
}

// option prices a quarter turn as the likeliest thing that it could be.
func (p *turnPrior) option(at place, m cube.Move) option {
	best := option{strayCost, at}
	if m.First > 1 {
		best.cost += innerCost
	}
	consider := func(cost float64, then place) {
		if cost < best.cost {
			best = option{cost, then}
		}
	}
	if len(p.withdrawn) > 0 && at.done == 0 && p.along(p.withdrawn[0], m) != 0 {
		consider(withdrawnCost, at)
	}
	if at.done > 0 && p.along(p.script[at.done-1], m) != 0 {
		consider(repeatCost, at) // people overshoot, and take turns back
	}
	if int(at.done) >= len(p.script) {
		return best
	}
	next, after, extra := p.script[at.done], place{done: at.done + 1}, 0.0
	if int(at.done) >= p.turnsAsked && at.half == 0 {
		extra = aheadCost
	}
	switch quarters := p.along(next, m); {
	case quarters == 0 && m.Face%3 == next.Face%3: // the opposite side, or the wrong depth
		consider(extra+p.slipCost+0.5, at)
	case quarters == 0:
	case at.half == quarters || next.Quarters == quarters:
		consider(extra, after)
	case at.half != 0:
		consider(repeatCost, place{done: at.done})
	case next.Quarters == 2:
		consider(extra, place{at.done, quarters})
	default:
		consider(extra+p.slipCost, after)
	}
	return best
}

// along returns the quarters by which m turns the layers of another move, or 0 if it turns others.
func (t *moveTable) along(other, m cube.Move) int8 {
	if m.First != other.First || m.Last != other.Last || m.Face%3 != other.Face%3 {
		return 0
	}
	switch {
	case m.Face == other.Face:
		return m.Quarters
	case m.Last < 0:
		return m.Inverse().Quarters
	case m.First == 1 && 2*int(m.Last) == t.size: // either half turns against the other
		return m.Quarters
	}
	return 0
}
