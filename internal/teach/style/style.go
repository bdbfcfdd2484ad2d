// Package style rewrites moves so that they are comfortable to turn, by a
// least-cost search over the 24 grips. The number of turns stays the same.
package style

import (
	"math"
	"slices"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/model/grip"
)

// Hands prices each move by the side that it is named after. A move that costs 0 is
// never used.
type Hands struct {
	face, wide, slice, rotation [6]int
	// triple is the extra for a wide turn of three layers.
	triple int
}

// The styles. A plain turn of the easiest faces costs 10.
var (
	// One turns only R and U, alone or with the layers beside them.
	One = Hands{
		face:     [6]int{cube.U: 10, cube.R: 10},
		wide:     [6]int{cube.U: 19, cube.R: 15},
		rotation: [6]int{cube.U: 30, cube.R: 22, cube.F: 18},
		triple:   4,
	}
	// Two never turns B.
	Two = Hands{
		face:     [6]int{cube.U: 10, cube.R: 10, cube.F: 14, cube.D: 15, cube.L: 12},
		wide:     [6]int{cube.U: 20, cube.R: 14, cube.F: 24, cube.D: 22, cube.L: 16},
		slice:    [6]int{cube.L: 16, cube.D: 22, cube.F: 26},
		rotation: [6]int{cube.U: 28, cube.R: 26, cube.F: 32},
		triple:   6,
	}
)

// Without returns the style with some faces left out, alone and with the layers
// beside them. It fails if that leaves no face to turn.
func (h Hands) Without(faces ...cube.Face) (_ Hands, ok bool) {
	for _, face := range faces {
		h.face[face], h.wide[face], h.slice[face], h.slice[face.Opposite()] = 0, 0, 0, 0
	}
	return h, h.face != [6]int{}
}

// blockTurn is a turn of an outer block, named by the cube's own faces.
type blockTurn struct {
	move cube.Move
	part int
}

// way is the cheapest way known to have made some of the turns and be in some grip.
type way struct {
	cost  int
	moves cube.Moves // the latest ones
	part  int
	from  *way
}

// Rewrite returns the parts of a solution in a style. Each part leaves the cube as the
// original does, but for the way it is held.
func (h Hands) Rewrite(parts []cube.Moves, size int) []cube.Moves {
	s := search{Hands: h, size: size, turns: blockTurnsOf(parts, size)}
	s.ways = make([][grip.Count]*way, len(s.turns)+1)
	s.ways[0][0] = &way{}
	for made := range s.turns {
		for held, ready := range s.regripped(made) {
			s.turn(made, held, ready)
		}
	}
	last := &way{cost: math.MaxInt}
	for _, w := range s.ways[len(s.turns)] {
		if w != nil && w.cost < last.cost {
			last = w
		}
	}
	styled := make([]cube.Moves, len(parts))
	for w := last; w.from != nil; w = w.from {
		styled[w.part] = slices.Concat(w.moves, styled[w.part])
	}
	return styled
}

func blockTurnsOf(parts []cube.Moves, size int) (turns []blockTurn) {
	held := grip.Home
	for part, moves := range parts {
		for _, m := range moves {
			blocks, rotation := grip.Split(m, size)
			for _, block := range blocks {
				turns = append(turns, blockTurn{held.Unheld(block), part})
			}
			held = held.After(rotation...)
		}
	}
	return turns
}
