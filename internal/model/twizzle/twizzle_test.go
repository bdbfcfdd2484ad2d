package twizzle_test

import (
	"math/rand/v2"
	"net/url"
	"strings"
	"testing"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/model/colored"
	"github.com/cubecoach/cubecoach/internal/model/grip"
	"github.com/cubecoach/cubecoach/internal/model/twizzle"
	"github.com/cubecoach/cubecoach/internal/testenv"
)

// opened does what Twizzle does with a link: it returns the cube first shown, and the moves played.
func opened(t *testing.T, link string) (colored.Cube, cube.Moves) {
	t.Helper()
	address, err := url.Parse(link)
	if err != nil {
		t.Fatal(err)
	}
	query := address.Query()
	size := map[string]int{"2x2x2": 2, "3x3x3": 3, "4x4x4": 4}[query.Get("puzzle")]
	shown := colored.Cube{State: testenv.Scrambled(t, query.Get("setup-alg"), size), Scheme: colored.Western}
	return shown, testenv.Moves(t, query.Get("alg"), size)
}

func TestLinkShowsTheSameColoursHoweverTheCubeIsHeldOrRotated(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for i := range 150 {
		size := 2 + i%3
		names := strings.Fields("U R F D L B x y z" + map[int]string{3: " Rw M E", 4: " Rw Uw 2F"}[size])
		var solution cube.Moves
		for range 12 {
			solution = append(solution, testenv.Moves(t, names[rng.IntN(len(names))], size)...)
		}
		c := colored.Cube{State: cube.Solved(size), Scheme: colored.Western}
		c = c.Apply(grip.Routes[rng.IntN(grip.Count)]...).Apply(solution.Inverse()...)
		if i%2 == 0 {
			c = c.Relabelled()
		}
		shown, played := opened(t, twizzle.Link(c, solution))
		if shown.String() != c.String() || played.String() != solution.String() {
			t.Fatalf("%v with %v is shown as %v with %v", c, solution, shown, played)
		}
	}
}

func TestAnotherSchemeKeepsItsWhiteStickers(t *testing.T) {
	solution := testenv.Moves(t, "z2 R U y F x", 3)
	c := colored.Cube{State: cube.Solved(3).Apply(solution.Inverse()...), Scheme: colored.Japanese}
	shown, _ := opened(t, twizzle.Link(c, solution))
	for i, letter := range c.String() {
		if (letter == 'W') != (shown.String()[i] == 'W') {
			t.Fatalf("%v is shown as %v", c, shown)
		}
	}
}
