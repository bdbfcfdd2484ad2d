package solve_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/model/grip"
	"github.com/cubecoach/cubecoach/internal/teach/algs"
	"github.com/cubecoach/cubecoach/internal/teach/lesson"
	"github.com/cubecoach/cubecoach/internal/teach/progress"
	"github.com/cubecoach/cubecoach/solve"
)

const western = "WRGYOB"

// eachPart visits the parts of a solution with the cube before each, and checks that they make up the stages.
func eachPart(t *testing.T, state cube.State, solution solve.Solution, visit func(cube.State, solve.Stage, solve.Part)) {
	t.Helper()
	for _, stage := range solution.Stages {
		var moves cube.Moves
		for _, part := range stage.Parts {
			if len(part.Moves) == 0 || len(part.Pieces) == 0 || part.Piece == "" || part.Where == "" || part.Why == "" ||
				strings.Contains(part.Piece+part.Where+part.Why, "{") {
				t.Fatalf("%v: incomplete part %+v", state, part)
			}
			visit(state, stage, part)
			state, moves = state.Apply(part.Moves...), append(moves, part.Moves...)
		}
		if !slices.Equal(moves, stage.Moves) {
			t.Fatalf("the parts of %s make %v, not %v", stage.Name, moves, stage.Moves)
		}
	}
}

func TestAlgorithmsAreWholeAndFew(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for _, test := range []struct {
		opts        solve.Options
		size, cubes int
		algorithms  int // all of which must turn up
	}{
		{solve.Options{Method: solve.Beginner}, 2, 30, 3},
		{solve.Options{Method: solve.Beginner}, 3, 30, 7},
		{solve.Options{Method: solve.Beginner, Style: solve.TwoHand}, 3, 30, 7},
		{solve.Options{Method: solve.Beginner}, 4, 25, 10},
		{solve.Options{Method: solve.CFOP, TwoLook: true}, 3, 200, 16},
	} {
		used := map[string]bool{}
		for range test.cubes {
			state := regripped(cube.Random(test.size, rng), rng)
			test.opts.Beam = 1
			eachPart(t, state, staged(t, state, test.opts), func(_ cube.State, stage solve.Stage, part solve.Part) {
				byEye := slices.Contains([]string{"cross", "shortest-cross", "pairs", "centres", "edge-pairs"}, stage.Key)
				if part.Algorithm != "" {
					if used[part.Algorithm] = true; !slices.Equal(part.Moves, algs.Get(part.AlgorithmKey).Moves) {
						t.Fatalf("%s is done as %v", part.Algorithm, part.Moves)
					}
				} else if !byEye && strings.Trim(part.Moves.String(), "Uxyz2' ") != "" {
					t.Fatalf("%s uses %v besides its algorithms", stage.Name, part.Moves)
				}
			})
		}
		if len(used) != test.algorithms {
			t.Errorf("%+v on a %dx%[2]d uses %v, want %d algorithms", test.opts, test.size, used, test.algorithms)
		}
	}
}

// The stickers marked must have the colours named, and so must the centres around their targets.
func TestPartsMarkThePiecesThatTheyName(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	colours := lesson.Colours(western)
	for i := range 24 {
		size, opts := 3, solve.Options{Method: solve.Beginner, Beam: 1, Colors: western}
		switch i % 6 {
		case 0, 1:
			size = 2 + 2*(i%2)
		case 2:
			opts.Method = solve.CFOP
		case 3:
			opts.Style = solve.OneHand
		}
		start := regripped(cube.Random(size, rng), rng)
		eachPart(t, start, staged(t, start, opts), func(state cube.State, _ solve.Stage, part solve.Part) {
			for k, piece := range part.Pieces {
				var shown, around []cube.Face
				for _, sticker := range piece {
					shown = append(shown, state.At(sticker))
				}
				named := slices.DeleteFunc(slices.Clone(shown), func(c cube.Face) bool { return !strings.Contains(part.Piece, colours.Name(c)) })
				if len(named) == 0 || strings.Contains(part.Piece, " and ") && len(named) < len(shown) {
					t.Fatalf("%q marks %s", part.Piece, colours.List(shown...))
				}
				if size != 3 || part.Targets == nil {
					continue
				}
				for _, sticker := range part.Targets[k] {
					around = append(around, state.At(sticker/9*9+4))
				}
				slices.Sort(shown)
				if slices.Sort(around); !slices.Equal(shown, around) {
					t.Fatalf("%q is sent between %s", part.Piece, colours.List(around...))
				}
			}
		})
	}
}

func TestCFOPHasAShortestCrossAndThenOneStepAStage(t *testing.T) {
	total, states := 0, heldCubes(100)
	for _, state := range states {
		solution := staged(t, state, solve.Options{Method: solve.CFOP, Colors: western})
		if got, want := solution.Stages[0].Moves.Length(), len(progress.ShortestCross(state, cube.U)); got != want {
			t.Fatalf("%v: the white cross takes %d turns, want %d", state, got, want)
		}
		done := 0
		for _, stage := range solution.Stages {
			before, known := progress.Case(state, cube.U)
			if known && !slices.ContainsFunc(stage.Parts, func(p solve.Part) bool { return p.Algorithm == before.Name }) {
				t.Fatalf("%v is %s, and gets %v", state, before.Name, stage.Moves)
			}
			state = state.Apply(stage.Moves...)
			now := progress.Of(state, cube.U).Stages()
			if now <= done && stage.Moves.Length() > 1 { // a last turn of the top is no step
				t.Fatalf("%s gets no further on %v", stage.Name, state)
			}
			done = now
		}
		total += solution.Moves.Length()
	}
	if total > 60*len(states) {
		t.Errorf("%d turns for %d cubes, want at most 60 each", total, len(states))
	}
}

func TestReductionIsWithin160Turns(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes seconds")
	}
	rng := rand.New(rand.NewPCG(3, 3))
	const cubes = 20
	total := 0
	for range cubes {
		solution := staged(t, cube.Random(4, rng), solve.Options{Method: solve.Beginner})
		if solution.Stages[0].Key != "centres" || solution.Stages[1].Key != "edge-pairs" {
			t.Fatalf("it begins with %s and %s", solution.Stages[0].Name, solution.Stages[1].Name)
		}
		total += solution.Moves.Length()
	}
	if total > 160*cubes {
		t.Errorf("%d turns for %d cubes", total, cubes)
	}
}

func TestOtherSizesAreTakenUpWhereTheyStand(t *testing.T) {
	rng := rand.New(rand.NewPCG(4, 4))
	opts := solve.Options{Method: solve.Beginner, Beam: 1, Colors: western}
	for _, size := range []int{2, 2, 2, 4} {
		state := cube.Random(size, rng)
		stages := staged(t, state, opts).Stages
		for _, done := range stages[:min(3, len(stages)-1)] {
			state = state.Apply(done.Moves...)
			if next := staged(t, state.Apply(grip.Routes[7]...), opts).Stages[0]; next.Key == done.Key || next.Key == stages[0].Key {
				t.Fatalf("after %s, %v goes back to %s", done.Name, state, next.Name)
			}
		}
	}
}

func TestBlocksNameTheirColours(t *testing.T) {
	for _, stage := range staged(t, heldCubes(1)[0], solve.Options{Method: solve.Blocks, Beam: 1, Colors: western, First: []cube.Face{cube.U}}).Stages {
		if want := map[bool]string{true: "the yellow layer", false: "white"}[stage.Key == "last-layer"]; !strings.Contains(stage.Why, want) {
			t.Errorf("%s says %q", stage.Name, stage.Why)
		}
	}
}
