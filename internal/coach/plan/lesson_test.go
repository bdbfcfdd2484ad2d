package plan_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/coach/plan"
	"github.com/cubecoach/cubecoach/internal/model/grip"
	"github.com/cubecoach/cubecoach/solve"
)

// lessonOf teaches each of some sequences as an algorithm of that name.
func lessonOf(t *testing.T, size int, algorithms ...string) plan.Plan {
	t.Helper()
	var stage solve.Stage
	for _, text := range algorithms {
		moves := parse(t, text, size)
		stage.Moves, stage.Parts = append(stage.Moves, moves...), append(stage.Parts, solve.Part{Moves: moves, Algorithm: text})
	}
	return plan.Lesson(cube.Solved(size).Apply(stage.Moves.Inverse()...), solve.Solution{Moves: stage.Moves, Stages: []solve.Stage{stage}})
}

func TestASlipIsUndoneAndNeverMergedIntoAnAlgorithm(t *testing.T) {
	for _, c := range []struct {
		size                  int
		algorithm, made, want string
		index                 int
		undoing               bool
	}{
		{3, "R U R' U'", "R'", "R R U R' U'", 0, true},
		{3, "R U R' U'", "R R", "R' U R' U'", 1, true},
		{3, "R U R' U'", "R U D", "D' R' U'", 2, true},
		{3, "R U R' U'", "y", "y' R U R' U'", 0, false},
		{3, "R U R' U'", "L x", "Rw' R U R' U'", 0, true},
		{3, "U2 R U", "U'", "U' R U", 0, false},
		{3, "Rw U M' U", "L x", "U M' U", 1, false},
		{3, "Rw U M' U", "L", "x U M' U", 1, false},
		{3, "Rw U M' U", "R", "R' Rw U M' U", 0, true},
		{3, "M2 U M2", "R L' x'", "M U M2", 0, false},
		{3, "x R' U x'", "x'", "x x R' U x'", 0, false},
		{2, "R U R' U'", "L'", "L R U R' U'", 0, true},
		{2, "R U R' U'", "L x", "U R' U'", 1, false},
		{4, "Rw U Rw'", "Lw x U D", "D' Rw'", 2, true},
	} {
		p := lessonOf(t, c.size, c.algorithm).After(parse(t, c.made, c.size))
		if place, _ := p.Place(); p.Moves.String() != c.want || place.Index != c.index || place.Undoing != c.undoing {
			t.Errorf("size %d: %s after %s is %q at %d, undoing %v; want %q at %d", c.size, c.algorithm, c.made, p.Moves, place.Index, place.Undoing, c.want, c.index)
		}
	}
}

func TestTurnsThatCancelAcrossAlgorithmsAreBothMade(t *testing.T) {
	p := lessonOf(t, 3, "R U R' U'", "U L F").After(parse(t, "R U R'", 3))
	if got := p.After(parse(t, "y", 3)).After(parse(t, "y'", 3)).Moves.String(); got != "U' U L F" {
		t.Errorf("after a regrip the lesson is %s", got)
	}
	if place, _ := p.After(parse(t, "R U' R'", 3)).Place(); place.Index != 0 || place.Undoing {
		t.Errorf("taking the algorithm back leads to %+v", place)
	}
}

func TestALessonMarksItsPiecesWhateverIsDone(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 5))
	for _, method := range []solve.Method{solve.Beginner, solve.CFOP} {
		from := cube.Random(3, rng)
		p, err := plan.Search(t.Context(), plan.Request{From: from, Options: solve.Options{Method: method}})
		if err != nil {
			t.Fatal(err)
		}
		written := p.Moves
		for len(p.Moves) > 0 {
			place, _ := p.Place()
			// The lesson's own cube, where the part begins, shows the pieces' colours.
			begun := from.Apply(written[:len(written)-len(p.Moves)-place.Index]...)
			if got, want := coloursAt(p.From, place.Stickers), coloursAt(begun, slices.Concat(place.Pieces...)); len(got) == 0 || !slices.Equal(got, want) {
				t.Fatalf("%s: %s has %v marked, want %v", method, place.Piece, got, want)
			}
			if rng.IntN(4) == 0 {
				slip := cube.Moves{cube.Turn(cube.D, 2), grip.Rotations[rng.IntN(4)]}
				if strayed, _ := p.After(slip).Place(); strayed.Piece == place.Piece && !slices.Equal(coloursAt(p.From.Apply(slip...), strayed.Stickers), coloursAt(p.From, place.Stickers)) {
					t.Fatalf("%s: %v loses %s", method, slip, place.Piece)
				}
			}
			p = p.After(p.Moves[:1])
		}
	}
}

func coloursAt(state cube.State, positions []int) (colours []cube.Face) {
	for _, at := range positions {
		colours = append(colours, state.At(at))
	}
	slices.Sort(colours)
	return colours
}

func TestAPlanLeadsToAnyGoalWhateverIsDone(t *testing.T) {
	rng := rand.New(rand.NewPCG(6, 6))
	for round := range 4 {
		size, style := 2+round%2, []solve.Style{solve.Normal, solve.TwoHand}[round/2]
		options := solve.Options{To: cube.Random(size, rng), Style: style}
		p, err := plan.Search(t.Context(), plan.Request{From: cube.Solved(size), Options: options, Contrast: fullContrast()})
		if p = p.After(parse(t, "D y R'", size)).After(parse(t, "R y' D'", size)); err != nil || !grip.Same(p.From.Apply(p.Moves...), options.To) {
			t.Errorf("size %d, %s: %v does not lead there: %v", size, style, p.Moves, err)
		}
	}
}
