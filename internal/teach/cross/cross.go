// Package cross finds the shortest ways to make the cross on the bottom of a 3x3.
package cross

import (
	"iter"
	"slices"
	"sync"

	"github.com/cubecoach/cubecoach/internal/model/position"
	"github.com/cubecoach/cubecoach/internal/teach/lesson"
)

// A state is the places of the four edges, as two couples of digits to base 24.
const (
	places  = position.PlacesPerPiece
	couples = places * places
)

type state [2]uint16

func stateOf(p *position.Position) (s state) {
	i := 0
	for edge := range lesson.Cross.Pieces().Each {
		s[i/2] = s[i/2]*places + uint16(p[edge]%places)
		i++
	}
	return s
}

type table struct {
	moves [couples][position.TurnCount]uint16
	// steps is one more than each state's distance from the cross.
	steps [couples][couples]uint8
}

func (t *table) after(s state, turn position.Turn) state {
	return state{t.moves[s[0]][turn], t.moves[s[1]][turn]}
}

var distances = sync.OnceValue(func() *table {
	t := new(table)
	for turn, effect := range position.OfTurn {
		carry := func(digit int) uint16 { return uint16(effect.Carry(position.Place(places+digit)) % places) }
		for couple := range couples {
			t.moves[couple][turn] = carry(couple/places)*places + carry(couple%places)
		}
	}
	queue := []state{stateOf(&position.Solved)}
	t.steps[queue[0][0]][queue[0][1]] = 1
	for i := 0; i < len(queue); i++ {
		from := queue[i]
		for turn := range position.Turn(position.TurnCount) {
			if to := t.after(from, turn); t.steps[to[0]][to[1]] == 0 {
				t.steps[to[0]][to[1]], queue = t.steps[from[0]][from[1]]+1, append(queue, to)
			}
		}
	}
	return t
})

// Prepare builds the table, so that a search can be timed without it.
func Prepare() { distances() }

// Shortest yields each shortest sequence that makes the cross; only an empty one if it is made.
func Shortest(p position.Position) iter.Seq[position.Turns] {
	t := distances()
	return func(yield func(position.Turns) bool) {
		var descend func(s state, turns position.Turns) bool
		descend = func(s state, turns position.Turns) bool {
			steps := t.steps[s[0]][s[1]]
			if steps == 1 {
				return yield(slices.Clone(turns))
			}
			for turn := range position.Turn(position.TurnCount) {
				next := t.after(s, turn)
				closer := t.steps[next[0]][next[1]] < steps && (len(turns) == 0 || turn.Follows(turns[len(turns)-1]))
				if closer && !descend(next, append(turns, turn)) {
					return false
				}
			}
			return true
		}
		descend(stateOf(&p), nil)
	}
}
