package timer

import (
	"os"
	"slices"
	"testing"
	"time"
)

// version1 is what the first release was given when it wrote the files in testdata.
var version1 = []Solve{
	{ID: "c3", Session: Session{Size: 2}, MS: 3000},
	{ID: "a1", Session: Session{3, "OH"}, MS: 12345, Penalty: PlusTwo, Scramble: "R U2 F'", Comment: "très <bien>; =1", Date: 1706724245},
	{ID: "b2", Session: Session{3, "OH"}, MS: 62500, Penalty: DNF, Scramble: "F2", Date: 1706724300},
}

func TestVersion1HistoryOpensWhole(t *testing.T) {
	if got := stored(t, History{File("testdata/v1-times.json")}); !slices.Equal(got, version1) {
		t.Errorf("got %+v", got)
	}
}

func TestVersion1ExportsImport(t *testing.T) {
	inJSON := slices.Clone(version1)
	for i := range inJSON {
		inJSON[i].ID = ""
	}
	inCSV := slices.Clone(inJSON[1:])
	inCSV[0].MS = 12340 // a CSV keeps hundredths
	for name, want := range map[string][]Solve{"v1-export.json": inJSON, "v1-export.csv": inCSV} {
		file, err := os.ReadFile("testdata/" + name)
		must(t, err)
		if got, err := Import(file, Session{3, "OH"}, time.UTC); err != nil || !slices.Equal(got.Solves, want) {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
}
