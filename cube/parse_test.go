package cube_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/testenv"
)

func TestAnyLettersInAnyGripReadAsTheSameCube(t *testing.T) {
	rng := rand.New(rand.NewPCG(9, 10))
	for round := range 150 {
		size := 2 + round%3
		held := cube.Random(size, rng).Apply(randomMoves(t, rng, size, 6)...)
		for _, scheme := range []string{"WRGYOB", "wrgboy", "012345", "DFRUBL"} {
			text := held.Spell(scheme)
			typed := "\ufeff " + text[:size*size] + ",\r\n" + strings.ToLower(text[size*size:]) + " "
			reading, err := cube.Read(typed)
			if err != nil {
				t.Fatalf("%q: %v", typed, err)
			}
			if reading.Reordered || reading.State.Relabelled() != held.Relabelled() || reading.State.Spell(reading.Scheme) != strings.ToUpper(text) {
				t.Fatalf("%q reads as %+v", typed, reading)
			}
		}
	}
}

func TestNetOrderIsReadWithANote(t *testing.T) {
	state := cube.Random(3, rand.New(rand.NewPCG(11, 12)))
	var text string
	for _, face := range []cube.Face{cube.U, cube.L, cube.F, cube.R, cube.B, cube.D} {
		text += state.String()[9*face : 9*face+9]
	}
	if reading, err := cube.Read(text); err != nil || !reading.Reordered || reading.State != state {
		t.Errorf("got %+v, %v; want %v, reordered", reading, err, state)
	}
}

func TestRelabelledSolvesWithoutRotation(t *testing.T) {
	for size := 2; size <= 4; size++ {
		held := cube.Solved(size).Apply(testenv.Moves(t, "x y2", size)...)
		if !held.IsSolved() || held.Relabelled() != cube.Solved(size) {
			t.Errorf("%v relabels to %v", held, held.Relabelled())
		}
	}
}

func FuzzRead(f *testing.F) {
	for size := 2; size <= 4; size++ {
		f.Add(cube.Random(size, rand.New(rand.NewPCG(1, 1))).String())
	}
	f.Add(strings.Repeat("é", 54))
	f.Fuzz(func(t *testing.T, text string) {
		state, err := cube.Parse(text)
		if err != nil {
			_ = refusal(t, err)
			return
		}
		if again, err := cube.Parse(state.String()); err != nil || again != state {
			t.Fatalf("%v reads back as %v, %v", state, again, err)
		}
	})
}
