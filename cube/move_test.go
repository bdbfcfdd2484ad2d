package cube_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/testenv"
)

func randomMoves(t testing.TB, rng *rand.Rand, size, count int) cube.Moves {
	t.Helper()
	names := strings.Fields(map[int]string{
		2: "U R F D L B x y z",
		3: "U R F D L B x y z Uw Rw Fw Dw Lw Bw M E S",
		4: "U R F D L B x y z Uw Rw Fw Dw Lw Bw 2R 2U 2B 3Rw 3Fw M E S",
	}[size])
	var text strings.Builder
	for range count {
		text.WriteString(names[rng.IntN(len(names))] + []string{" ", "2 ", "' "}[rng.IntN(3)])
	}
	return testenv.Moves(t, text.String(), size)
}

func refusal(t testing.TB, err error) *cube.Error {
	t.Helper()
	var fault *cube.Error
	if !errors.As(err, &fault) {
		t.Fatalf("got %v, want a refusal", err)
	}
	return fault
}

func TestTurnsMoveTheRightStickers(t *testing.T) {
	for text, want := range map[string]string{
		"R": "UUFUUFUUF RRRRRRRRR FFDFFDFFD DDBDDBDDB LLLLLLLLL UBBUBBUBB",
		"U": "UUUUUUUUU BBBRRRRRR RRRFFFFFF DDDDDDDDD FFFLLLLLL LLLBBBBBB",
		"F": "UUUUUULLL URRURRURR FFFFFFFFF RRRDDDDDD LLDLLDLLD BBBBBBBBB",
		"M": "UBUUBUUBU RRRRRRRRR FUFFUFFUF DFDDFDDFD LLLLLLLLL BDBBDBBDB",
		"x": "FFFFFFFFF RRRRRRRRR DDDDDDDDD BBBBBBBBB LLLLLLLLL UUUUUUUUU",
	} {
		if got := cube.Solved(3).Apply(testenv.Moves(t, text, 3)...).String(); got != strings.ReplaceAll(want, " ", "") {
			t.Errorf("%s gives %s, want %s", text, got, want)
		}
	}
}

func TestEquivalentMoves(t *testing.T) {
	for _, c := range []struct {
		size int
		a, b string
	}{
		{3, "x", "R M' L'"}, {3, "y", "U E' D'"}, {3, "z", "F S B'"}, {3, "Rw", "L x"},
		{3, "(R U)105", ""}, {2, "R L'", "x"}, {4, "Rw", "R 2R"}, {4, "3Rw", "L x"}, {4, "M", "2L 2R'"}, {4, "2-3Rw", "M'"},
	} {
		start := cube.Random(c.size, rand.New(rand.NewPCG(1, 2)))
		if start.Apply(testenv.Moves(t, c.a, c.size)...) != start.Apply(testenv.Moves(t, c.b, c.size)...) {
			t.Errorf("on size %d, %q differs from %q", c.size, c.a, c.b)
		}
	}
}

func TestMoveProperties(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	for round := range 600 {
		size := 2 + round%3
		start, ms := cube.Random(size, rng), randomMoves(t, rng, size, 1+rng.IntN(25))
		end := start.Apply(ms...)
		if end.Apply(ms.Inverse()...) != start {
			t.Fatalf("%v is not undone by its inverse", ms)
		}
		if short := ms.Simplified(); start.Apply(short...) != end || short.Length() > ms.Length() {
			t.Fatalf("%v simplifies to %v", ms, short)
		}
		if again := testenv.Moves(t, ms.String(), size); !slices.Equal(again, ms) {
			t.Fatalf("%v reads back as %v", ms, again)
		}
		rotation := cube.Rotation(cube.Face(rng.IntN(6)), 1+rng.IntN(3))
		if start.Apply(rotation, ms[0]) != start.Apply(ms[0].Before(rotation), rotation) {
			t.Fatalf("%v before %v is not %v", ms[0], rotation, ms[0].Before(rotation))
		}
		if err := end.Check(); err != nil {
			t.Fatalf("%v after %v: %v", start, ms, err)
		}
	}
}

func TestLengthAndSimplified(t *testing.T) {
	if got := testenv.Moves(t, "R U2 Rw' M x y2", 3).Length(); got != 5 {
		t.Errorf("length %d, want 5", got)
	}
	if got := testenv.Moves(t, "R L R U U' R2 F", 3).Simplified().String(); got != "L F" {
		t.Errorf("simplified to %q, want L F", got)
	}
}
