package grip_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/model/grip"
)

func TestRewriteKeepsTheEffectUpToTheGrip(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	nearSide := func(m cube.Move) bool { return m.Face < cube.D }
	for range 200 {
		size := 2 + 2*rng.IntN(2)
		var moves cube.Moves
		for range 12 {
			face, quarters := cube.Face(rng.IntN(6)), 1+rng.IntN(3)
			m := cube.Move{Face: face, First: 1, Last: int8(1 + rng.IntN(size-1)), Quarters: int8(quarters)}
			if rng.IntN(4) == 0 {
				m = cube.Rotation(face, quarters)
			}
			moves = append(moves, m)
		}
		rewritten := grip.Rewrite(moves, size, nearSide)
		if slices.ContainsFunc(rewritten, func(m cube.Move) bool { return m.IsRotation() || !nearSide(m) }) {
			t.Fatalf("%v became %v, which has a move that is not allowed", moves, rewritten)
		}
		if !cube.Solved(size).Apply(moves.Inverse()...).Apply(rewritten...).IsSolved() {
			t.Fatalf("%v became %v, which does something else", moves, rewritten)
		}
	}
}
