package lastlayer

import (
	"strings"
	"testing"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/model/position"
	"github.com/cubecoach/cubecoach/solve/internal/stage"
)

func TestSequencesReachEveryLastLayerAndNothingElse(t *testing.T) {
	lines := strings.Split(strings.TrimSpace(sequences), "\n") // the heading stands for the solved family
	reached := map[position.Position]bool{}
	for _, line := range lines {
		moves, err := cube.ParseMoves(line, 3)
		if err != nil {
			t.Fatal(err)
		}
		for _, turns := range Family(position.TurnsOf(moves)) {
			effect := position.Solved.After(turns...)
			if undo := effect.Inverse(); !position.Layer(cube.U).Covers(effect.Unsolved()) || Library().Solving(&undo) == nil {
				t.Fatalf("%v breaks the first two layers, or is not in the library", turns)
			}
			for _, before := range stage.TopTurns {
				for _, after := range stage.TopTurns {
					reached[before.Effect.Then(&effect).Then(&after.Effect)] = true
				}
			}
		}
	}
	if len(lines) != 1212 || len(reached) != 62208 {
		t.Fatalf("%d families reach %d states, want 1212 and 62208", len(lines), len(reached))
	}
}
