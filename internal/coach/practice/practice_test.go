package practice_test

import (
	"math/rand/v2"
	"testing"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/coach/practice"
	"github.com/cubecoach/cubecoach/internal/model/position"
	"github.com/cubecoach/cubecoach/internal/teach/lesson"
)

func TestCasesHaveEarlierStagesSolvedAndTheirOwnNot(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for _, stage := range lesson.All() {
		distinct := map[cube.State]bool{}
		for range 50 {
			state := practice.Draw(stage, rng)
			if p := position.Of(state); state.Check() != nil || !stage.Given.Met(&p) || stage.Goal.Met(&p) {
				t.Fatalf("%v is no case for %s", state, stage.Key)
			}
			distinct[state] = true
		}
		if len(distinct) < 15 { // the smallest stage has 26 cases
			t.Errorf("%s: only %d distinct cases", stage.Key, len(distinct))
		}
	}
}

func TestScrambleLeadsToTheCase(t *testing.T) {
	drawn, err := practice.New(t.Context(), lesson.Middle, rand.New(rand.NewPCG(2, 2)))
	if err != nil {
		t.Fatal(err)
	}
	if got := cube.Solved(3).Apply(drawn.Scramble...); got != drawn.State {
		t.Fatalf("%v leads to %v, want %v", drawn.Scramble, got, drawn.State)
	}
}
