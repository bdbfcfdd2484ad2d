package prune

import (
	"github.com/cubecoach/cubecoach/solve/internal/coord"
	"github.com/cubecoach/cubecoach/solve/internal/tables"
)

// entry gives a coset's distance from the subgroup, and says which turns lead
// closer, keep the distance or lead away.
//
// The three turns of a face lead to cosets that are one turn from each other, so a
// face that has a closer turn has none that leads away. One bit a face says which
// kind it is, and one bit a turn marks its better turns.
type entry uint32

const (
	closerShift   = 18
	distanceShift = 24

	// horizon stands for itself and any greater distance. Only one coset in forty is
	// further, and its entry shows that by having no closer turn.
	horizon = 10
)

func (e entry) distance() int { return int(e >> distanceShift) }

type large struct {
	moves   *coord.Tables
	entries []entry // by key

	faceTurns [64]coord.TurnSet                   // the turns of each set of faces
	back      [coord.Upright][3][64]coord.TurnSet // undoes a symmetry, six turns at a time
}

// NewLarge wraps the bytes of [LargeTable].
func NewLarge(moves *coord.Tables, data []byte) Phase1 {
	l := &large{moves: moves, entries: tables.AsSlice[entry](data)}
	for six := range coord.TurnSet(64) {
		for rest := six; rest != 0; rest = rest.Rest() {
			bit := rest.First()
			l.faceTurns[six] |= 7 << (3 * bit)
			for symmetry := range l.back {
				for part := range uint8(3) {
					l.back[symmetry][part][six] |= 1 << coord.Symmetries[symmetry].Back[6*part+bit]
				}
			}
		}
	}
	return l
}

func (l *large) Narrow(probes []Probe, within int) []Probe {
	if within > horizon {
		return probes
	}
	var keySpace [MaxProbes]uint32
	var entrySpace [MaxProbes]entry
	keys, entries, moves, table := keySpace[:len(probes)], entrySpace[:len(probes)], l.moves, l.entries
	for i := range probes {
		p := &probes[i]
		p.class = moves.TwistClass[p.Coset.Twist]
		keys[i] = moves.CosetKey(p.Coset, p.class)
	}
	for i, key := range keys { // nothing else in this loop: it is where the misses overlap
		entries[i] = table[key]
	}
	kept := 0
	for i, e := range entries {
		useful, back := l.useful(e, within), &l.back[probes[i].class.Symmetry()]
		turns := probes[i].Turns & (back[0][useful%64] | back[1][useful>>6%64] | back[2][useful>>12%64])
		probes[kept] = probes[i]
		probes[kept].Turns = turns
		kept += OneIf(turns != 0)
	}
	return probes[:kept]
}

// useful returns the turns, as the entry sees them, that stay within reach.
func (l *large) useful(e entry, within int) coord.TurnSet {
	better, closerFaces := coord.TurnSet(e), l.faceTurns[e>>closerShift%64]
	bySpareTurns := [4]coord.TurnSet{0, better & closerFaces, better | closerFaces, coord.AllTurns}
	return bySpareTurns[min(max(within-e.distance()+1, 0), 3)]
}
