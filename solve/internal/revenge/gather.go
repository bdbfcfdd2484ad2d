package revenge

import (
	"iter"
	"math/bits"
)

// Phase 1 gathers the eight centres of two opposite colours on two opposite faces.
// Any of the three pairs of colours may go to any of the three axes.

const gatherStates = 735471 // 24 choose 8

type gatherTables struct {
	// A set's rank is the sum of an entry for each half of its bits.
	rankLow, rankHigh [1 << halfSlots]uint32
	distances         [gatherStates]uint8
}

const halfSlots = slots / 2

func (t *gatherTables) fill(steps *centreSteps) {
	var withBits [halfSlots + 1]uint32
	for low := range t.rankLow {
		count := &withBits[bits.OnesCount(uint(low))]
		t.rankLow[low] = *count
		*count++
	}
	rank := uint32(0)
	for high := range t.rankHigh {
		t.rankHigh[high] = rank
		if rest := 8 - bits.OnesCount(uint(high)); rest >= 0 {
			rank += withBits[rest]
		}
	}
	goals := []centreSet{centresOn(axisUD), centresOn(axisRL), centresOn(axisFB)}
	centreSpace{steps, goals, allTurns, t.index}.fillDistances(t.distances[:])
}

func (t *gatherTables) index(s centreSet) int {
	const half = 1<<halfSlots - 1
	return int(t.rankLow[s&half] + t.rankHigh[s>>halfSlots&half])
}

func (t *gatherTables) distance(s centreSet) int { return int(t.distances[t.index(s)]) }

// gathered is a cube after phase 1, held with the gathered centres on R and L.
type gathered struct {
	pieces pieces
	path   path
}

// gatherer lists the solutions of phase 1.
type gatherer struct {
	*Solver
	counter *counter
	start   pieces
	moves   []move
	yield   func(gathered) bool
	// Of every so many solutions, one is yielded after skipping some.
	skip, every int
}

// gatherings yields the solutions of phase 1, shortest first. Of every so many it
// yields only the one at the offset first.
func (s *Solver) gatherings(start pieces, counter *counter, first, every int) iter.Seq[gathered] {
	return func(yield func(gathered) bool) {
		g := gatherer{Solver: s, counter: counter, start: start, yield: yield, skip: first, every: every}
		for length := range maxTurns {
			g.moves = make([]move, length)
			for _, set := range start.colours {
				if s.gather.distance(set) <= length && !g.search(set, length, noMove) {
					return
				}
			}
		}
	}
}

// search reports whether to go on. A solution must need its last turn, and no face
// turn may commute with that: phase 2 can make those itself.
func (g *gatherer) search(set centreSet, remaining int, last move) bool {
	if remaining == 0 {
		return g.found(set)
	}
	if remaining == 1 && g.gather.distance(set) == 0 {
		return true
	}
	g.counter.ticks += gatherNodeCost
	var distances [turnCount]uint8
	for m := range follows[last].all {
		distances[m] = g.gather.distances[g.gather.index(g.effects.centres.after(set, m))]
	}
	for m := range follows[last].all {
		if int(distances[m]) >= remaining || remaining == 1 && m.axis() == last.axis() {
			continue
		}
		g.moves[len(g.moves)-remaining] = m
		if !g.search(g.effects.centres.after(set, m), remaining-1, m) {
			return false
		}
	}
	return true
}

func (g *gatherer) found(set centreSet) bool {
	if g.skip--; g.skip >= 0 {
		return true
	}
	g.skip += g.every
	g.counter.ticks += candidateCost
	result := gathered{pieces: g.start}
	result.path.add(g.moves...)
	result.path.add(regrip + move(bits.TrailingZeros32(uint32(set))/8))
	g.effects.apply(&result.pieces, result.path.moves[:result.path.count]...)
	return g.yield(result)
}
