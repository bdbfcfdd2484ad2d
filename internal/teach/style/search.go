package style

import (
	"sync"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/model/grip"
)

// search fills in the cheapest way to each grip after each number of turns.
type search struct {
	Hands
	size  int
	turns []blockTurn
	ways  [][grip.Count]*way
}

// regrips holds the rotations from each grip to each other.
var regrips = sync.OnceValue(func() *[grip.Count][grip.Count]cube.Moves {
	all := new([grip.Count][grip.Count]cube.Moves)
	for from, g := range grip.All {
		for to, target := range grip.All {
			all[from][to] = g.To(target)
		}
	}
	return all
})

// regripped returns the cheapest way to be in each grip, ready for the next turn.
func (s *search) regripped(made int) (ready [grip.Count]*way) {
	for from, w := range s.ways[made] {
		if w == nil {
			continue
		}
		for to, rotations := range regrips()[from] {
			cost := w.cost + s.regripCost(rotations)
			if ready[to] == nil || cost < ready[to].cost {
				ready[to] = &way{cost, rotations, s.turns[made].part, w}
			}
		}
	}
	return ready
}

func (s *search) regripCost(rotations cube.Moves) (cost int) {
	for _, rotation := range rotations {
		cost += s.rotation[rotation.Face]
	}
	return cost
}

// turn tries each way of making the next turn from one grip: as it is, by turning
// the rest of the cube the other way, or with the turn after it as a slice.
func (s *search) turn(made, held int, ready *way) {
	g := grip.All[held]
	try := func(turns int, m cube.Move, cost int, rotation ...cube.Move) {
		if cost == 0 {
			return
		}
		cost += ready.cost
		best := &s.ways[made+turns][g.After(rotation...).Index()]
		if *best == nil || cost < (*best).cost {
			*best = &way{cost, cube.Moves{m}, ready.part, ready}
		}
	}
	seen := g.Inverse().Unheld(s.turns[made].move)
	rest := cube.Move{Face: seen.Face.Opposite(), First: 1, Last: int8(s.size) - seen.Last, Quarters: seen.Quarters}
	carried := cube.Rotation(rest.Face, int(rest.Quarters))
	try(1, seen, s.blockCost(seen))
	try(1, rest, s.blockCost(rest), carried)
	if s.isSlice(made) {
		slice := cube.Moves{{Face: rest.Face, First: 2, Last: -2, Quarters: rest.Quarters}}.Simplified()[0]
		try(2, slice, s.slice[slice.Face], carried)
	}
}

func (s *search) blockCost(m cube.Move) int {
	switch {
	case m.Last == 1:
		return s.face[m.Face]
	case m.Last == 2 || s.wide[m.Face] == 0:
		return s.wide[m.Face]
	default:
		return s.wide[m.Face] + s.triple
	}
}

// isSlice reports whether the next two turns take opposite faces of a 3x3 the same way round.
func (s *search) isSlice(made int) bool {
	if s.size != 3 || made+1 == len(s.turns) {
		return false
	}
	first, second := s.turns[made], s.turns[made+1]
	return first.part == second.part &&
		second.move.Face == first.move.Face.Opposite() && second.move.Quarters == first.move.Inverse().Quarters
}
