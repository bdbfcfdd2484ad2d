// Package prune holds the pattern databases of the 3x3 searches: lower bounds on
// the turns that each phase still needs. docs/solver.md gives their layouts.
package prune

import (
	"github.com/cubecoach/cubecoach/solve/internal/coord"
	"github.com/cubecoach/cubecoach/solve/internal/tables"
)

// Entry describes a coset: a lower bound on its distance from the subgroup, and
// which turns lead closer, keep the distance or lead away.
//
// The three turns of a face lead to cosets that are one turn from each other, so a
// face that has a closer turn has none that leads away. One bit a face says which
// kind it is, and one bit a turn marks its better turns.
type Entry uint32

const (
	closerShift   = 18
	distanceShift = 24
	everyFace     = 0o77 << closerShift
)

// Distance returns the lower bound.
func (e Entry) Distance() int { return int(e >> distanceShift) }

// Within reports whether the subgroup may be within so many turns.
func (e Entry) Within(turns int) bool { return e < Entry(turns+1)<<distanceShift }

// Phase1 gives the Entry of any coset, from either the small or the large table.
type Phase1 struct {
	// Entries is indexed by [Phase1.Slot]. Searches read it in batches, so that the
	// processor waits for many cache misses at once.
	Entries []Entry

	scatter, shift uint32
	faceTurns      [64]coord.TurnSet                   // the turns of each set of faces
	back           [coord.Upright][3][64]coord.TurnSet // undoes a symmetry, six turns at a time
}

// NewPhase1 wraps the bytes of [NearTable] or [FullTable].
func NewPhase1(data []byte) *Phase1 {
	p := &Phase1{Entries: tables.View[Entry](data), scatter: 1}
	if len(p.Entries) != coord.CosetKeys {
		p.scatter, p.shift = goldenRatio, 32-nearBits
	}
	for six := range coord.TurnSet(64) {
		for rest := six; rest != 0; rest = rest.Rest() {
			bit := rest.First()
			p.faceTurns[six] |= 7 << (3 * bit)
			for symmetry := range p.back {
				for part := range uint8(3) {
					p.back[symmetry][part][six] |= 1 << coord.Symmetries[symmetry].Back[6*part+bit]
				}
			}
		}
	}
	return p
}

// Slot returns where the entry for a coset's key is.
func (p *Phase1) Slot(key uint32) uint32 { return key * p.scatter >> (p.shift & 31) }

// Turns returns the turns that may begin a way into the subgroup of at most so many
// turns, for a coset that is within them and was looked up through a symmetry.
func (p *Phase1) Turns(e Entry, symmetry uint8, turns int) coord.TurnSet {
	better, closerFaces := coord.TurnSet(e), p.faceTurns[e>>closerShift%64]
	useful := coord.AllTurns
	spare := turns - e.Distance()
	if spare == 1 {
		useful = better | closerFaces
	}
	if spare == 0 {
		useful = better & closerFaces
	}
	back := &p.back[symmetry%coord.Upright]
	return back[0][useful%64] | back[1][useful>>6%64] | back[2][useful>>12%64]
}
