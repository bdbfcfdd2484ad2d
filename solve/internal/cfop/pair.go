package cfop

import (
	"fmt"
	"slices"
	"sync"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/model/position"
	"github.com/cubecoach/cubecoach/internal/teach/lesson"
	"github.com/cubecoach/cubecoach/solve/internal/walk"
)

// pairStages names the pairs in the order in which they go in.
var pairStages = func() (stages [len(lesson.Slots)]lesson.Stage) {
	for i := range stages {
		stages[i] = lesson.Pairs
		stages[i].Name = fmt.Sprint("F2L pair ", i+1)
	}
	return stages
}()

// triggers holds, for each of [lesson.Slots], sequences that disturb that slot and the top alone.
var triggers = [len(lesson.Slots)][]string{
	{"R U R'", "R U' R'", "R U2 R'", "F' U' F", "F' U F", "F' U2 F", "R' F R F'", "F R' F' R"},
	{"L' U' L", "L' U L", "L' U2 L", "F U F'", "F U' F'", "F U2 F'"},
	{"L U L'", "L U' L'", "L U2 L'"},
	{"R' U' R", "R' U R", "R' U2 R"},
}

var corner, edge = (lesson.Slots[0] & position.Corners).First(), (lesson.Slots[0] & position.Edges).First()

// pair is the places of the corner and the edge that belong at the front right.
type pair [2]position.Place

func pairOf(p *position.Position) pair { return pair{p[corner], p[edge]} }

type pairTable struct {
	*walk.Table[pair]
	moves []position.Turns
}

// pairTables holds a table for each set of open slots, which has a bit for each but the front-right.
var pairTables = sync.OnceValue(func() (tables [1 << (len(lesson.Slots) - 1)]pairTable) {
	for open := range tables {
		notations := []string{"U", "U'", "U2"}
		for slot, own := range triggers {
			if (open<<1|1)>>slot&1 != 0 {
				notations = append(notations, own...)
			}
		}
		var effects []position.Position
		var lengths []int
		for _, notation := range notations {
			turns := walk.Turns(notation)
			tables[open].moves = append(tables[open].moves, turns)
			effects, lengths = append(effects, position.Solved.After(turns...)), append(lengths, len(turns))
		}
		tables[open].Table = walk.NewTable(pairOf(&position.Solved), lengths, func(p pair, move int) pair {
			return pair{effects[move].Carry(p[0]), effects[move].Carry(p[1])}
		})
	}
	return tables
})

// insertPair yields the shortest ways to take the pair in focus home by triggers.
func insertPair(w walk.Walk, yield func(walk.Walk)) {
	const ways = 3
	w = w.Hold(walk.HomeIn(lesson.Slots[0]), "Face the {front} centre, so that the slot of this pair is at the front right.")
	open := 0
	for _, slot := range openSlots(w) {
		open |= 1 << slices.Index(lesson.Slots[:], slot) >> 1
	}
	table := pairTables()[open]
	for moves := range table.Shortest(pairOf(&w.Position), ways) {
		next := w
		var turns position.Turns
		for i, move := range moves {
			// A turn of the top belongs with the trigger that it sets up.
			if turns = append(turns, table.moves[move]...); len(table.moves[move]) > 1 {
				next, turns = next.Turn(turns, reason(next, len(moves)-1-i)), nil
			}
		}
		yield(next)
	}
}

// reason explains the next trigger, given the number of moves after it.
func reason(w walk.Walk, left int) string {
	switch inTop := position.Layer(cube.U).Covers(w.At()); {
	case left == 0:
		return "Put {piece} into their slot together."
	case left > 2 && inTop:
		return "Part {piece}, so that they can be joined."
	case left > 2:
		return "Bring {piece} to the top."
	case inTop:
		return "Set up {piece}, so that one more trigger puts both in."
	default:
		return "Lift {piece} to the top, so that one more trigger puts both in."
	}
}
