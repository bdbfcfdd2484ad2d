package web

import (
	"context"
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/api/reply"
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
	s := newSite(t)
	solved, empty := cube.Solved(3).Spell(scheme), strings.Repeat("?", 54)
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
		got := ask[checkReply](s, "POST", "check", checkRequest{Colors: test.colors})
		if got.Solvable || !slices.ContainsFunc(got.Faults, func(fault reply.Reason) bool {
			return fault.Code == test.code && strings.Contains(fault.Message, test.words) &&
				slices.Equal(slices.Sorted(slices.Values(fault.Stickers)), test.stickers)
		}) {
			t.Errorf("want %s at %v, got %+v", test.code, test.stickers, got)
		}
	}
}

func TestPartOfARealCubeHasNoFaults(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		state := cube.Random(rapid.IntRange(2, 4).Draw(t, "size"), rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0)))
		colors := []byte(state.Spell(string(rapid.Permutation([]byte(scheme)).Draw(t, "scheme"))))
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
	f.Add(cube.Solved(4).Spell(scheme))
	f.Fuzz(func(t *testing.T, colors string) {
		painted, err := newDraft(colors)
		if _, whole := stateOf(colors); whole == nil && (err != nil || len(painted.faults()) > 0) {
			t.Errorf("%s can be solved, but has faults", colors)
		} else if err == nil {
			painted.faults()
		}
	})
}

func TestBadInputIsRefusedWithItsCause(t *testing.T) {
	s := newSite(t)
	turned := after(t, 3, "R").Spell(scheme)
	for _, test := range [][3]string{
		{"check", `{`, "request"},
		{"check", `{"colors":"WWW"}`, "length"},
		{"check", `{"colors":"<b>"}`, "letter"},
		{"check", `{"size":3,"moves":"R Q"}`, "notation"},
		{"solve", `{"colors":"` + repainted(turned, map[int]byte{0: '?'}) + `"}`, "letter"},
		{"solve", `{"colors":"` + turned + `","method":"magic"}`, "usage"},
		{"solve", `{"colors":"` + turned + `","method":"beginner","first":"Q"}`, "usage"},
		{"scramble", `{"size":5}`, "request"},
		{"scramble", `{"step":"none"}`, "request"},
		{"cstimer", `shopping list`, "times"},
	} {
		s.request("POST", "/api/v1/"+test[0], test[1]).refuses(t, http.StatusBadRequest, test[2])
	}
}

func TestSolveKeepsAKnownSolutionOnlyIfItWorks(t *testing.T) {
	s := newSite(t)
	const longWay = "U' R' F2 F2"
	s.solver = func(context.Context, cube.State, solve.Options) (solve.Solution, error) {
		moves, err := cube.ParseMoves(longWay, 3)
		return solve.Solution{Moves: moves}, err
	}
	colors := after(t, 3, "R U").Spell(scheme)
	for known, want := range map[string]string{"F y L' U' F'": "U' R'", "F": longWay} {
		if got := ask[reply.Solution](s, "POST", "solve", solveRequest{Colors: colors, Known: known}); got.Solution != want {
			t.Errorf("knowing %s gives %s, want %s", known, got.Solution, want)
		}
	}
}

func TestCatalogShowsTheGoalOfEachStep(t *testing.T) {
	got := ask[catalogReply](newSite(t), "GET", "catalog", "")
	for k, shown := range []int{14, 26, 34, 38, 42} {
		if goal := got.Steps[k].Goal; 54-strings.Count(goal, "?") != shown {
			t.Errorf("the goal of %s is %s, want %d stickers", got.Steps[k].Key, goal, shown)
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

func TestTimesFollowTheRulesAndSurviveExport(t *testing.T) {
	s := newSite(t)
	for id, body := range map[string]string{
		"a": `{"size":3,"date":1,"ms":10009}`,
		"b": `{"size":3,"date":2,"ms":9000,"inspection_ms":15000}`,
		"c": `{"size":3,"date":3,"ms":5000,"inspection_ms":17000}`,
		"d": `{"size":3,"date":4,"ms":8000}`,
		"e": `{"size":3,"date":5,"ms":13000}`,
		"f": `{"size":2,"date":6,"ms":3000}`,
		"g": `{"size":3,"date":7,"ms":1000}`,
	} {
		ask[struct{}](s, "PUT", "times/"+id, body)
	}
	ask[struct{}](s, "PATCH", "times/e", `{"penalty":"+2"}`)
	ask[struct{}](s, "DELETE", "times/g", "")
	s.request("PATCH", "/api/v1/times/g", `{}`).refuses(t, http.StatusNotFound, "not_found")

	other := newSite(t)
	if got := ask[importReply](other, "POST", "cstimer", s.request("GET", "/api/v1/cstimer", "").body); got.Added != 6 {
		t.Errorf("importing the export gives %+v", got)
	}
	if got := ask[importReply](other, "POST", "cstimer", s.request("GET", "/api/v1/cstimer?format=csv", "").body); got.Known != 5 {
		t.Errorf("importing the same as CSV gives %+v", got)
	}
	if got, want := ask[timesReply](other, "GET", "times?size=3", "").Best, (standing{"8.00", "12.00", ""}); got != want {
		t.Errorf("the best are %+v, want %+v", got, want)
	}
}
