package belief

import (
	"cmp"
	"math"
	"slices"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/model/grip"
)

// Script is what the person has been told, which says what they will likely do.
type Script struct {
	// Asked is the instruction on show, and Ahead the moves that will follow it.
	Asked, Ahead cube.Moves
	// Withdrawn is an instruction that was replaced before it was carried out.
	Withdrawn cube.Moves
	// Latest is the turn last seen, if any: people overshoot, and take turns back.
	Latest cube.Moves
	// SlipRate is the share of this person's turns that go wrong.
	SlipRate float64
}

// The costs of what people do. Only their rough sizes matter.
const (
	obeyCost      = 0.5
	halfwayCost   = 1.2
	aheadCost     = 2.5
	withdrawnCost = 2.0
	repeatCost    = 3.5
	regripCost    = 4.3
	strayCost     = 6.5
	sliceCost     = 2.5 // on top of a stray turn
)

// place is how far through the script a candidate has come.
type place struct {
	done int
	owed int8 // the quarter still to come of a half turn made in two steps
}

// option is one thing that the person may do next.
type option struct {
	move    cube.Move
	sources []uint8
	cost    float64
	then    place
}

// transitionModel lists the options at each place in a script, likeliest first.
type transitionModel struct {
	Script
	size int
	// loose is set after the cube has been out of sight, when anything goes.
	loose bool
	// waited is set after a long pause, when people try an instruction again.
	waited  bool
	sources map[cube.Move][]uint8
	known   map[place][]option
}

// turnsOf lists the face turns of a size, and the wide turns of a 4x4.
func turnsOf(size int) cube.Moves {
	var turns cube.Moves
	for face := cube.U; face <= cube.B; face++ {
		for quarters := 1; quarters < 4; quarters++ {
			turns = append(turns, cube.Turn(face, quarters))
			if size == 4 {
				turns = append(turns, cube.Wide(face, quarters))
			}
		}
	}
	return turns
}

// slicesOf lists the turns of one inner layer.
func slicesOf(size int) (turns cube.Moves) {
	for _, m := range turnsOf(size) {
		if m.Last == 2 {
			turns = append(turns, cube.Move{Face: m.Face, First: 2, Last: 2, Quarters: m.Quarters})
		} else if size == 3 && (m.Face == cube.L || m.Face == cube.D || m.Face == cube.F) {
			turns = append(turns, cube.Move{Face: m.Face, First: 2, Last: -2, Quarters: m.Quarters})
		}
	}
	return turns
}

func (h *transitionModel) strayCosts() (turn, rotation float64) {
	if h.loose {
		return strayCost - 1, regripCost - 1.5
	}
	return strayCost, regripCost
}

// reach is the greatest cost worth exploring from a candidate: two stray turns
// from the likeliest, and less from the rest.
func (h *transitionModel) reach(candidateCost float64) float64 {
	turn, _ := h.strayCosts()
	return max(2*turn+1-candidateCost, min(turn+1, 5))
}

func (h *transitionModel) options(at place) []option {
	if known, ok := h.known[at]; ok {
		return known
	}
	options := append(h.scripted(at), h.unscripted(at)...)
	slices.SortStableFunc(options, func(a, b option) int { return cmp.Compare(a.cost, b.cost) })
	seen := map[cube.Move]bool{}
	options = slices.DeleteFunc(options, func(o option) bool {
		again := seen[o.move]
		seen[o.move] = true
		return again
	})
	for i, o := range options {
		if h.sources[o.move] == nil {
			h.sources[o.move] = sourcesOf(h.size, o.move)
		}
		options[i].sources = h.sources[o.move]
	}
	h.known[at] = options
	return options
}

// scripted lists the next move of the script and the usual ways to get it wrong.
func (h *transitionModel) scripted(at place) []option {
	var options []option
	if at == (place{}) && len(h.Withdrawn) > 0 {
		options = append(options, option{move: h.Withdrawn[0], cost: withdrawnCost, then: at})
	}
	extra := 0.0
	if at.done >= len(h.Asked) && len(h.Asked) > 0 {
		extra = aheadCost
		again := option{move: h.Asked[0], cost: repeatCost, then: place{done: 1}}
		if h.waited {
			again.cost = 2 * obeyCost
		}
		options = append(options, again)
	}
	script := slices.Concat(h.Asked, h.Ahead)
	if at.done >= len(script) {
		return options
	}
	next, after := script[at.done], place{done: at.done + 1}
	if at.owed != 0 {
		next.Quarters = at.owed
		return append(options, option{move: next, cost: obeyCost, then: after})
	}
	options = append(options, option{move: next, cost: obeyCost + extra, then: after})
	slipCost := obeyCost + extra - math.Log(h.SlipRate/3)
	for quarters := int8(1); quarters < 4; quarters++ {
		slip := next
		slip.Quarters = quarters
		if next.Quarters == 2 && quarters != 2 {
			options = append(options, option{move: slip, cost: halfwayCost + extra, then: place{at.done, quarters}})
		}
		options = append(options, option{move: slip, cost: slipCost, then: after})
		if next.First == 1 && next.Last > 0 {
			options = append(options, h.wrongLayers(slip, quarters == next.Quarters, slipCost, after)...)
		}
	}
	return options
}

// wrongLayers lists a turn made on the opposite side, or with the wrong depth.
func (h *transitionModel) wrongLayers(m cube.Move, rightAmount bool, cost float64, then place) []option {
	if !rightAmount {
		cost += 1.5
	}
	opposite, otherDepth := m, m
	opposite.Face, otherDepth.Last = m.Face.Opposite(), 3-m.Last
	options := []option{{move: opposite, cost: cost, then: then}}
	if h.size == 4 && m.Last <= 2 {
		options = append(options, option{move: otherDepth, cost: cost + 1, then: then})
	}
	return options
}

func (h *transitionModel) unscripted(at place) []option {
	turnCost, rotationCost := h.strayCosts()
	var options []option
	add := func(m cube.Move, cost float64) {
		if m.Quarters == 2 {
			cost += 0.5
		}
		options = append(options, option{move: m, cost: cost, then: at})
	}
	for _, m := range h.Latest {
		if m.Quarters == 2 {
			m.Quarters = 1
		}
		add(m, 0.65*turnCost)
		add(m.Inverse(), 0.8*turnCost)
	}
	for _, m := range turnsOf(h.size) {
		add(m, turnCost)
	}
	for _, m := range slicesOf(h.size) {
		add(m, turnCost+sliceCost)
	}
	for _, m := range grip.Rotations {
		add(m, rotationCost)
	}
	return options
}
