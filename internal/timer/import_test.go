package timer

import (
	"encoding/csv"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"
)

const sampleJSON = `{"session1":[[[0,12345],"R U","",1706724245],[[2000,9000,4000],"F2","lucky",1706724300,["R@1","333"]]],
"session2":"[[[-1,3000],\"U\",\"\"]]","session3":[[[0,5000],"R u","",1]],"session10":[[[4000,50000],"Rw","",7]],
"properties":{"sessionData":"{\"1\":{\"name\":1,\"opt\":{}},\"2\":{\"name\":\"2x2\",\"opt\":{\"scrType\":\"222so\"}},` +
	`\"3\":{\"name\":\"pyra\",\"opt\":{\"scrType\":\"pyrso\"}},\"10\":{\"name\":\"big\",\"scr\":\"444wca\"}}"}}`

const sampleCSV = `No.;Time;Comment;Scramble;Date;P.1
1;12.34;très bien;R U;2024-01-31 18:04:05;12.34
2;1:04.50+;;F2;2024-01-31 18:05:00;1:02.50
3;DNF(9.00);;U';2024-01-31 18:06:00;9.00
`

func TestImportJSON(t *testing.T) {
	got, err := Import([]byte(sampleJSON), threes, time.UTC)
	must(t, err)
	want := []Solve{
		{Session: Session{3, "1"}, MS: 12345, Scramble: "R U", Date: 1706724245},
		{Session: Session{3, "1"}, MS: 9000, Penalty: PlusTwo, Scramble: "F2", Comment: "lucky", Date: 1706724300},
		{Session: Session{Size: 2}, MS: 3000, Penalty: DNF, Scramble: "U"},
		{Session: Session{4, "big"}, MS: 52000, Penalty: PlusTwo, Scramble: "Rw", Date: 7},
	}
	if !slices.Equal(got.Solves, want) || got.OtherPuzzles != 1 {
		t.Errorf("got %+v", got)
	}
}

func TestImportCSVAsSpreadsheetsSaveIt(t *testing.T) {
	want := []Solve{
		{Session: threes, MS: 12340, Scramble: "R U", Comment: "très bien", Date: 1706724245},
		{Session: threes, MS: 62500, Penalty: PlusTwo, Scramble: "F2", Date: 1706724300},
		{Session: threes, MS: 9000, Penalty: DNF, Scramble: "U'", Date: 1706724360},
	}
	changed := func(from, to string) string { return strings.ReplaceAll(sampleCSV, from, to) }
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(changed(";", "\t"))
	for name, text := range map[string]string{
		"plain":          sampleCSV,
		"BOM and CRLF":   "\ufeff" + changed("\n", "\r\n"),
		"CR":             changed("\n", "\r"),
		"UTF-16, tabs":   utf16,
		"commas":         changed(";", ","),
		"spaces":         changed(";", " ; "),
		"decimal commas": changed(".", ","),
		"title, gaps":    "sep=;\nMy times\n\n" + changed("\n", "\n;;;;;\n"),
		"slashes":        changed("2024-01-31", "2024/1/31"),
	} {
		if got, err := Import([]byte(text), threes, time.UTC); err != nil || !slices.Equal(got.Solves, want) {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
}

func TestImportNamesTheCause(t *testing.T) {
	for _, test := range [][2]string{
		{"", "empty"},
		{strings.Replace(sampleCSV, "è", "\xe8", 1), "save it as CSV UTF-8"},
		{"shopping list", "neither"},
		{sampleJSON[:40], "cut off"},
		{`{"solves":[]}`, "no csTimer sessions"},
		{`{"session1":[[[0,-5],"R"]]}`, "solve 1 of session 1"},
		{strings.Replace(sampleCSV, "1:04.50+", "fast", 1), `line 3: "fast" is not a time`},
		{strings.ReplaceAll(sampleCSV, "2024-01-31", "01/02/2024"), `line 2: the date "01/02/2024 18:04:05" is unclear`},
	} {
		if _, err := Import([]byte(test[0]), threes, time.UTC); err == nil || !strings.Contains(err.Error(), test[1]) {
			t.Errorf("%.30q: got %v, want %q", test[0], err, test[1])
		}
	}
}

func TestExportsReadBackUnchanged(t *testing.T) {
	zone := time.FixedZone("east", 5*3600)
	solveOf := rapid.Custom(func(t *rapid.T) Solve {
		return Solve{
			Session:  Session{Size: 4},
			MS:       10 * rapid.Int64Range(0, 500_000).Draw(t, "hundredths"),
			Penalty:  rapid.SampledFrom([]Penalty{NoPenalty, PlusTwo, DNF}).Draw(t, "penalty"),
			Scramble: "Rw U2 F'",
			Comment:  strings.TrimSpace(rapid.StringMatching(`[a1é=+@'";,/ \t\n-]{0,8}`).Draw(t, "comment")),
			Date:     rapid.Int64Range(0, 2e9).Draw(t, "date"),
		}
	})
	rapid.Check(t, func(t *rapid.T) {
		solves := rapid.SliceOfN(solveOf, 0, 5).Draw(t, "solves")
		asJSON, _ := ExportJSON(solves)
		asCSV, _ := ExportCSV(solves, zone)
		if !strings.HasPrefix(string(asJSON), `{"session1"`) {
			t.Fatalf("csTimer would not append %s", asJSON)
		}
		for _, file := range [][]byte{asJSON, asCSV} {
			if got, err := Import(file, Session{Size: 4}, zone); err != nil || !slices.Equal(got.Solves, solves) {
				t.Fatalf("%s reads back as %+v, %v", file, got, err)
			}
		}
	})
}

func TestCommentsStayTextInASpreadsheet(t *testing.T) {
	for comment, want := range map[string]string{
		"=1+1":       "'=1+1",
		"+2 for AUF": "'+2 for AUF",
		" -5":        " '-5",
		"@home":      "'@home",
		"\t=A1":      "\t'=A1",
		"ok,=A1":     "ok,'=A1",
		"1/2":        "'1/2",
		"007":        "'007",
		"2-look OLL": "2-look OLL",
		`a;"b"`:      `a;"b"`,
	} {
		file, err := ExportCSV([]Solve{{Comment: comment}}, time.UTC)
		must(t, err)
		reader := csv.NewReader(strings.NewReader(string(file)))
		reader.Comma = ';'
		if rows, err := reader.ReadAll(); err != nil || rows[1][2] != want {
			t.Errorf("%q is written as %q (%v), want %q", comment, rows, err, want)
		}
	}
}

func FuzzImport(f *testing.F) {
	f.Add([]byte(sampleJSON))
	f.Add([]byte(sampleCSV))
	f.Fuzz(func(t *testing.T, file []byte) {
		imported, err := Import(file, threes, time.UTC)
		if err != nil {
			return
		}
		exported, err := ExportJSON(imported.Solves)
		must(t, err)
		if again, err := Import(exported, threes, time.UTC); err != nil || len(again.Solves) != len(imported.Solves) {
			t.Errorf("%d solves came back as %d: %v", len(imported.Solves), len(again.Solves), err)
		}
	})
}
