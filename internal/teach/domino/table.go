package domino

import (
	"math/bits"
	"sync"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/model/position"
)

// coordinate numbers what a step cares about in some pieces, and says what each turn does to that.
type coordinate struct {
	of    func(*position.Position) int
	index map[int]uint16
	moves [][position.TurnCount]uint16
}

// newCoordinate explores the values that a measure takes, numbering that of a solved cube 0.
func newCoordinate(of func(*position.Position) int) *coordinate {
	c := &coordinate{of: of, index: map[int]uint16{of(&position.Solved): 0}}
	for examples := []position.Position{position.Solved}; len(c.moves) < len(examples); {
		var row [position.TurnCount]uint16
		for turn := range row {
			next := examples[len(c.moves)].After(position.Turn(turn))
			number, known := c.index[of(&next)]
			if !known {
				number, examples = uint16(len(examples)), append(examples, next)
				c.index[of(&next)] = number
			}
			row[turn] = number
		}
		c.moves = append(c.moves, row)
	}
	return c
}

// turnedIn measures the twist or flip in each slot of one kind.
func turnedIn(pieces position.Set) func(*position.Position) int {
	return func(p *position.Position) (turns int) {
		for piece := range pieces.Each {
			turns |= p[piece].Turn() << (2 * (p[piece].Slot() - pieces.First()))
		}
		return turns
	}
}

var middleEdges = position.Named("FR FL BL BR")

// table holds the distance from a step's goal for every value of two coordinates.
type table struct {
	first, second *coordinate
	// turns are those that the step may use, and endings those worth ending on: any other
	// either keeps the goal, or differs from one of these by a turn that does.
	turns, endings uint32
	// steps is one more than the distance.
	steps []uint8
}

type state [2]uint16

func (t *table) stateOf(p *position.Position) state {
	return state{t.first.index[t.first.of(p)], t.second.index[t.second.of(p)]}
}

func (t *table) after(s state, turn int) state {
	return state{t.first.moves[s[0]][turn], t.second.moves[s[1]][turn]}
}

func (t *table) entry(s state) *uint8 { return &t.steps[int(s[0])*len(t.second.moves)+int(s[1])] }

func (t *table) distance(s state) int { return int(*t.entry(s)) - 1 }

func newTable(first, second *coordinate, turns uint32, axis cube.Face) *table {
	t := &table{first, second, turns, clockwise(axis), make([]uint8, len(first.moves)*len(second.moves))}
	t.steps[0] = 1
	for queue := []state{{}}; len(queue) > 0; queue = queue[1:] {
		for left := turns; left != 0; left &= left - 1 {
			if next := t.after(queue[0], bits.TrailingZeros32(left)); *t.entry(next) == 0 {
				*t.entry(next), queue = *t.entry(queue[0])+1, append(queue, next)
			}
		}
	}
	return t
}

const allTurns = 1<<position.TurnCount - 1

// clockwise has a bit for the clockwise quarter turn of each face on an axis.
func clockwise(axis cube.Face) uint32 { return 1<<(3*axis) | 1<<(3*axis.Opposite()) }

// The tables are for edges oriented on the F/B axis, and a domino on the U/D axis.
var (
	orientationTable = sync.OnceValue(func() *table {
		nothing := newCoordinate(func(*position.Position) int { return 0 })
		return newTable(newCoordinate(turnedIn(position.Edges)), nothing, allTurns, cube.F)
	})
	dominoTable = sync.OnceValue(func() *table {
		slice := newCoordinate(func(p *position.Position) int { return int(p.Slots(middleEdges)) })
		return newTable(newCoordinate(turnedIn(position.Corners)), slice, allTurns&^(clockwise(cube.F)|clockwise(cube.F)<<2), cube.R)
	})
)
