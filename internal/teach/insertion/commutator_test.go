package insertion

import (
	"testing"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/model/position"
)

func TestEveryThreeCycleHasACommutator(t *testing.T) {
	const corners, edges = 8 * 7 * 6 / 3 * 9, 12 * 11 * 10 / 3 * 4
	if got := len(commutators().cycles); got != corners+edges {
		t.Fatalf("%d cycles, want %d", got, corners+edges)
	}
}

func TestBracketNotationSpellsTheTurns(t *testing.T) {
	for _, cycle := range commutators().cycles {
		list := commutators().byEffect[cycle]
		for _, c := range []*Algorithm{list[0], list[len(list)-1]} {
			moves, err := cube.ParseMoves(c.String(), 3)
			if err != nil {
				t.Fatal(err)
			}
			written, expanded := cube.Solved(3).Apply(moves...), cube.Solved(3).Apply(c.Turns.Moves()...)
			if written != expanded || position.Of(written) != cycle {
				t.Fatalf("%v is not %v, or is filed under the wrong cycle", c, c.Turns)
			}
		}
	}
}
