package twophase

import (
	"slices"

	"github.com/cubecoach/cubecoach/solve/internal/coord"
	"github.com/cubecoach/cubecoach/solve/internal/prune"
	"github.com/cubecoach/cubecoach/solve/internal/variant"
)

// prefix is a solved cube after some pre-moves. The first is always a clockwise
// quarter turn of a side face: its anticlockwise twin has the same phase 1.
type prefix struct {
	coset  coord.Coset
	layers coord.Layers
	turns  [maxPremoves]uint8
	used   coord.TurnSet
}

// node is a phase-1 position that may reach the subgroup in time.
type node struct {
	coset    coord.Coset
	twinFace uint16 // the face of the first pre-move
	layers   coord.Layers
	prune.Link
	next coord.TurnSet
}

// run does the worker's job.
func (w *worker) run() {
	w.addPremoves(&prefix{coset: coord.HomeCoset, layers: coord.HomeLayers}, 0, coord.SideQuarters&coord.Clockwise)
	w.startPhase1()
}

func (w *worker) addPremoves(p *prefix, depth int, turns coord.TurnSet) {
	if depth == w.premoves {
		if w.prefixes = append(w.prefixes, *p); len(w.prefixes) == cap(w.prefixes) {
			w.startPhase1()
		}
		return
	}
	if depth < len(w.opening) {
		turns &= w.opening[depth]
	}
	for longer := *p; turns != 0 && w.spare() >= 0; turns = turns.Rest() {
		turn := turns.First()
		longer.coset, longer.layers = w.Moves.Coset(p.coset, turn), w.Moves.Layers(p.layers, turn)
		longer.turns[depth], longer.used = turn, p.used|1<<turn
		w.addPremoves(&longer, depth+1, coord.After[turn])
	}
}

// startPhase1 follows each waiting prefix with each variant, and searches on from there.
func (w *worker) startPhase1() {
	probes := w.probes[:0]
	for i := range w.prefixes {
		p := &w.prefixes[i]
		for k := w.fromVariant; k < w.toVariant; k++ {
			if turns := w.firstTurns(p, &w.variants[k]); turns != 0 {
				link := prune.Link{Parent: uint16(i), Turn: coord.Stay, Variant: uint8(k)}
				probes = append(probes, prune.Probe{Coset: w.jumps[k].Coset(p.coset), Turns: turns, Link: link})
			}
		}
	}
	w.count(len(probes))
	if w.turns > 0 {
		probes = w.Phase1.Narrow(probes, w.turns)
	}
	roots := w.levels[0][:0]
	for _, probe := range probes {
		p := &w.prefixes[probe.Parent]
		roots = append(roots, node{probe.Coset, uint16(p.turns[0] / 3), w.jumps[probe.Variant].Layers(p.layers), probe.Link, probe.Turns})
	}
	w.levels[0] = roots
	w.descend(0)
	w.prefixes = w.prefixes[:0]
}

// firstTurns returns the turns to try after a prefix and a variant: none if the two
// do not go together.
func (w *worker) firstTurns(p *prefix, v *variant.Variant) coord.TurnSet {
	switch first := p.turns[0]; {
	case w.premoves == 0:
		return v.First & w.opening[0]
	case p.used&^v.Allowed != 0 || !v.First.Has(first) || v.Passing.Has(p.turns[w.premoves-1]):
		return 0
	case w.premoves == 1:
		return v.Second[first] & w.opening[1]
	case v.Second[first].Has(p.turns[1]):
		return v.Allowed
	default:
		return 0
	}
}

// descend searches on from the nodes of a level.
func (w *worker) descend(depth int) {
	nodes := w.levels[depth]
	if depth == 1 && w.premoves == 0 {
		for i := range nodes {
			nodes[i].next &= w.variants[nodes[i].Variant].Second[nodes[i].Turn] & w.opening[1]
		}
	}
	if left := w.turns - depth + w.spare(); w.premoves == 0 && left >= 0 && left < len(w.places) {
		nodes = w.nearlySolved(nodes, w.places[left])
		w.levels[depth] = nodes
	}
	if depth >= w.turns-1 {
		w.startPhase2(depth)
		return
	}
	for from := 0; from < len(nodes) && w.spare() >= 0; {
		w.levels[depth+1] = w.levels[depth+1][:0]
		for from < len(nodes) && len(w.levels[depth+1]) < batch {
			var n int
			from, n = w.branch(nodes, from)
			w.count(n)
			w.addNodes(depth, w.Phase1.Narrow(w.probes[:n], w.turns-depth-1))
		}
		w.descend(depth + 1)
	}
}

// nearlySolved returns, in place, the nodes whose places may be in the filter.
func (w *worker) nearlySolved(nodes []node, filter prune.Filter) []node {
	kept := nodes[:0]
	for some := range slices.Chunk(nodes, len(w.keys)) {
		for i := range some {
			w.keys[i] = prune.Places{Layers: some[i].layers, Slice: some[i].coset.Slice}.Key()
		}
		for _, i := range filter.Find(w.keys[:len(some)]) {
			kept = append(kept, some[i])
		}
	}
	return kept
}

// branch fills a batch of probes with the children of nodes[from:]. It returns
// where to go on from, and the size of the batch.
func (w *worker) branch(nodes []node, from int) (next, n int) {
	moves := w.Moves
	for ; from < len(nodes) && n < batch; from++ {
		parent := &nodes[from]
		allowed := w.variants[parent.Variant].Allowed
		for turns := parent.next; turns != 0; turns = turns.Rest() {
			p, turn := &w.probes[n], turns.First()
			p.Coset, p.Turns = moves.Coset(parent.coset, turn), coord.After[turn]&allowed
			p.Link = prune.Link{Parent: uint16(from), Turn: turn, Variant: parent.Variant}
			n++
		}
	}
	return from, n
}

// shortestDetour is the fewest turns that leave the subgroup and come back.
const shortestDetour = 5

// addNodes makes nodes of probes, one level below depth.
func (w *worker) addNodes(depth int, probes []prune.Probe) {
	moves, parents, had := w.Moves, w.levels[depth], len(w.levels[depth+1])
	w.levels[depth+1] = w.levels[depth+1][:had+len(probes)]
	children, late := w.levels[depth+1][had:], w.turns-depth-1 < shortestDetour
	for i := range children {
		p, child := &probes[i], &children[i]
		parent := &parents[p.Parent]
		child.coset, child.Link, child.next, child.twinFace = p.Coset, p.Link, p.Turns, parent.twinFace
		child.layers = moves.Layers(parent.layers, p.Turn)
		if late && p.Coset.InSubgroup() {
			child.next = 0
		}
	}
}
