package plan_test

import (
	"math/rand/v2"
	"testing"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/coach/plan"
	"github.com/cubecoach/cubecoach/internal/model/grip"
	"github.com/cubecoach/cubecoach/solve"
)

func parse(t *testing.T, text string, size int) cube.Moves {
	t.Helper()
	moves, err := cube.ParseMoves(text, size)
	if err != nil {
		t.Fatal(err)
	}
	return moves
}

func planOf(t *testing.T, text string, size int) plan.Plan {
	t.Helper()
	moves := parse(t, text, size)
	return plan.Plan{From: cube.Solved(size).Apply(moves.Inverse()...), Moves: moves}
}

func TestAfter(t *testing.T) {
	for _, c := range []struct {
		size             int
		plan, made, want string
	}{
		{3, "R U B", "R", "U B"},
		{3, "R y U B", "R", "y U B"},
		{3, "R U B", "R'", "R2 U B"},
		{3, "R L U", "L", "R U"},
		{3, "R U B", "D", "D' R U B"},
		{3, "R U B", "y", "F U R"},
		{3, "R U B", "Lw", "F U"},
		{2, "R U B", "L", "B L"},
		{4, "Rw U", "y", "Bw L"},
	} {
		if got := planOf(t, c.plan, c.size).After(parse(t, c.made, c.size)).Moves.String(); got != c.want {
			t.Errorf("size %d: %s after %s is %q, want %q", c.size, c.plan, c.made, got, c.want)
		}
	}
}

func TestAPlanStillSolvesWhateverIsDone(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for round := range 120 {
		size := 2 + round%3
		anyMove := func() cube.Move {
			face, quarters := cube.Face(rng.IntN(6)), 1+rng.IntN(3)
			choices := cube.Moves{cube.Turn(face, quarters), cube.Rotation(face, quarters), cube.Wide(face, quarters)}
			return choices[rng.IntN(min(size, 3))]
		}
		var moves cube.Moves
		for range 12 {
			moves = append(moves, anyMove())
		}
		p := plan.Plan{From: cube.Solved(size).Apply(moves.Inverse()...), Moves: moves}
		if round%2 == 0 {
			p = plan.Lesson(p.From, solve.Solution{Moves: moves})
		}
		for range 10 {
			made := cube.Moves{anyMove()}
			if len(p.Moves) > 0 && rng.IntN(2) == 0 {
				made = p.Moves[:1]
			}
			want := p.From.Apply(made...)
			if p = p.After(made); p.From != want || !p.From.Apply(p.Moves...).IsSolved() {
				t.Fatalf("size %d: after %v the plan %v does not solve", size, made, p.Moves)
			}
		}
	}
}

func TestNextEndsOnAMoveThatTheCameraSees(t *testing.T) {
	contrast := fullContrast()
	for moves, want := range map[string]string{"R U": "R", "F U R": "F U", "F'": "F' y", "B": "B y"} {
		if got := planOf(t, moves, 3).Next(&contrast).String(); got != want {
			t.Errorf("%s begins with %q, want %q", moves, got, want)
		}
	}
}

func TestSearchKeepsTurnsInSight(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	contrast := fullContrast()
	turns, unseen := 0, 0
	const cubes = 5
	for range cubes {
		state := cube.Random(3, rng).Apply(grip.Routes[rng.IntN(grip.Count)]...)
		p, err := plan.Search(t.Context(), plan.Request{From: state, Contrast: contrast})
		if err != nil || !state.Apply(p.Moves...).IsSolved() {
			t.Fatalf("%v: %v, %v", state, p.Moves, err)
		}
		turns += p.Moves.Length()
		for len(p.Moves) > 0 {
			next := p.Next(&contrast)
			unseen += len(next) - 1
			p = p.After(next)
		}
	}
	if turns > 22*cubes || unseen > cubes {
		t.Errorf("%d cubes took %d turns, %d of them unseen", cubes, turns, unseen)
	}
}

func TestRevealingShowsWhereRivalsDiffer(t *testing.T) {
	contrast := fullContrast()
	state := cube.Random(3, rand.New(rand.NewPCG(3, 3)))
	rival := state.Apply(cube.Turn(cube.F, 1))
	rotation := contrast.Revealing(state, []cube.State{rival}, []float64{1})
	if contrast.Between(state, rival) != 0 || contrast.Between(state.Apply(rotation), rival.Apply(rotation)) < 2 {
		t.Errorf("%v does not reveal a turn of F", rotation)
	}
}

// fullContrast is for a cube whose colours are all plainly different.
func fullContrast() (c plan.Contrast) {
	for a := range c.Colors {
		for b := range c.Colors {
			if a != b {
				c.Colors[a][b] = 1
			}
		}
	}
	return c
}
