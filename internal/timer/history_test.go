package timer

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
)

var threes = Session{Size: 3}

func newHistory(t *testing.T) History {
	return History{File(filepath.Join(t.TempDir(), "data", "times.json"))}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func stored(t *testing.T, history History) []Solve {
	t.Helper()
	solves, err := history.Solves()
	must(t, err)
	return solves
}

func TestHistoryAddsAmendsAndDeletes(t *testing.T) {
	history := newHistory(t)
	late := Solve{ID: "late", Session: threes, MS: 9000, Date: 20, Penalty: DNF}
	early := Solve{ID: "early", Session: threes, MS: 8000, Date: 10}
	for _, solve := range []Solve{late, early, late, {ID: "gone", Session: threes}} {
		must(t, history.Add(solve))
	}
	must(t, history.Delete("gone"))
	late.Comment = "popped"
	must(t, history.Amend("late", Amendment{Comment: &late.Comment}))
	if history.Amend("gone", Amendment{}) == nil || history.Amend("early", Amendment{Penalty: new(Penalty("+9"))}) == nil {
		t.Error("a bad amendment was taken")
	}
	if got := stored(t, history); !slices.Equal(got, []Solve{early, late}) {
		t.Errorf("the history holds %+v", got)
	}
}

func TestWritersAtOnceLoseNothingAndReadersSeeWholeFiles(t *testing.T) {
	const writers, each = 4, 8
	history := newHistory(t)
	var group sync.WaitGroup
	for writer := range writers {
		group.Go(func() {
			for k := range each {
				if err := history.Add(Solve{ID: fmt.Sprint(writer, k), Session: threes}); err != nil {
					t.Error(err)
				}
				if solves, err := history.Solves(); err != nil || len(solves) <= k {
					t.Errorf("read %d solves after adding %d: %v", len(solves), k+1, err)
				}
			}
		})
	}
	group.Wait()
	if got := len(stored(t, history)); got != writers*each {
		t.Errorf("%d solves are left of %d", got, writers*each)
	}
}

// A file that is replaced, and never written in place, survives a kill at any moment.
func TestTheOldFileIsNeverTouched(t *testing.T) {
	history := newHistory(t)
	must(t, history.Add(Solve{ID: "a", Session: threes}))
	old := History{File(history.Storage.String() + ".link")}
	must(t, os.Link(history.Storage.String(), old.Storage.String()))
	must(t, history.Add(Solve{ID: "b", Session: threes}))
	if before, after := len(stored(t, old)), len(stored(t, history)); before != 1 || after != 2 {
		t.Errorf("the old file has %d solves and the new %d", before, after)
	}
}

func TestAFileNotUnderstoodIsLeftAlone(t *testing.T) {
	for text, cause := range map[string]string{
		`{"version":1,"solves":[{"id":"a","si`:          "damaged",
		`{"version":1,"solves":[{"id":"a","size":7}]}`:  "size 7",
		`{"version":1,"solves":[]}{"version":1}`:        "follows",
		`{"solves":[]}`:                                 "no version",
		`{"version":2,"solves":{"in another":"shape"}}`: "newer",
	} {
		history := History{File(filepath.Join(t.TempDir(), "times.json"))}
		must(t, os.WriteFile(history.Storage.String(), []byte(text), 0o600))
		err := history.Add(Solve{ID: "new", Session: threes})
		if after, _ := os.ReadFile(history.Storage.String()); err == nil || !strings.Contains(err.Error(), cause) || string(after) != text {
			t.Errorf("%s: error %v, and the file became %s", text, err, after)
		}
	}
}

func TestMergeSkipsWhatIsThereButKeepsTwins(t *testing.T) {
	history := newHistory(t)
	twin := Solve{Session: threes, MS: 9990}
	for _, want := range []int{2, 0} {
		if added, err := history.Merge(Imported{Solves: []Solve{twin, twin}}); err != nil || added != want {
			t.Errorf("added %d (%v), want %d", added, err, want)
		}
	}
}

func FuzzHistory(f *testing.F) {
	f.Add([]byte(`{"version":1,"solves":[{"id":"a","size":3,"ms":9000,"penalty":"+2","comment":"x","date":5}]}`))
	f.Fuzz(func(t *testing.T, text []byte) {
		solves, err := History{}.parse(text)
		if err != nil {
			return
		}
		if _, best := Standings(solves); len(solves) > 0 && best.Single < 0 {
			t.Errorf("the best of %+v is %d", solves, best.Single)
		}
	})
}
