package arrange

import (
	"math"
	"math/bits"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/assign"
)

// filling is a choice of piece for each of some slots.
type filling struct {
	slots  []slot
	chosen []int
	cost   float64
}

func (f filling) paint(stickers []cube.Face) {
	for i, slot := range f.slots {
		for k, sticker := range slot.stickers {
			stickers[sticker] = cube.Face(slot.fillings[f.chosen[i]][k])
		}
	}
}

// fillFreely uses each piece once, where any order can be solved: the centres,
// and the edges of a 4x4.
func fillFreely(slots []slot, t *costTable) filling {
	chosen, cost := assign.Cheapest(len(slots), len(slots), func(i, piece int) float64 {
		return float64(slots[i].cost(t, piece%len(slots[i].fillings)))
	})
	for i := range chosen {
		chosen[i] %= len(slots[i].fillings)
	}
	return filling{slots, chosen, cost}
}

// leastWithEachPieceOnce bounds the cost of any cube, by ignoring only twists, flips and parity.
func leastWithEachPieceOnce(size int, t *costTable) (total float64) {
	set := slotsOf(size)
	for _, slots := range [][]slot{set.centres, set.edges, set.corners} {
		var costs [24][24]float32
		for i, slot := range slots {
			turns := max(1, len(slot.fillings)/len(slots))
			for piece := range slots {
				costs[i][piece] = math.MaxFloat32
				for turn := range turns {
					costs[i][piece] = min(costs[i][piece], slot.cost(t, (piece*turns+turn)%len(slot.fillings)))
				}
			}
		}
		_, least := assign.Cheapest(len(slots), len(slots), func(i, piece int) float64 { return float64(costs[i][piece]) })
		total += least
	}
	return total
}

// class is what turns cannot change about a set of corners or edges, beside
// the parity that they share.
type class struct{ turn, parity int }

// partial is the cheapest way to fill the first few slots with a set of pieces.
type partial struct {
	used uint16
	class
	cost    float32
	filling int
	before  int // its index among the partials of one slot fewer
}

// fillByClass uses each piece once, and returns the cheapest filling of every
// class that costs at most slack more than the slots' own best pieces. It is
// dynamic programming over the sets of pieces used so far.
func fillByClass(slots []slot, t *costTable, slack float64) map[class]filling {
	turns := len(slots[0].fillings) / len(slots)
	layers := [][]partial{{{}}}
	index := make([]uint16, turns<<(len(slots)+1)) // each holds a place in its layer, plus one
	limit := float32(slack)
	for _, slot := range slots {
		limit += slot.least(t)
		layers = append(layers, slot.grow(layers[len(layers)-1], t, turns, limit, index))
	}
	best := map[class]filling{}
	for _, last := range layers[len(slots)] {
		f := filling{slots, make([]int, len(slots)), float64(last.cost)}
		for i, p := len(slots)-1, last; i >= 0; i-- {
			f.chosen[i], p = p.filling, layers[i][p.before]
		}
		best[last.class] = f
	}
	return best
}

func (s *slot) grow(layer []partial, t *costTable, turns int, limit float32, index []uint16) (next []partial) {
	for filling := range s.fillings {
		piece, cost := filling/turns, s.cost(t, filling)
		for before, p := range layer {
			if p.used&(1<<piece) != 0 || p.cost+cost > limit {
				continue
			}
			c := class{(p.turn + filling) % turns, (p.parity + bits.OnesCount16(p.used>>piece)) & 1}
			grown := partial{p.used | 1<<piece, c, p.cost + cost, filling, before}
			switch at := &index[(int(grown.used)*2+c.parity)*turns+c.turn]; {
			case *at == 0:
				next = append(next, grown)
				*at = uint16(len(next))
			case grown.cost < next[*at-1].cost:
				next[*at-1] = grown
			}
		}
	}
	return next
}

// fill returns the cheapest cube that can be solved, and the cheapest that has
// all the real pieces but cannot. Either costs infinity if there is none within slack.
func fill(size int, t *costTable, slack float64) (legal, faulty Cube) {
	slots := slotsOf(size)
	corners := fillByClass(slots.corners, t, slack)
	legal.Cost, faulty.Cost = math.Inf(1), math.Inf(1)
	if len(corners) == 0 {
		return legal, faulty
	}
	centres := fillFreely(slots.centres, t)
	var edges map[class]filling
	if size == 3 {
		edges = fillByClass(slots.edges, t, slack)
	} else {
		free := fillFreely(slots.edges, t)
		edges = map[class]filling{{0, 0}: free, {0, 1}: free}
	}
	classes := []class{{0, 0}, {0, 1}, {1, 0}, {1, 1}, {2, 0}, {2, 1}}
	for _, c := range classes {
		for _, e := range classes {
			corner, edge := corners[c], edges[e]
			// Only one fault at a time is worth believing.
			faults := min(c.turn, 1) + e.turn + (c.parity ^ e.parity)
			if corner.chosen == nil || edge.chosen == nil || faults > 1 || size != 3 && c.parity != e.parity {
				continue
			}
			if best, cost := []*Cube{&legal, &faulty}[faults], centres.cost+corner.cost+edge.cost; cost < best.Cost {
				*best = Cube{Stickers: painted(size, centres, corner, edge), Cost: cost, Faulty: faults > 0}
			}
		}
	}
	return legal, faulty
}

func painted(size int, fillings ...filling) []cube.Face {
	stickers := make([]cube.Face, 6*size*size)
	for _, f := range fillings {
		f.paint(stickers)
	}
	return stickers
}
