package twophase

import "github.com/cubecoach/cubecoach/solve/internal/coord"

// prefix is a solved cube after some pre-moves. The first is always a clockwise
// quarter turn of a side face: its anticlockwise twin has the same phase 1.
type prefix struct {
	coset  coord.Coset
	layers coord.Layers
	turns  [maxDepth - 8]uint8
	used   coord.TurnSet
}

// probe is a phase-1 position that has yet to be looked up.
type probe struct {
	coset coord.Coset
	class coord.Class
	link
}

// node is a phase-1 position that may reach the subgroup in time.
type node struct {
	coset    coord.Coset
	twinFace uint16 // the face of the first pre-move
	layers   coord.Layers
	link
	next coord.TurnSet
}

func (w *worker) run(j job) {
	w.job = j
	w.addPremoves(prefix{coset: coord.HomeCoset, layers: coord.HomeLayers}, 0, coord.SideQuarters&coord.Clockwise)
	w.startPhase1()
}

// opens returns the turns that this job allows as its nth move, pre-moves included.
func (w *worker) opens(nth int) coord.TurnSet {
	if nth < len(w.opening) {
		return w.opening[nth]
	}
	return anyTurn
}

func (w *worker) addPremoves(p prefix, depth int, turns coord.TurnSet) {
	if depth == w.premoves {
		if w.prefixes = append(w.prefixes, p); len(w.prefixes) == cap(w.prefixes) {
			w.startPhase1()
		}
		return
	}
	for turns &= w.opens(depth); turns != 0 && w.spare() >= 0; turns = turns.Rest() {
		turn := turns.First()
		longer := prefix{w.Moves.Coset(p.coset, turn), w.Moves.Layers(p.layers, turn), p.turns, p.used | 1<<turn}
		longer.turns[depth] = turn
		w.addPremoves(longer, depth+1, coord.After[turn])
	}
}

// startPhase1 follows each waiting prefix with each view, and searches on from there.
func (w *worker) startPhase1() {
	views, n := w.job.views, 0
	for i := range w.prefixes {
		p := &w.prefixes[i]
		for k := range views {
			if v := &views[k]; p.used&^v.allowed == 0 && (w.premoves == 0 || v.leading.Has(p.turns[0])) {
				w.probes[n] = probe{coset: v.jump.Coset(p.coset), link: link{uint16(i), coord.Stay, uint8(k)}}
				n++
			}
		}
	}
	roots := w.levels[0][:0]
	for i := range w.lookUp(n, w.turns) {
		probe := &w.probes[i]
		p, v := &w.prefixes[probe.parent], &views[probe.view]
		next := w.Phase1.Turns(w.entries[i], probe.class.Symmetry(), w.turns) & v.allowed & w.opens(w.premoves)
		if w.premoves == 0 {
			next &= v.leading
		}
		roots = append(roots, node{probe.coset, uint16(p.turns[0] / 3), v.jump.Layers(p.layers), probe.link, next})
	}
	w.levels[0] = roots
	w.descend(0)
	w.prefixes = w.prefixes[:0]
}

// lookUp reads the entries of the first n probes. It keeps those that are within so
// many turns of the subgroup, and returns how many they are.
func (w *worker) lookUp(n, within int) int {
	moves, table := w.Moves, w.Phase1
	probes, slots, entries := w.probes[:n], w.slots[:n], w.entries[:n]
	for i := range probes {
		p := &probes[i]
		p.class = moves.TwistClass[p.coset.Twist]
		slots[i] = table.Slot(moves.CosetKey(p.coset, p.class))
	}
	all := table.Entries
	for i, slot := range slots {
		entries[i] = all[slot]
	}
	kept := 0
	for i, entry := range entries {
		probes[kept], entries[kept] = probes[i], entry
		kept += oneIf(entry.Within(within))
	}
	w.count(n)
	return kept
}

// descend searches on from the nodes of a level.
func (w *worker) descend(depth int) {
	if depth >= w.turns-1 {
		w.startPhase2(depth)
		return
	}
	for from, nodes := 0, w.levels[depth]; from < len(nodes) && w.spare() >= 0; {
		w.levels[depth+1] = w.levels[depth+1][:0]
		for from < len(nodes) && len(w.levels[depth+1]) < batch {
			var n int
			from, n = w.branch(nodes, from)
			w.adopt(depth, w.lookUp(n, w.turns-depth-1))
		}
		w.descend(depth + 1)
	}
}

// branch fills a batch of probes with the children of nodes[from:]. It returns
// where to go on from, and the size of the batch.
func (w *worker) branch(nodes []node, from int) (next, n int) {
	moves := w.Moves
	for ; from < len(nodes) && n < batch; from++ {
		parent := &nodes[from]
		for turns := parent.next; turns != 0; turns = turns.Rest() {
			p, turn := &w.probes[n], turns.First()
			p.coset, p.link = moves.Coset(parent.coset, turn), link{uint16(from), turn, parent.view}
			n++
		}
	}
	return from, n
}

// adopt makes nodes, one level below depth, of the first n probes.
func (w *worker) adopt(depth, n int) {
	moves, table, views := w.Moves, w.Phase1, w.job.views
	left, opens := w.turns-depth-1, w.opens(w.premoves+depth+1)
	parents, had := w.levels[depth], len(w.levels[depth+1])
	w.levels[depth+1] = w.levels[depth+1][:had+n]
	children := w.levels[depth+1][had:]
	for i := range children {
		p, child := &w.probes[i], &children[i]
		parent := &parents[p.parent]
		child.coset, child.link, child.twinFace = p.coset, p.link, parent.twinFace
		child.layers = moves.Layers(parent.layers, p.turn)
		child.next = table.Turns(w.entries[i], p.class.Symmetry(), left) & coord.After[p.turn] & views[p.view].allowed & opens
		if left < shortestDetour && p.coset.InSubgroup() {
			child.next = 0
		}
	}
}

// shortestDetour is the fewest turns that leave the subgroup and come back.
const shortestDetour = 5
