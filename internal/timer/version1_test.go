package timer

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
)

func TestVersion1HistoryOpensWholeAndIsRewrittenAsVersion2(t *testing.T) {
	want := []Session{
		{Heading{ID: "session1", Name: "2x2", Puzzle: "2x2", Type: "222so"}, []Solve{{ID: "c3", MS: 3000}}},
		{Heading{ID: "session2", Name: "OH", Puzzle: "3x3", Type: "333"}, []Solve{
			{ID: "a1", MS: 12345, Penalty: PlusTwo, Scramble: "R U2 F'", Comment: "très <bien>; =1", Date: 1706724245},
			{ID: "b2", MS: 62500, Penalty: DNF, Scramble: "F2", Date: 1706724300},
		}},
	}
	released, err := os.ReadFile("testdata/v1-times.json")
	must(t, err)
	history := History{File(filepath.Join(t.TempDir(), "times.json"))}
	must(t, os.WriteFile(history.Storage.String(), released, 0o600))
	for _, version := range []string{`"version": 1`, `"version":2`} {
		if text, _ := history.Storage.Read(); !strings.Contains(string(text), version) {
			t.Errorf("%s lacks %s", text, version)
		}
		if got := stored(t, history); !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v", version, got)
		}
		must(t, history.Delete("no such solve"))
	}
	must(t, history.Add(Ref{Size: 2}, Solve{ID: "new", MS: 4000, Date: 1}, 0))
	expect(t, history, "2x2: 3.00 4.00 | OH: 14.34(très <bien>; =1) DNF")
}
