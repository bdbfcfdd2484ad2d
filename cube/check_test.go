package cube_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/geometry"
	"github.com/cubecoach/cubecoach/internal/testenv"
)

// cycled moves the sticker at each position of a cycle to the next position.
func cycled(text string, cycles ...[]int) string {
	letters := []byte(text)
	for _, cycle := range cycles {
		for i, from := range cycle {
			letters[cycle[(i+1)%len(cycle)]] = text[from]
		}
	}
	return string(letters)
}

func TestEachFaultIsNamedOnAnyCube(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 6))
	for round := range 150 {
		size := 2 + round%3
		layout := geometry.Of(size)
		text := cube.Random(size, rng).Apply(randomMoves(t, rng, size, 5)...).Spell("WRGYOB")
		corner := layout.Corners[rng.IntN(8)]
		broken := map[string]string{
			"twisted_corner": cycled(text, corner[:]),
			"mirrored_piece": cycled(text, corner[:2]),
			"length":         text[1:],
			"letter":         "?" + text[1:],
		}
		if size > 2 {
			broken["flipped_edge"] = cycled(text, layout.Edges[rng.IntN(len(layout.Edges))][:])
		}
		if size == 3 {
			a, b := layout.Edges[0], layout.Edges[1+rng.IntN(11)]
			broken["swapped_pieces"] = cycled(text, []int{a[0], b[0]}, []int{a[1], b[1]})
		}
		for code, text := range broken {
			_, err := cube.Parse(text)
			fault := refusal(t, err)
			if fault.Code != code {
				t.Fatalf("%s: got %s (%s), want %s", text, fault.Code, fault.Message, code)
			}
			if want := slices.Sorted(slices.Values(corner[:])); code == "mirrored_piece" && !slices.Equal(fault.Stickers, want) {
				t.Fatalf("%s: blames %v, want %v", text, fault.Stickers, want)
			}
		}
	}
}

func TestFaultsPointAtStickers(t *testing.T) {
	solved := cube.Solved(3).String()
	for _, c := range []struct {
		text, code, says string
		stickers         []int
	}{
		{cycled(solved, []int{8, 9, 20}), "twisted_corner", "turn anticlockwise", []int{8, 9, 20}},
		{cycled(solved, []int{20, 9, 8}), "twisted_corner", "turn clockwise", []int{8, 9, 20}},
		{cycled(solved, []int{5, 10}), "flipped_edge", "other way round", []int{5, 10}},
		{cycled(solved, []int{10, 19}), "swapped_pieces", "swap them", []int{5, 7, 10, 19}},
		{cycled(solved, []int{10, 21}), "impossible_piece", "front-left edge", []int{21, 41}},
		{cycled(solved, []int{10, 25}), "duplicate_piece", "top-right edge and the top-front edge", []int{5, 7, 10, 19}},
		{cycled(solved, []int{4, 9}), "centers", "same centre", []int{4, 13}},
		{"D" + solved[1:], "count", "8 of U", nil},
		{strings.Repeat("U", 150), "length", "5x5", nil},
		{strings.Repeat("W", 54), "count", "a missing colour", nil},
	} {
		_, err := cube.Parse(c.text)
		fault := refusal(t, err)
		if fault.Code != c.code || !strings.Contains(fault.Message, c.says) || c.stickers != nil && !slices.Equal(fault.Stickers, c.stickers) {
			t.Errorf("%s: got %+v, want %s, %q, %v", c.text, *fault, c.code, c.says, c.stickers)
		}
	}
}

func TestBothParitiesOfA4x4AreLegal(t *testing.T) {
	edges := geometry.Of(4).Edges
	swap := func(a, b int) [][]int { return [][]int{{edges[a][0], edges[b][0]}, {edges[a][1], edges[b][1]}} }
	for _, cycles := range [][][]int{swap(0, 1), append(swap(0, 2), swap(1, 3)...)} {
		if _, err := cube.Parse(cycled(cube.Solved(4).String(), cycles...)); err != nil {
			t.Error(err)
		}
	}
}

func TestReferenceStates(t *testing.T) {
	for _, name := range []string{"random-2x2.txt", "random-3x3.txt", "random-4x4.txt", "hard-3x3.txt"} {
		for _, text := range testenv.States(t, name) {
			if state, err := cube.Parse(text); err != nil || state.String() != text {
				t.Fatalf("%s reads as %v, %v", text, state, err)
			}
		}
	}
	for _, text := range testenv.States(t, "impossible-3x3.txt") {
		if _, err := cube.Parse(text); err == nil {
			t.Errorf("%s was accepted", text)
		}
	}
}

func TestRandomCubesAreUniform(t *testing.T) {
	const draws = 6000
	rng := rand.New(rand.NewPCG(7, 8))
	for _, size := range []int{3, 4} {
		counts := make([][6]float64, 6*size*size)
		for range draws {
			state := cube.Random(size, rng)
			for i := range counts {
				counts[i][state.At(i)]++
			}
		}
		layout := geometry.Of(size)
		fixed := map[int][]int{3: layout.Centres, 4: layout.Corners[6][:]}[size]
		for i, byColour := range counts {
			if slices.Contains(fixed, i) {
				continue
			}
			// With one corner held still, the other corner stickers of a 4x4 come 3 or 4 in 21.
			if spread := slices.Max(byColour[:]) - slices.Min(byColour[:]); spread > draws/21*float64(size-3)+8*math.Sqrt(draws/6) {
				t.Errorf("size %d, sticker %d: colours came %v times", size, i, byColour)
			}
		}
	}
}
