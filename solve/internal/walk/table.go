package walk

import "iter"

// Table holds the shortest ways to a goal in a small puzzle, whose moves have unequal lengths.
type Table[State comparable] struct {
	lengths  []int
	after    func(State, int) State
	distance map[State]int
}

// NewTable works outward from the goal. Each move, given by its index, must have an inverse as long.
func NewTable[State comparable](goal State, lengths []int, after func(s State, move int) State) *Table[State] {
	t := &Table[State]{lengths, after, map[State]int{goal: 0}}
	byDistance := [][]State{{goal}}
	for distance := 0; distance < len(byDistance); distance++ {
		for _, from := range byDistance[distance] {
			for move := 0; move < len(lengths) && t.distance[from] == distance; move++ {
				to, further := after(from, move), distance+lengths[move]
				if known, seen := t.distance[to]; seen && known <= further {
					continue
				}
				for len(byDistance) <= further {
					byDistance = append(byDistance, nil)
				}
				t.distance[to], byDistance[further] = further, append(byDistance[further], to)
			}
		}
	}
	return t
}

// Shortest yields up to limit of the shortest lists of moves from a state. The slice is reused.
func (t *Table[State]) Shortest(from State, limit int) iter.Seq[[]int] {
	return func(yield func([]int) bool) {
		var descend func(s State, moves []int) bool
		descend = func(s State, moves []int) bool {
			distance, reachable := t.distance[s]
			if reachable && distance == 0 {
				limit--
				return yield(moves) && limit > 0
			}
			for move := 0; move < len(t.lengths) && reachable; move++ {
				if next := t.after(s, move); t.distance[next]+t.lengths[move] == distance && !descend(next, append(moves, move)) {
					return false
				}
			}
			return true
		}
		descend(from, nil)
	}
}
