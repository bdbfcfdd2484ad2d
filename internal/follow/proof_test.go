package follow

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/follow/track"
)

func TestWhichPlainFacesProveACubeSolved(t *testing.T) {
	for _, c := range []struct {
		size   int
		faces  string
		proved bool
	}{
		{3, "URF", false},  // a corner may be twisted
		{3, "URFD", false}, // an edge may be flipped
		{3, "RFLB", false}, // two edges may have swapped
		{3, "URFDL", true},
		{2, "URF", false},
		{2, "RFLB", true},
		{4, "RFLB", false},
		{4, "URFDL", true},
	} {
		var p proof
		for at := range 6 * c.size * c.size {
			if strings.Contains(c.faces, cube.Face(at/(c.size*c.size)).String()) {
				p.frames[at] = proofFrames
			}
		}
		if open := p.open(cube.Solved(c.size)); (len(open) == 0) != c.proved {
			t.Errorf("%s of a %dx%[2]d leave %v open", c.faces, c.size, open)
		}
	}
}

func TestNoMishapHidesFromAProof(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	var solved track.Colors
	var everywhere []track.Sticker
	for at := range uint8(54) {
		solved[at], everywhere = at/9, append(everywhere, track.Sticker{Position: at})
	}
	faulty, proofs := mishaps(3, solved, everywhere), 0
	for range 300 {
		var p proof
		for at := range 54 {
			if rng.Float64() < 0.85 {
				p.frames[at] = proofFrames
			}
		}
		if len(p.open(cube.Solved(3))) > 0 {
			continue
		}
		proofs++
		for _, colors := range faulty {
			if !slices.ContainsFunc(everywhere, func(s track.Sticker) bool {
				return p.frames[s.Position] > 0 && colors[s.Position] != solved[s.Position]
			}) {
				t.Fatalf("%v is proved by %v", colors[:54], p.frames[:54])
			}
		}
	}
	if proofs < 50 {
		t.Errorf("only %d of the views were proofs", proofs)
	}
}
