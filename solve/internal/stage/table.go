package stage

import (
	"math/bits"
	"slices"
	"sync"

	"github.com/cubecoach/cubecoach/internal/model/position"
)

// A table follows up to four cubies, as two couples. A couple's state is its two
// places as digits to base 24, and a missing cubie is the digit 0.
const (
	groupSize    = 4
	coupleStates = position.PlacesPerPiece * position.PlacesPerPiece
)

// turnSet holds a bit for each face turn.
type turnSet uint32

const everyTurn turnSet = 1<<position.TurnCount - 1

// entry is what a table knows of a state: its distance from the goal, the turns
// that bring it closer and those that take it no farther. One read thus prunes all
// the children of a node.
type entry uint64

const (
	levelShift    = position.TurnCount
	distanceShift = 2 * position.TurnCount
)

func (e entry) distance() int { return int(e >> distanceShift) }

// within returns the turns after which the goal is still within reach, given the
// turns left before that one.
func (e entry) within(left int) turnSet {
	switch spare := left - e.distance(); {
	case spare < 0:
		return 0
	case spare == 0:
		return turnSet(e) & everyTurn
	case spare == 1:
		return turnSet(e>>levelShift) & everyTurn
	default:
		return everyTurn
	}
}

// coupleMoves gives the state of a couple after each turn.
type coupleMoves [coupleStates][position.TurnCount]uint16

// table holds the shortest solutions of a few cubies taken together.
type table struct {
	pieces  []position.Piece
	moves   [2]*coupleMoves
	entries []entry
}

type groupState [2]uint16

func (s groupState) index() int { return int(s[0]) + int(s[1])*coupleStates }

func (t *table) stateOf(p *position.Position) (s groupState) {
	for i, piece := range t.pieces {
		s = s.with(i, p[piece])
	}
	return s
}

// with sets the place of the group's cubie i, which must not have one yet.
func (s groupState) with(i int, place position.Place) groupState {
	s[i/2] += uint16(place%position.PlacesPerPiece) * [2]uint16{1, position.PlacesPerPiece}[i%2]
	return s
}

func (t *table) after(s groupState, turn int) groupState {
	return groupState{t.moves[0][s[0]][turn], t.moves[1][s[1]][turn]}
}

var tables sync.Map // position.Goal to func() *table

// tableFor returns the table for a goal of at most four pieces.
func tableFor(goal position.Goal) *table {
	build, _ := tables.LoadOrStore(goal, sync.OnceValue(func() *table { return newTable(goal) }))
	return build.(func() *table)()
}

func newTable(goal position.Goal) *table {
	t := &table{pieces: slices.Collect(goal.Pieces().Each)}
	t.moves[0] = coupleMovesOf(t.pieces[:min(2, len(t.pieces))])
	t.moves[1] = coupleMovesOf(t.pieces[min(2, len(t.pieces)):])
	size := 1
	for range t.pieces {
		size *= position.PlacesPerPiece
	}
	t.entries = make([]entry, size)
	t.fill(t.goalStates(goal, 0, groupState{}, 0))
	return t
}

// goalStates lists the ways in which the cubies from i on can meet the goal.
func (t *table) goalStates(goal position.Goal, i int, s groupState, taken position.Set) (states []groupState) {
	if i == len(t.pieces) {
		return []groupState{s}
	}
	for digit := range position.PlacesPerPiece {
		if place := placeOf(t.pieces[i], digit); goal.Allows(t.pieces[i], place) && !taken.Has(place.Slot()) {
			states = append(states, t.goalStates(goal, i+1, s.with(i, place), taken|1<<place.Slot())...)
		}
	}
	return states
}

// fill works outward from the goal, breadth first.
func (t *table) fill(queue []groupState) {
	reached := make([]uint8, len(t.entries)) // the distance plus one
	for _, s := range queue {
		reached[s.index()] = 1
	}
	for i := 0; i < len(queue); i++ {
		s := queue[i]
		here := reached[s.index()]
		e := entry(here-1) << distanceShift
		for turn := range position.TurnCount {
			next := t.after(s, turn)
			there := reached[next.index()]
			if there == 0 {
				reached[next.index()], there, queue = here+1, here+1, append(queue, next)
			}
			e |= [4]entry{1<<levelShift | 1, 1 << levelShift}[(there+1-here)&3] << turn
		}
		t.entries[s.index()] = e
	}
}

func placeOf(piece position.Piece, digit int) position.Place {
	return position.Solved[piece]/position.PlacesPerPiece*position.PlacesPerPiece + position.Place(digit)
}

var couples sync.Map // the kinds of two cubies to *coupleMoves, shared to spare the processor's cache

// coupleMovesOf merges the move tables of at most two cubies.
func coupleMovesOf(pieces []position.Piece) *coupleMoves {
	var kinds [2]int
	for i, piece := range pieces {
		kinds[i] = piece.Ways()
	}
	if moves, ok := couples.Load(kinds); ok {
		return moves.(*coupleMoves)
	}
	moves := new(coupleMoves)
	for state := range moves {
		digits := [2]int{state % position.PlacesPerPiece, state / position.PlacesPerPiece}
		for turn := range position.TurnCount {
			var next groupState
			for i, piece := range pieces {
				next = next.with(i, position.OfTurn[turn].Carry(placeOf(piece, digits[i])))
			}
			moves[state][turn] = next[0]
		}
	}
	couples.Store(kinds, moves)
	return moves
}

// Alone returns a shortest solution of one cubie, whatever it does to the rest. It
// has at most three turns.
func Alone(piece position.Piece, p *position.Position) (turns position.Turns) {
	t := tableFor(position.Solving(1 << piece))
	for s := t.stateOf(p); t.entries[s.index()].distance() > 0; {
		e := t.entries[s.index()]
		turn := bits.TrailingZeros32(uint32(e.within(e.distance())))
		turns, s = append(turns, position.Turn(turn)), t.after(s, turn)
	}
	return turns
}
