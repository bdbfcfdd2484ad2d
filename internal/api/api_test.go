package api

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/api/reply"
	"github.com/cubecoach/cubecoach/internal/testenv"
	"github.com/cubecoach/cubecoach/solve"
)

func repainted(colors string, changes map[int]byte) string {
	letters := []byte(colors)
	for sticker, letter := range changes {
		letters[sticker] = letter
	}
	return string(letters)
}

func TestCheckExplainsEachFault(t *testing.T) {
	solved, empty := cube.Solved(3).Spell(Scheme), strings.Repeat("?", 54)
	for _, test := range []struct {
		code, colors, words string
		stickers            []int
	}{
		{"centers", repainted(empty, map[int]byte{4: 'W', 13: 'W'}), "2 centre stickers are white", []int{4, 13}},
		{"impossible_piece", repainted(empty, map[int]byte{8: 'R', 9: 'R'}), "red on two sides", []int{8, 9, 20}},
		{"impossible_piece", repainted(empty, map[int]byte{4: 'W', 31: 'B', 7: 'W', 19: 'B'}), "both white and blue", []int{7, 19}},
		{"duplicate_piece", repainted(empty, map[int]byte{7: 'W', 19: 'G', 5: 'G', 10: 'W'}), "2 white-green edges", []int{5, 7, 10, 19}},
		{"count", repainted(solved, map[int]byte{19: 'W'}), "10 stickers are white", []int{7, 19}},
		{"twisted_corner", repainted(solved, map[int]byte{8: 'G', 9: 'W', 20: 'R'}), "twisted", []int{8, 9, 20}},
	} {
		got, err := Check(CheckRequest{Colors: test.colors})
		if err != nil || got.Solvable || !slices.ContainsFunc(got.Faults, func(fault reply.Reason) bool {
			return fault.Code == test.code && strings.Contains(fault.Message, test.words) &&
				slices.Equal(slices.Sorted(slices.Values(fault.Stickers)), test.stickers)
		}) {
			t.Errorf("want %s at %v, got %+v, %v", test.code, test.stickers, got, err)
		}
	}
}

func TestWhatIsOutlinedWouldMendAScrambledCube(t *testing.T) {
	// cycled gives each sticker the colour of the next, going round.
	cycled := func(colors string, stickers ...int) string {
		changes := map[int]byte{}
		for k, sticker := range stickers {
			changes[sticker] = colors[stickers[(k+1)%len(stickers)]]
		}
		return repainted(colors, changes)
	}
	swapped := func(colors string, s ...int) string { return cycled(cycled(colors, s[0], s[2]), s[1], s[3]) }
	sound := cube.Random(3, rand.New(rand.NewPCG(1, 1))).Spell(Scheme)
	for broken, mend := range map[string]func(string, ...int) string{
		cycled(sound, 29, 26, 15): cycled, cycled(sound, 28, 25): cycled, swapped(sound, 28, 25, 32, 16): swapped,
	} {
		got, err := Check(CheckRequest{Colors: broken})
		if err != nil || len(got.Faults) != 1 || !strings.HasPrefix(got.Faults[0].Message, "check the painting first") {
			t.Fatalf("%s gives %+v, %v", broken, got, err)
		}
		once := mend(broken, got.Faults[0].Stickers...)
		_, afterOnce := StateOf(once)
		if _, afterTwice := StateOf(mend(once, got.Faults[0].Stickers...)); afterOnce != nil && afterTwice != nil { // a corner turns two ways
			t.Errorf("%+v does not mend %s", got.Faults[0], broken)
		}
	}
}

func TestRoutesAreFoundByMethodAndPath(t *testing.T) {
	routes := Service{}.Routes()
	if route, id, err := routes.Find("DELETE", "times/a%2Fb"); err != nil || route.Method != "DELETE" || id != "a/b" {
		t.Errorf("got %s %s with the id %q, %v", route.Method, route.Path, id, err)
	}
	for _, path := range []string{"check", "catalog/more", ""} {
		if _, _, err := routes.Find("GET", path); err == nil || reply.Refuse(err).Error.Code != "not_found" {
			t.Errorf("GET %s gives %v", path, err)
		}
	}
}

func TestEveryMethodOfferedSolvesItsSizes(t *testing.T) {
	for _, method := range Methods() {
		for _, size := range method.Sizes {
			if size == 4 || method.Key == solve.FMC {
				continue // each takes seconds, and the browser tests ask for a 4x4
			}
			state := testenv.Scrambled(t, "R U", size)
			got, err := Solve(t.Context(), SolveRequest{Colors: state.Spell(Scheme), Method: method.Key}, solve.Options{})
			if err != nil || !state.Apply(testenv.Moves(t, got.Solution, size)...).IsSolved() {
				t.Errorf("%s gives %q for size %d, %v", method.Key, got.Solution, size, err)
			}
		}
	}
}

func TestPartOfARealCubeHasNoFaults(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		state := cube.Random(rapid.IntRange(2, 4).Draw(t, "size"), rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0)))
		colors := []byte(state.Spell(string(rapid.Permutation([]byte(Scheme)).Draw(t, "scheme"))))
		for _, sticker := range rapid.SliceOf(rapid.IntRange(0, len(colors)-1)).Draw(t, "blank") {
			colors[sticker] = blank
		}
		if painted, err := newDraft(string(colors)); err != nil || len(painted.faults()) > 0 {
			t.Fatalf("%s: %v %v", colors, err, painted.faults())
		}
	})
}

func FuzzDraft(f *testing.F) {
	f.Add(strings.Repeat("W?R", 18))
	f.Add(cube.Solved(4).Spell(Scheme))
	f.Fuzz(func(t *testing.T, colors string) {
		painted, err := newDraft(colors)
		if _, whole := StateOf(colors); whole == nil && (err != nil || len(painted.faults()) > 0) {
			t.Errorf("%s can be solved, but has faults", colors)
		} else if err == nil {
			painted.faults()
		}
	})
}

func TestAKnownSolutionIsKeptOnlyIfItWorks(t *testing.T) {
	const longWay = "U' R' F2 F2"
	state, found := testenv.Scrambled(t, "R U", 3), solve.Solution{Moves: testenv.Moves(t, longWay, 3)}
	for known, want := range map[string]string{"F y L' U' F'": "U' R'", "F": longWay} {
		if got := preferKnown(state, testenv.Moves(t, known, 3), found).Moves.String(); got != want {
			t.Errorf("knowing %s gives %s, want %s", known, got, want)
		}
	}
}

func TestCatalogShowsTheGoalOfEachStep(t *testing.T) {
	got := Catalog()
	for k, shown := range []int{14, 26, 34, 38, 42} {
		if goal := got.Courses[0].Steps[k].Goal; 54-strings.Count(goal, "?") != shown {
			t.Errorf("the goal of %s is %s, want %d stickers", got.Courses[0].Steps[k].Key, goal, shown)
		}
	}
	for _, a := range got.Algorithms {
		for move := range strings.FieldsSeq(a.Moves) {
			if words := got.Words[move]; words == "" || strings.Contains(words, "camera") {
				t.Errorf("%s is described as %q", move, words)
			}
		}
	}
}
