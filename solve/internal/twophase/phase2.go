package twophase

import (
	"slices"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/solve/internal/coord"
	"github.com/cubecoach/cubecoach/solve/internal/prune"
)

// ending is a phase-2 position. Those of the first level hang from phase-1 nodes.
type ending struct {
	order coord.Order
	twin  bool // the first pre-move is anticlockwise
	prune.Link
}

// startPhase2 makes the last turn of phase 1 from the nodes of a level, and searches on.
func (w *worker) startPhase2(depth int) {
	for from, nodes := 0, w.levels[depth]; from < len(nodes) && w.spare() >= 0; {
		w.endings[0] = w.endings[0][:0]
		for from < len(nodes) && len(w.endings[0]) < batch {
			var n int
			from, n = w.enter(nodes, from)
			w.addSolvable(0, n)
		}
		w.finish(0)
	}
}

// enter fills a batch of candidates with the children of nodes[from:] that are in the
// subgroup. It returns where to go on from, and the size of the batch.
func (w *worker) enter(nodes []node, from int) (next, n int) {
	moves := w.Moves
	for ; from < len(nodes) && n < batch; from++ {
		parent := &nodes[from]
		turns := parent.next & coord.SideQuarters
		if w.turns == 0 {
			turns = 1 << coord.Stay
		}
		for ; turns != 0; turns = turns.Rest() {
			turn := turns.First()
			coset := moves.Coset(parent.coset, turn)
			if !coset.InSubgroup() {
				continue
			}
			order, way := moves.Layers(parent.layers, turn).Order(coset.Slice), prune.Link{Parent: uint16(from), Turn: turn, Variant: parent.Variant}
			w.candidates[n] = ending{order, false, way}
			n++
			if w.premoves > 0 {
				w.candidates[n] = ending{moves.Twin(order, uint8(parent.twinFace)), true, way}
				n++
			}
		}
	}
	if n > 0 && w.spare() > w.longestEnding() {
		w.noteUnexplored(w.premoves + w.turns + w.longestEnding() + 1)
	}
	return from, n
}

func (x *search) noteUnexplored(length int) {
	for old := x.unexplored.Load(); int32(length) < old; old = x.unexplored.Load() {
		x.unexplored.CompareAndSwap(old, int32(length))
	}
}

const maxEnding = 13

// longestEnding caps phase 2: beyond it, another phase 1 is the better bet. The
// cheaper those are to find, the lower it is.
func (w *worker) longestEnding() int {
	switch {
	case w.premoves+w.turns < shortestDetour || w.request.Without != 0:
		return maxEnding
	case w.Large:
		return 10
	default:
		return 11
	}
}

// left returns how many more turns phase 2 may take at a depth.
func (w *worker) left(depth int) int { return min(w.spare(), w.longestEnding()) - depth }

// addSolvable adds to a level those of the first n candidates that may be solved in time.
func (w *worker) addSolvable(depth, n int) {
	moves, table, left := w.Moves, w.phase2, w.left(depth)
	candidates, kept := w.candidates[:n], 0
	for i := range candidates {
		order := candidates[i].order
		candidates[kept] = candidates[i]
		kept += prune.OneIf(int(table.Corners[moves.CornerKey(order, moves.CornerClass[order.Corners])]) <= left)
	}
	w.count(n)
	candidates = candidates[:kept]
	if left >= 0 && left < len(table.Within) {
		candidates = w.within(candidates, table.Within[left])
	}
	w.endings[depth] = append(w.endings[depth], candidates...)
}

// within returns, in place, the candidates that may be in the filter.
func (w *worker) within(candidates []ending, filter prune.Filter) []ending {
	moves, keys := w.Moves, w.keys[:len(candidates)]
	for i := range candidates {
		order := candidates[i].order
		keys[i] = moves.OrderKey(order, moves.CornerClass[order.Corners])
	}
	found := filter.Find(keys)
	for kept, i := range found {
		candidates[kept] = candidates[i]
	}
	return candidates[:len(found)]
}

// finish searches on from the endings of a level.
func (w *worker) finish(depth int) {
	endings := w.endings[depth]
	for i := range endings {
		if endings[i].order == (coord.Order{}) && w.left(depth) >= 0 {
			w.Offer(w.solution(depth, &endings[i]))
		}
	}
	for from := 0; from < len(endings) && w.left(depth) > 0; {
		w.endings[depth+1] = w.endings[depth+1][:0]
		for from < len(endings) && len(w.endings[depth+1]) < eagerBatch {
			var n int
			from, n = w.extend(depth, from)
			w.addSolvable(depth+1, n)
		}
		w.finish(depth + 1)
	}
}

// eagerBatch is small because a survivor in phase 2 is often an answer, and an
// answer makes the rest of the search cheaper.
const eagerBatch = 16

// extend fills a batch of candidates with the children of a level's endings. It
// returns where to go on from, and the size of the batch.
func (w *worker) extend(depth, from int) (next, n int) {
	moves, endings := w.Moves, w.endings[depth]
	for ; from < len(endings) && n < batch; from++ {
		parent := &endings[from]
		turns := coord.After[parent.Turn]
		if depth == 0 { // phase 1 cannot end in a half turn, so both orders must be tried here
			turns = ^coord.FaceTurns(cube.Face(parent.Turn / 3))
		}
		layers, slice := parent.order.Layers()
		for turns &= coord.Phase2Turns & w.variants[parent.Variant].Allowed; turns != 0; turns = turns.Rest() {
			child, turn := &w.candidates[n], turns.First()
			child.order = moves.Layers(layers, turn).Order(moves.Slice(slice, turn))
			child.twin, child.Link = parent.twin, prune.Link{Parent: uint16(from), Turn: turn, Variant: parent.Variant}
			n++
		}
	}
	return from, n
}

// solution follows the links back from a solved ending.
func (w *worker) solution(depth int, last *ending) []uint8 {
	turns := make([]uint8, 0, w.turns+depth+w.premoves+1)
	at := last.Link
	for ; depth > 0; depth-- {
		turns = append(turns, at.Turn)
		at = w.endings[depth-1][at.Parent].Link
	}
	for depth = w.turns; depth > 0; depth-- {
		turns = append(turns, at.Turn)
		at = w.levels[depth-1][at.Parent].Link
	}
	slices.Reverse(turns)
	if w.premoves > 0 {
		turns = append(turns, w.prefixes[at.Parent].turns[:w.premoves]...)
		if first := &turns[len(turns)-w.premoves]; last.twin {
			*first = coord.Undo(*first)
		}
	}
	return w.variants[last.Variant].Restore(turns)
}
