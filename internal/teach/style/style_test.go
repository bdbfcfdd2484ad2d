package style_test

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/model/grip"
	"github.com/cubecoach/cubecoach/internal/teach/style"
	"github.com/cubecoach/cubecoach/internal/testenv"
)

func randomParts(t *testing.T, rng *rand.Rand, size int) []cube.Moves {
	names := strings.Fields("U R F D L B x y z" + map[int]string{3: " Rw Dw Bw M E S", 4: " Rw Dw Bw 2L 3Fw"}[size])
	parts := make([]cube.Moves, 3)
	for i := range parts {
		for range rng.IntN(12) {
			parts[i] = append(parts[i], testenv.Moves(t, names[rng.IntN(len(names))]+[]string{"", "'", "2"}[rng.IntN(3)], size)...)
		}
	}
	return parts
}

func TestRewritesAreTheSameSolveInTheStylesMoves(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for hands, forbidden := range map[style.Hands]*regexp.Regexp{
		style.One: regexp.MustCompile(`[FDLBMES]`),
		style.Two: regexp.MustCompile(`B`),
	} {
		for i := range 90 {
			size := 2 + i%3
			parts := randomParts(t, rng, size)
			original := cube.Random(size, rng)
			rewritten := original
			for k, moves := range hands.Rewrite(parts, size) {
				original, rewritten = original.Apply(parts[k]...), rewritten.Apply(moves...)
				if !grip.Same(original, rewritten) || moves.Length() != parts[k].Length() || forbidden.MatchString(moves.String()) {
					t.Fatalf("%dx%[1]d, part %d of %v became %v", size, k, parts, moves)
				}
			}
		}
	}
}

func TestRewrite(t *testing.T) {
	for _, test := range []struct {
		hands       style.Hands
		size        int
		moves, want string
	}{
		{style.One, 3, "R U R' U'", "R U R' U'"},
		{style.One, 3, "L F", "Rw U"},
		{style.One, 2, "R U L F", "R U R U"},
		{style.Two, 3, "R' L F", "M' U"},
	} {
		got := slices.Concat(test.hands.Rewrite([]cube.Moves{testenv.Moves(t, test.moves, test.size)}, test.size)...)
		if got.String() != test.want {
			t.Errorf("%s became %v, want %s", test.moves, got, test.want)
		}
	}
}
