package lesson_test

import (
	"strings"
	"testing"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/model/position"
	"github.com/cubecoach/cubecoach/internal/teach/algs"
	"github.com/cubecoach/cubecoach/internal/teach/lesson"
	"github.com/cubecoach/cubecoach/solve"
)

func TestFind(t *testing.T) {
	want := map[string]string{
		"1": "cross", "7": "twist-corners", "The White Cross": "cross", " yellow_edges ": "top-edges", "2×2×3": "2x2x3", "F2L": "f2l",
		"OLL 21": "oll", "T perm": "pll", "sune": "oll",
	}
	for _, stage := range lesson.All() {
		if want[stage.Key] = stage.Key; stage.Key != lesson.ShortestCross.Key { // the beginner's cross has the plain name
			want[stage.Name] = stage.Key
		}
	}
	for name, key := range want {
		if stage, err := lesson.Find(name); err != nil || stage.Key != key {
			t.Errorf("%q finds %q (%v), want %q", name, stage.Key, err, key)
		}
	}
	for _, name := range []string{"", "8", "roof"} {
		if _, err := lesson.Find(name); err == nil || !strings.Contains(err.Error(), "top-cross") {
			t.Errorf("%q: got %v, want an error that lists the stages", name, err)
		}
	}
}

func TestEachStageBuildsOnWhatItIsGiven(t *testing.T) {
	for _, stage := range lesson.All() {
		if stage.Goal.And(stage.Given) != stage.Goal || stage.Pieces() == 0 && stage.Course().Size != 4 {
			t.Errorf("%s gives something up, or adds nothing", stage.Key)
		}
		for _, key := range stage.Algorithms {
			if len(algs.Matching(key)) != 1 {
				t.Errorf("%s uses the unknown algorithm %s", stage.Key, key)
			}
		}
	}
}

func TestAdviceOnBadEdgesWorks(t *testing.T) {
	p := position.Solved
	for edge := range position.Named("UR FR").Each {
		p[edge] = position.PlaceOf(edge, 1)
	}
	p = p.After(position.TurnsOf(cube.Moves{cube.Turn(cube.F, -1), cube.Turn(cube.U, 1), cube.Turn(cube.F, 1)})...)
	if missing := lesson.OrientEdges.Goal.Missing(&p); missing != 0 {
		t.Fatalf("F' U F leaves %v wrong", missing)
	}
}

func TestExamplesDoWhatTheySay(t *testing.T) {
	for _, e := range lesson.Examples() {
		before, after := position.Of(e.Start()), position.Of(e.End())
		if e.Reaches != (position.Goal{}) && (e.Reaches.Met(&before) || !e.Reaches.Met(&after)) {
			t.Errorf("%s does not reach its goal, or begins there", e.Title)
		}
		if (e.Topic == "commutators" || e.Topic == "insertions") && e.Pieces.Count() != 3 {
			t.Errorf("%s is about %v", e.Title, e.Pieces)
		}
		if e.Size == 2 {
			if shortest, err := solve.Solve(t.Context(), e.Start(), solve.Options{}); err != nil || len(shortest.Moves) != 11 {
				t.Errorf("%s takes %v (%v)", e.Title, shortest.Moves, err)
			}
		}
	}
}
