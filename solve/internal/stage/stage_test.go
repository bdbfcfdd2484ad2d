package stage

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/model/position"
	"github.com/cubecoach/cubecoach/internal/teach/lesson"
)

// The counts are the well-known ones for a fixed cross.
func TestCrossTableHasTheKnownDistances(t *testing.T) {
	counts := []int{1}
	for _, e := range tableFor(lesson.Cross.Goal).entries {
		if d := e.distance(); d > 0 {
			counts = append(counts, make([]int, max(0, d+1-len(counts)))...)
			counts[d]++
		}
	}
	if want := []int{1, 15, 158, 1394, 9809, 46381, 97254, 34966, 102}; !slices.Equal(counts, want) {
		t.Fatalf("got %v, want %v", counts, want)
	}
}

func TestAnyCubieAloneTakesAtMostThreeTurns(t *testing.T) {
	for piece := range position.All.Each {
		for digit := range position.PlacesPerPiece {
			p := position.Solved
			p[piece] = placeOf(piece, digit)
			if turns := Alone(piece, &p); len(turns) > 3 || p.After(turns...).Unsolved().Has(piece) {
				t.Fatalf("%v from place %d: %v", piece, digit, turns)
			}
		}
	}
}

func crossMethod() *Method {
	return NewMethod(Step{Stage: &lesson.Cross, Goals: []position.Goal{lesson.Cross.Goal}, Moves: Turns{}})
}

func TestBeamHoldsDistinctPathsShortestFirst(t *testing.T) {
	const width = 30
	rng := rand.New(rand.NewPCG(1, 1))
	cross := tableFor(lesson.Cross.Goal)
	for range 20 {
		start := Starts(cube.Random(3, rng))[:1]
		paths, err := crossMethod().Search(NewWork(t.Context()), start, width)
		if err != nil {
			t.Fatal(err)
		}
		if want := cross.entries[cross.stateOf(&start[0].Position).index()].distance(); paths[0].Length != want {
			t.Fatalf("the best path has %d turns, want %d", paths[0].Length, want)
		}
		ends := map[position.Position]bool{}
		for i, path := range paths {
			end := start[0].Position.After(path.Turns...)
			if ends[end] = true; end != path.Position || !lesson.Cross.Goal.Met(&end) || path.Length < paths[max(0, i-1)].Length {
				t.Fatalf("path %d, %v, is wrong or out of order", i, path.Turns)
			}
		}
		if len(ends) != width {
			t.Fatalf("%d distinct paths, want %d", len(ends), width)
		}
	}
}

func TestSearchStops(t *testing.T) {
	starts := Starts(cube.Random(3, rand.New(rand.NewPCG(2, 2))))
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	limited := NewWork(t.Context())
	limited.Limit = 1
	for work, want := range map[*Work]error{NewWork(ctx): context.Canceled, limited: ErrBudget} {
		if _, err := crossMethod().Search(work, starts, 1_000_000); !errors.Is(err, want) || work.Nodes > 10_000 {
			t.Errorf("got %v after %d nodes, want %v at once", err, work.Nodes, want)
		}
	}
}

func TestLoopsAreThoseThatTryingEverythingFinds(t *testing.T) {
	const longest = 5
	keep := lesson.LongBlock.Goal
	want := map[position.Position]bool{}
	var try func(p position.Position, last position.Turn, left int)
	try = func(p position.Position, last position.Turn, left int) {
		if keep.Met(&p) {
			want[p] = true
		}
		for turn := position.Turn(0); turn < position.TurnCount && left > 0; turn++ {
			if turn.Follows(last) {
				try(p.After(turn), turn, left-1)
			}
		}
	}
	for first := position.Turn(6); first < 9; first++ { // F, F2 and F'
		try(position.OfTurn[first], first, longest-1)
	}
	got := map[position.Position]bool{}
	Loops{Keep: keep.Placed, Longest: longest, Stored: 2, Openings: position.Turns{6, 7, 8}}.Each(func(turns position.Turns) {
		effect := position.Solved.After(turns...)
		if !want[effect] {
			t.Fatalf("%v is no loop", turns)
		}
		for _, after := range TopTurns {
			got[effect.Then(&after.Effect)] = true
		}
	})
	for effect := range want {
		if !got[effect] {
			t.Fatalf("no loop leads to %v", effect.State())
		}
	}
}
