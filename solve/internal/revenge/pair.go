package revenge

// Phase 3 pairs the edges and solves the centres, with the edges' parity equal to
// the corners'. What is left is a 3x3 that can be solved.

// pairStates covers the centres on U-D, R-L and F-B, and the parity.
const pairStates = 70 * 12 * 70 * 2

// pairTables prune by the centres in phase 3.
type pairTables struct {
	// offsets holds each axis's part of the index, or -1 for centres out of reach.
	offsets [axes][256]int32
	pruning [pairStates]pruningEntry
}

func (t *pairTables) fill(steps *centreSteps) {
	const solved, halfTurned centreSet = 0x0f0f0f, 0xf0f0f0
	stride := int32(2)
	for axis := range axes {
		stride *= t.fillOffsets(steps, axis, stride, solved)
	}
	goals := []centreSet{solved}
	for axis := range axes {
		goals = append(goals, halfTurned^centresOn(axis))
	}
	centreSpace{steps, goals, pairTurns, t.index}.fillPruning(t.pruning[:])
}

// fillOffsets numbers the arrangements that one axis can reach, and returns their count.
func (t *pairTables) fillOffsets(steps *centreSteps, axis int, stride int32, solved centreSet) (count int32) {
	var distances [256]uint8
	arrangement := func(s centreSet) int { return int(uint8(s >> (8 * axis))) }
	centreSpace{steps, []centreSet{solved}, pairTurns, arrangement}.fillDistances(distances[:])
	for i, distance := range distances {
		t.offsets[axis][i] = -1
		if distance != unreached {
			t.offsets[axis][i] = count * stride
			count++
		}
	}
	return count
}

// solvable reports whether half turns can solve the centres on R and L.
func (t *pairTables) solvable(s centreSet) bool { return t.offsets[axisRL][uint8(s>>8)] >= 0 }

func (t *pairTables) index(s centreSet) int {
	return int(t.offsets[0][uint8(s)]+t.offsets[1][uint8(s>>8)]+t.offsets[2][uint8(s>>16)]) + int(s/oddEdges&1)
}

// pairer lists the solutions of phase 3.
type pairer struct {
	*Solver
	counter *counter
	start   path
	moves   []move
	yield   func(path)
}

func (p *pairer) bound(start *separated) int {
	return max(p.pair.pruning[p.pair.index(start.centres)].distance(), p.pairings.distance(&start.pairing))
}

// run yields the solutions of exactly that length, until the counter runs out. The
// length must be at least the bound.
func (p *pairer) run(start *separated, length int) {
	p.start, p.moves = start.path, p.moves[:length]
	p.search(start.centres, start.pairing, length, noMove)
}

func (p *pairer) search(centres centreSet, partners pairing, remaining int, last move) {
	if remaining == 0 {
		result := p.start
		result.add(p.moves...)
		result.add(noMove)
		p.yield(result)
		return
	}
	turns := p.pair.pruning[p.pair.index(centres)].turns(remaining) & pairTurns & follows[last]
	if remaining == 1 {
		turns = lastPairTurns(turns, last)
	}
	for m := range p.inReach(&partners, turns, remaining-1).all {
		if p.counter.spent() {
			return
		}
		p.moves[len(p.moves)-remaining] = m
		p.search(p.effects.centres.after(centres, m), p.pairings.after(&partners, m), remaining-1, m)
	}
}

// lastPairTurns leaves final face turns to the 3x3 search, which makes them itself.
func lastPairTurns(turns turnSet, last move) turnSet {
	const oneAxis turnSet = 1<<9 - 1
	return turns &^ faceTurns &^ (oneAxis << (9 * last.axis()))
}

// inReach returns the turns after which so many more may pair the edges.
func (p *pairer) inReach(partners *pairing, turns turnSet, remaining int) (kept turnSet) {
	p.counter.ticks++
	if remaining >= horizon {
		return turns
	}
	// Finding every index first lets the reads that miss the cache overlap.
	var indexes [turnCount]uint32
	for m := range turns.all {
		indexes[m] = p.pairings.indexAfter(partners, m)
		p.counter.ticks++
	}
	for m := range turns.all {
		var bit turnSet // set apart so that the compiler needs no branch on the read
		if p.pairings.distanceAt(indexes[m]) <= remaining {
			bit = 1
		}
		kept |= bit << m
	}
	return kept
}
