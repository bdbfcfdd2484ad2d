package timer

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
)

var threes = Ref{Size: 3}

func newHistory(t *testing.T) History {
	return History{File(filepath.Join(t.TempDir(), "data", "times.json"))}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func stored(t *testing.T, history History) []Session {
	t.Helper()
	contents, err := history.Read()
	must(t, err)
	return contents.Sessions
}

// expect compares a history with an outline such as "OH: 9.00 DNF(pop) | 3x3:".
func expect(t *testing.T, history History, want string) {
	t.Helper()
	var sessions []string
	for _, session := range stored(t, history) {
		text := session.Name + ":"
		for _, solve := range session.Solves {
			if text += " " + solve.Result().String(); solve.Comment != "" {
				text += "(" + solve.Comment + ")"
			}
		}
		sessions = append(sessions, text)
	}
	if got := strings.Join(sessions, " | "); got != want {
		t.Errorf("the history is %q, want %q", got, want)
	}
}

func TestHistoryAddsAmendsAndDeletes(t *testing.T) {
	history := newHistory(t)
	late, early := Solve{ID: "late", MS: 9000, Date: 20}, Solve{ID: "early", MS: 8000, Date: 10}
	for _, solve := range []Solve{late, early, late, {ID: "gone"}} {
		must(t, history.Add(threes, solve, 0))
	}
	must(t, history.Delete("gone"))
	must(t, history.Amend("late", Amendment{Penalty: new(PlusTwo)}))
	must(t, history.Amend("late", Amendment{Comment: new("popped")}))
	must(t, history.Add(threes, late, 0))
	must(t, history.Add(threes, Solve{ID: "between", MS: 1000}, 2))
	if history.Amend("gone", Amendment{}) == nil || history.Amend("early", Amendment{Penalty: new(Penalty(-9))}) == nil {
		t.Error("a bad amendment was taken")
	}
	expect(t, history, "3x3: 8.00 1.00 11.00(popped)")
}

func TestSessionsAreMadeRenamedGatheredAndDeleted(t *testing.T) {
	history := newHistory(t)
	first, second := Ref{"a", 3, "evening"}, Ref{"b", 3, "evening"}
	must(t, errors.Join(history.AddSession(first), history.AddSession(second), history.AddSession(first)))
	for k, ref := range []Ref{first, second, first} {
		must(t, history.Add(ref, Solve{ID: fmt.Sprint(k), MS: int64(k+1) * 1000, Date: int64(k)}, 0))
	}
	expect(t, history, "evening: 1.00 3.00 | evening: 2.00")
	must(t, errors.Join(history.Rename("b", " OH "), history.Gather("b", []string{"0", "1"})))
	expect(t, history, "evening: 3.00 | OH: 1.00 2.00")

	must(t, history.DeleteSession("a"))
	expect(t, history, "OH: 1.00 2.00")
	if history.Rename("a", "x") == nil || history.Gather("a", []string{"0"}) == nil || history.Rename("b", " ") == nil {
		t.Error("a deleted session, or an empty name, was taken")
	}
	// A tab that has not heard of the deletion loses nothing.
	must(t, history.Add(first, Solve{ID: "late", MS: 4000}, 0))
	must(t, history.Undo("a"))
	expect(t, history, "evening: 3.00 | OH: 1.00 2.00 | evening: 4.00")
}

func TestWritersAtOnceLoseNothingAndReadersSeeWholeFiles(t *testing.T) {
	const writers, each = 4, 8
	history := newHistory(t)
	var group sync.WaitGroup
	for writer := range writers {
		group.Go(func() {
			for k := range each {
				if err := history.Add(threes, Solve{ID: fmt.Sprint(writer, k)}, 0); err != nil {
					t.Error(err)
				}
				if contents, err := history.Read(); err != nil || len(contents.Sessions[0].Solves) <= k {
					t.Errorf("read %+v after adding %d: %v", contents, k+1, err)
				}
			}
		})
	}
	group.Wait()
	if got := len(stored(t, history)[0].Solves); got != writers*each {
		t.Errorf("%d solves are left of %d", got, writers*each)
	}
}

// A file that is replaced, and never written in place, survives a kill at any moment.
func TestTheOldFileIsNeverTouched(t *testing.T) {
	history := newHistory(t)
	must(t, history.Add(threes, Solve{ID: "a"}, 0))
	old := History{File(history.Storage.String() + ".link")}
	must(t, os.Link(history.Storage.String(), old.Storage.String()))
	must(t, history.Add(threes, Solve{ID: "b"}, 0))
	if before, after := len(stored(t, old)[0].Solves), len(stored(t, history)[0].Solves); before != 1 || after != 2 {
		t.Errorf("the old file has %d solves and the new %d", before, after)
	}
}

func TestAFileNotUnderstoodIsLeftAlone(t *testing.T) {
	for text, cause := range map[string]string{
		`{"version":1,"solves":[{"id":"a","si`:          "damaged",
		`{"version":1,"solves":[{"id":"a","size":7}]}`:  "size 7",
		`{"version":1,"solves":[]}{"version":1}`:        "follows",
		`{"solves":[]}`:                                 "no version",
		`{"version":3,"solves":{"in another":"shape"}}`: "newer",
		`{"version":2,"solves":[{"id":"a","size":3}]}`:  "version",
		`{"version":2,"sessions":[{"name":"x"}]}`:       "no id",
	} {
		history := History{File(filepath.Join(t.TempDir(), "times.json"))}
		must(t, os.WriteFile(history.Storage.String(), []byte(text), 0o600))
		err := history.Add(threes, Solve{ID: "new"}, 0)
		if after, _ := os.ReadFile(history.Storage.String()); err == nil || !strings.Contains(err.Error(), cause) || string(after) != text {
			t.Errorf("%s: error %v, and the file became %s", text, err, after)
		}
	}
}

func FuzzHistory(f *testing.F) {
	f.Add([]byte(`{"version":1,"solves":[{"id":"a","size":3,"ms":9000,"penalty":"+2","comment":"x","date":5}]}`))
	f.Add([]byte(`{"version":2,"sessions":[{"id":"s","name":"OH","puzzle":"3x3","solves":[{"id":"a","ms":9000,"penalty":"+4"}]}]}`))
	f.Fuzz(func(t *testing.T, text []byte) {
		d, err := parse(text, File("fuzz"))
		if err != nil {
			return
		}
		written, err := json.Marshal(d)
		must(t, err)
		if again, err := parse(written, File("fuzz")); err != nil || len(again.Sessions) != len(d.Sessions) {
			t.Errorf("%s was written as %s: %v", text, written, err)
		}
	})
}
