package revenge

import (
	"math/bits"

	"github.com/cubecoach/cubecoach/internal/geometry"
)

// Phase 2 separates the other centres by axis, makes the wings' parity even, and
// puts the two wings of every edge in different orbits of phase 3's turns.

// separateStates indexes the places of one pair of colours on U, D, F and B, up to
// swapping it with the other pair, and the wings' parity. 12,870 of them occur.
const separateStates = 1 << 16

func separateIndex(s centreSet) int {
	places := uint16(s&0xff | s>>8&0xff00)
	places ^= -(places >> 15)
	return int(places) | int(s&oddWings>>(slots-15))
}

func fillSeparatePruning(pruning *[separateStates]pruningEntry, steps *centreSteps) {
	centreSpace{steps, []centreSet{centresOn(axisUD)}, separateTurns, separateIndex}.fillPruning(pruning[:])
}

// ungathered returns the centres of one of the pairs of colours not on R and L.
func (g *gathered) ungathered() centreSet { return g.pieces.colours[g.pieces.coloursOn(axisUD)] }

// separated is a cube after phase 2, held so that phase 3 turns R and L by halves.
type separated struct {
	centres centreSet
	pairing pairing
	path    path
}

// separator lists the solutions of phase 2.
type separator struct {
	*Solver
	counter *counter
	start   gathered
	moves   []move
	wings   [maxTurns + 1]wingSlots // by the number of turns that remain
	yield   func(separated)
}

func (s *separator) bound(start *gathered) int {
	return s.separatePruning[separateIndex(start.ungathered())].distance()
}

// run yields the solutions of exactly that length, until the counter runs out.
func (s *separator) run(start *gathered, length int) {
	s.start, s.moves = *start, s.moves[:length]
	s.wings[length] = start.pieces.wings
	s.search(start.ungathered(), start.pieces.near, length, noMove)
}

func (s *separator) search(set, near centreSet, remaining int, last move) {
	s.counter.ticks += separateNodeCost
	if remaining <= endingTurns {
		s.finish(set, near, remaining, last)
		return
	}
	for m := range (s.separatePruning[separateIndex(set)].turns(remaining) & separateTurns & follows[last]).all {
		if s.counter.spent() {
			return
		}
		s.moves[len(s.moves)-remaining] = m
		s.effects.moveWings(&s.wings[remaining-1], &s.wings[remaining], m)
		s.search(s.effects.centres.after(set, m), s.effects.centres.after(near, m), remaining-1, m)
	}
}

// finish tries every ending that separates these centres.
func (s *separator) finish(set, near centreSet, remaining int, last move) {
	batches := s.endings.from(set, remaining)
	s.counter.ticks += int64(len(batches)) / 2
	for i := range batches {
		for fits := batches[i].splitting(&s.wings[remaining]); fits != 0; fits &= fits - 1 {
			s.counter.ticks++
			moves := batches[i].moves[bits.TrailingZeros64(fits)][:remaining+1]
			if (remaining == 0 || follows[last].has(moves[0])) && s.leavesCentresSolvable(near, moves) {
				s.found(moves)
			}
		}
	}
}

func (s *separator) leavesCentresSolvable(near centreSet, moves []move) bool {
	for _, m := range moves {
		near = s.effects.centres.after(near, m)
	}
	return s.pair.solvable(near)
}

func (s *separator) found(last []move) {
	s.counter.ticks += candidateCost
	p, result := s.start.pieces, separated{path: s.start.path}
	result.path.add(s.moves[:len(s.moves)+1-len(last)]...) // last ends with a regrip
	result.path.add(last...)
	s.effects.apply(&p, result.path.moves[s.start.path.count:result.path.count]...)

	var order [edges]uint8
	result.pairing, order = s.pairings.of(&p.wings)
	if geometry.Odd(result.pairing[:]) {
		return // phase 3 has no turn that changes this
	}
	result.centres = p.near &^ parities
	if geometry.Odd(order[:]) != p.oddCorners {
		result.centres ^= oddEdges
	}
	// Colours whose axes are in an odd order take a quarter rotation to put right,
	// which reverses one axis and is an odd permutation of the edges.
	if p.coloursOn(axisRL) != (p.coloursOn(axisUD)+1)%axes {
		result.centres ^= centresOn(axisUD) | oddEdges
	}
	s.yield(result)
}
