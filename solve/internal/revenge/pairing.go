package revenge

import (
	"context"
	"math/bits"
)

// The turns of phase 3 keep the wing slots in two orbits, high and low, with one
// slot of each at every edge position.

// pairing says, for the high wing at each position, where its low partner is. It is
// always an even permutation, and the identity when all edges are paired.
type pairing [edges]uint8

var paired = pairing{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11}

// relabelling is the effect on a pairing of a turn, a symmetry or both.
type relabelling struct {
	from [edges]uint8 // where each position's high wing comes from
	to   [16]uint8    // where each position's low wing goes
}

func (r *relabelling) at(p *pairing, position int) uint8 { return r.to[p[r.from[position]]&15] }

func (r *relabelling) apply(p *pairing) (out pairing) {
	for position := range out {
		out[position] = r.at(p, position)
	}
	return out
}

func (r *relabelling) then(next *relabelling) (both relabelling) {
	for position := range edges {
		both.from[position] = r.from[next.from[position]]
		both.to[position] = next.to[r.to[position]]
	}
	return both
}

const (
	// A pairing's head is its first four entries. Symmetry leaves 1,538 of the 11,880.
	headLength  = 4
	headClasses = 1538
	tails       = 20160 // 8!/2
	// horizon is the least distance that the table does not tell from greater ones.
	horizon = 10
)

// head tells which symmetry takes a head to the first of its class.
type head struct {
	class     uint16
	used      uint16 // the positions that the first of the class names
	symmetry  uint8
	symmetric bool // more than one symmetry does
}

type pairingTables struct {
	highSlots uint32
	// moved holds each move followed by each symmetry. Symmetry 0 changes nothing.
	moved [moveCount][symmetries]relabelling
	heads [1 << (4 * headLength)]head
	// nearness holds horizon minus the distance, in four bits.
	nearness [headClasses * tails / 2]uint8
}

// of returns the pairing of wings that phase 2 has split, and the position of each
// edge's high wing.
func (t *pairingTables) of(wings *wingSlots) (p pairing, order [edges]uint8) {
	for edge := range edges {
		high, low := wings[2*edge], wings[2*edge+1]
		if t.highSlots>>high&1 == 0 {
			high, low = low, high
		}
		p[positionOf[high/2]], order[edge] = positionOf[low/2], high/2
	}
	return p, order
}

func (t *pairingTables) after(p *pairing, m move) pairing { return t.moved[m][0].apply(p) }

func (t *pairingTables) headAfter(p *pairing, m move) *head {
	r := &t.moved[m][0]
	return &t.heads[uint16(r.at(p, 0))|uint16(r.at(p, 1))<<4|uint16(r.at(p, 2))<<8|uint16(r.at(p, 3))<<12]
}

// indexAfter returns the place in the table of p after a move.
func (t *pairingTables) indexAfter(p *pairing, m move) uint32 {
	h := t.headAfter(p, m)
	r := &t.moved[m][h.symmetry%symmetries]
	index, free := uint32(h.class), ^uint32(h.used)
	for position := headLength; position < edges-2; position++ { // parity settles the last two
		bit := uint32(1) << (r.at(p, position) & 15)
		index = index*uint32(edges-position) + uint32(bits.OnesCount32(free&(bit-1)))
		free ^= bit
	}
	return index
}

// distanceAt returns the turns needed to pair the edges, capped at horizon.
func (t *pairingTables) distanceAt(index uint32) int {
	return horizon - int(t.nearness[index/2]>>(index%2*4)&15)
}

func (t *pairingTables) distance(p *pairing) int { return t.distanceAt(t.indexAfter(p, noMove)) }

func (t *pairingTables) fill(ctx context.Context, effects *effects, report func(done float64)) error {
	t.highSlots = highOrbit(effects)
	t.fillRelabellings(effects)
	t.fillHeads()
	frontier := []pairing{paired}
	t.mark(&frontier[0], noMove, t.indexAfter(&frontier[0], noMove), 0)
	for distance := 1; distance < horizon; distance++ {
		var next []pairing
		for i := range frontier {
			if i%(1<<14) == 0 {
				if err := ctx.Err(); err != nil {
					return err
				}
				report(shareBuilt(distance, float64(i)/float64(len(frontier))))
			}
			next = t.spread(&frontier[i], distance, next)
		}
		frontier = next
	}
	return nil
}

// shareBuilt estimates progress: each distance takes six times as long as the last.
func shareBuilt(distance int, share float64) float64 {
	const growth = 6
	done := (1 + (growth-1)*share) / growth
	for range horizon - 1 - distance {
		done /= growth
	}
	return done
}

// spread marks the new neighbours of p, and adds them to next if they have to spread too.
func (t *pairingTables) spread(p *pairing, distance int, next []pairing) []pairing {
	var indexes [turnCount]uint32
	for m := range pairTurns.all {
		indexes[m] = t.indexAfter(p, m)
	}
	for m := range pairTurns.all {
		if t.distanceAt(indexes[m]) == horizon {
			t.mark(p, m, indexes[m], distance)
			if distance+1 < horizon {
				next = append(next, t.after(p, m))
			}
		}
	}
	return next
}

// mark records the distance of p after a move. A pairing with a symmetric head has
// more than one place in the table.
func (t *pairingTables) mark(p *pairing, m move, index uint32, distance int) {
	set := func(index uint32) { t.nearness[index/2] |= uint8(horizon-distance) << (index % 2 * 4) }
	set(index)
	if !t.headAfter(p, m).symmetric {
		return
	}
	for symmetry := range symmetries {
		twin := t.moved[m][symmetry].apply(p)
		set(t.indexAfter(&twin, noMove))
	}
}
