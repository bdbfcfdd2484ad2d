package reduction

import (
	"math/bits"
	"slices"
	"sync"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/model/grip"
	"github.com/cubecoach/cubecoach/internal/teach/algs"
	"github.com/cubecoach/cubecoach/internal/teach/lesson"
	"github.com/cubecoach/cubecoach/solve/internal/walk"
)

const edgeCount = 12

// wings holds something for each of the 24 edge pieces, two to an edge: the set of its
// colours, or, standing for some moves, the slot that it comes from.
type wings [2 * edgeCount]uint8

func wingsOf(state cube.State) (w wings) {
	for slot, stickers := range layout.Edges {
		w[slot] = 1<<state.At(stickers[0]) | 1<<state.At(stickers[1])
	}
	return w
}

// wingAt returns the slot whose piece has a sticker.
func wingAt(sticker int) int {
	return slices.IndexFunc(layout.Edges, func(stickers [2]int) bool { return slices.Contains(stickers[:], sticker) })
}

func effectOf(moves ...cube.Move) (w wings) {
	from := sources(moves)
	for slot, stickers := range layout.Edges {
		w[slot] = uint8(wingAt(int(from[stickers[0]])))
	}
	return w
}

func (w wings) then(effect *wings) (after wings) {
	for slot, from := range effect {
		after[slot] = w[from]
	}
	return after
}

// pairs has a bit for the colours of each edge whose pieces are together.
type pairs uint64

func (w wings) paired() (p pairs) {
	for slot := 0; slot < len(w); slot += 2 {
		if w[slot] == w[slot+1] {
			p |= 1 << w[slot]
		}
	}
	return p
}

func (p pairs) count() int { return bits.OnesCount64(uint64(p)) }

// The stickers of the front on the halves of its left and right edges.
const (
	upperLeft  = int(cube.F)*size*size + size
	upperRight = upperLeft + size - 1
	lowerRight = upperRight + size
)

// join is a way to pair two pieces that are lined up, in one grip.
type join struct {
	held   grip.Grip
	a, b   uint8 // the slots that must hold partners
	moves  cube.Moves
	effect wings
}

type pairingMoves struct {
	turns          cube.Moves
	effects        []wings
	joins, lastTwo []join
}

var pairing = sync.OnceValue(func() *pairingMoves {
	m := &pairingMoves{turns: eachAmount("U R F L D B")}
	for _, turn := range m.turns {
		m.effects = append(m.effects, effectOf(turn))
	}
	for i, rotations := range grip.Routes {
		rotated := effectOf(rotations...)
		joinOf := func(partner int, moves cube.Moves) join {
			return join{grip.All[i], rotated[wingAt(upperLeft)], rotated[wingAt(partner)], moves, rotated.then(new(effectOf(moves...)))}
		}
		for _, swap := range []string{"R U' R'", "R U R'", "F' U F", "F' U' F"} {
			m.joins = append(m.joins, joinOf(lowerRight, walk.Moves("Uw' "+swap+" Uw", size)))
		}
		m.lastTwo = append(m.lastTwo, joinOf(upperRight, algs.Get("last-two-edges").Moves))
	}
	return m
})

// nextPairs yields a few of the quickest ways to reach each greater number of pairs.
func nextPairs(p Path, yield func(Path)) {
	const ways, usualSetup = 3, 2
	m, start := pairing(), wingsOf(p.State)
	joins, before := m.joins, start.paired()
	if p.done == edgeCount-2 {
		joins = m.lastTwo
	}
	var found [edgeCount + 1]int
	var descend func(w wings, setup cube.Moves, left int)
	descend = func(w wings, setup cube.Moves, left int) {
		for i := 0; left > 0 && i < len(m.turns); i++ {
			if len(setup) == 0 || setup[len(setup)-1].Face != m.turns[i].Face {
				descend(w.then(&m.effects[i]), append(setup, m.turns[i]), left-1)
			}
		}
		for i := 0; left == 0 && i < len(joins); i++ {
			j := &joins[i]
			if w[j.a] != w[j.b] {
				continue
			}
			if after := w.then(&j.effect).paired(); before&^after == 0 && after != before && found[after.count()] < ways {
				found[after.count()]++
				yield(p.with(j.step(setup), after.count()))
			}
		}
	}
	for depth := 0; depth <= usualSetup || found == [len(found)]int{}; depth++ {
		descend(start, nil, depth)
	}
}

// step takes the grip first, so that the setup is named as the person then sees it.
func (j *join) step(setup cube.Moves) step {
	held, sides := make(cube.Moves, len(setup)), j.held.Inverse()
	for i, m := range setup {
		held[i] = sides.Unheld(m)
	}
	return step{stage: &lesson.EdgePairs, rotations: grip.Home.To(j.held), moves: []cube.Moves{held, j.moves}}
}

func (w wings) stickers(keep func(colours uint8) bool) (each [][]int) {
	for slot, colours := range w {
		if keep(colours) {
			each = append(each, slices.Clone(layout.Edges[slot][:]))
		}
	}
	return each
}

func looseWings(state cube.State) [][]int {
	w := wingsOf(state)
	return w.stickers(func(colours uint8) bool { return w.paired()>>colours&1 == 0 })
}

func pairingParts(s *step, colours lesson.Colours) (parts []walk.Part) {
	setup, moves := s.moves[0], s.moves[1]
	ready := s.from.Apply(s.rotations...).Apply(setup...)
	slot := wingAt(upperLeft)
	piece := "the two halves of " + colours.Piece(ready.At(layout.Edges[slot][0]), ready.At(layout.Edges[slot][1]))
	lastTwo := algs.Get("last-two-edges")
	place, how := "at the upper front-left and the lower front-right", "Slide the top half across to join "+piece+
		", swap that pair for an unpaired edge from the top, and slide back to mend the centres."
	if slices.Equal(moves, lastTwo.Moves) {
		place, how = "at the upper front-left and the upper front-right", "No spare edge is left to swap in, so join "+piece+" by flipping the right-hand edge."
	} else if wingsOf(ready.Apply(moves...)).paired().count() > wingsOf(ready).paired().count()+1 {
		how += " Sliding back joins more."
	}
	state := s.from
	for i, part := range []walk.Part{
		{Moves: slices.Concat(s.rotations, setup), Why: "Put " + piece + " " + place + ". Outer turns break nothing."},
		{Moves: slices.Clone(moves), Why: how},
	} {
		part.Piece, part.Where = piece, "side by side"
		part.Pieces = wingsOf(state).stickers(func(colours uint8) bool { return colours == wingsOf(ready)[slot] })
		if i == 1 && slices.Equal(moves, lastTwo.Moves) {
			part.Algorithm, part.AlgorithmKey = lastTwo.Name, lastTwo.Key
		}
		if state = state.Apply(part.Moves...); len(part.Moves) > 0 {
			parts = append(parts, part)
		}
	}
	return parts
}
