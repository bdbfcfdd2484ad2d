package practice_test

import (
	"math/rand/v2"
	"testing"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/coach/practice"
	"github.com/cubecoach/cubecoach/internal/model/grip"
	"github.com/cubecoach/cubecoach/internal/model/position"
	"github.com/cubecoach/cubecoach/internal/teach/algs"
	"github.com/cubecoach/cubecoach/internal/teach/lesson"
	"github.com/cubecoach/cubecoach/internal/teach/progress"
)

func TestCasesHaveEarlierStagesSolvedAndTheirOwnNot(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for _, stage := range lesson.All() {
		distinct := map[cube.State]bool{}
		for range 50 {
			state := practice.Draw(stage, rng)
			if state.Check() != nil || state.Size() != stage.Course().Size || len(practice.Pieces(stage, state)) == 0 {
				t.Fatalf("%v is no cube for %s", state, stage.Key)
			}
			if distinct[state] = true; state.Size() != 3 {
				continue
			}
			if p := position.Of(state); !stage.Given.Met(&p) || stage.Goal.Met(&p) {
				t.Fatalf("%v is no case for %s", state, stage.Key)
			}
		}
		if len(distinct) < 15 { // the smallest stage has 26 cases
			t.Errorf("%s: only %d distinct cases", stage.Key, len(distinct))
		}
	}
}

func TestANamedCaseIsThatCase(t *testing.T) {
	rng := rand.New(rand.NewPCG(4, 4))
	for _, a := range algs.Matching("last layer") {
		stage, err := lesson.Find(a.Name)
		if err != nil {
			t.Fatal(err)
		}
		if found, _ := progress.Case(practice.Draw(stage, rng), cube.D); found.Key != a.Key {
			t.Errorf("practising %s gives %q", a.Name, found.Name)
		}
	}
}

func TestScrambleLeadsToTheCaseFromWhereverTheCubeIs(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	for i, stage := range []lesson.Stage{lesson.Middle, lesson.PLL, lesson.Cross, lesson.PocketPlace, lesson.PocketTwist} {
		from := cube.Reading{State: cube.Solved(stage.Course().Size), Scheme: practice.Scheme}
		if i > 0 {
			from = cube.Reading{State: cube.Random(stage.Course().Size, rng).Apply(grip.Routes[5*i]...), Scheme: []string{"WRGYOB", "BRWGOY"}[i%2]}
		}
		drawn, err := practice.From(t.Context(), from, stage, rng)
		if err != nil {
			t.Fatal(err)
		}
		got, want := from.State.Apply(drawn.Scramble...).Spell(from.Scheme), drawn.State.Spell(drawn.Colors)
		if got != want || drawn.Colors != practice.Scheme || drawn.Scramble.Length() > 20 {
			t.Fatalf("%v leads to %v, want %v in %s", drawn.Scramble, got, want, drawn.Colors)
		}
	}
}

// An answer is of that stage alone, and finishes it with nothing but its own algorithms.
func TestAnswersFollowTheLesson(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 5))
	for _, stage := range append(lesson.Beginner(), lesson.CFOP()...) {
		for range 5 {
			drawn := practice.Case{State: practice.Draw(stage, rng), Colors: practice.Scheme}
			answer, err := drawn.Answer(t.Context(), stage)
			if err != nil {
				t.Fatal(err)
			}
			state := drawn.State
			for _, s := range answer {
				if state = state.Apply(s.Moves...); s.Key != stage.Key {
					t.Fatalf("the answer to %s on %v has the stage %s", stage.Key, drawn.State, s.Key)
				}
			}
			if p := position.Of(state); !stage.Goal.Met(&p) {
				t.Fatalf("the answer to %s on %v ends at %v", stage.Key, drawn.State, state)
			}
		}
	}
}

func TestAnswersOnOtherSizesFinishTheirStage(t *testing.T) {
	rng := rand.New(rand.NewPCG(6, 6))
	for _, stage := range append(lesson.Pocket()[1:], lesson.Reduction()[1:]...) {
		for range 3 {
			drawn := practice.Case{State: practice.Draw(stage, rng), Colors: practice.Scheme}
			answer, err := drawn.Answer(t.Context(), stage)
			l := newLearner(t, drawn.State, rng)
			for _, s := range answer {
				for _, part := range s.Parts {
					if part.Algorithm == "" {
						l.do(part.Moves.String())
					} else {
						l.state = l.state.Apply(part.Moves...)
					}
				}
			}
			if err != nil || !l.done(stage) {
				t.Fatalf("the answer to %s on %v ends at %v (%v)", stage.Key, drawn.State, l.state, err)
			}
		}
	}
}
