package exchange

import (
	"encoding/csv"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"github.com/cubecoach/cubecoach/internal/timer"
)

const sampleCSV = `No.;Time;Comment;Scramble;Date;P.1
1;12.34;très bien;R U;2024-01-31 18:04:05;12.34
2;1:04.50+;;F2;2024-01-31 18:05:00;1:02.50
3;DNF(9.00);;U';2024-01-31 18:06:00;9.00
`

func TestImportCSVAsSpreadsheetsSaveIt(t *testing.T) {
	want := []timer.Solve{
		{MS: 12340, Scramble: "R U", Comment: "très bien", Date: 1706724245},
		{MS: 62500, Penalty: timer.PlusTwo, Scramble: "F2", Date: 1706724300},
		{MS: 9000, Penalty: timer.DNF, Scramble: "U'", Date: 1706724360},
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
		t.Run(name, func(t *testing.T) { same(t, read(t, text).Sessions[0].Solves, want) })
	}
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
		file, err := ExportCSV([]timer.Solve{{Comment: comment}}, time.UTC)
		must(t, err)
		reader := csv.NewReader(strings.NewReader(string(file)))
		reader.Comma = ';'
		if rows, err := reader.ReadAll(); err != nil || rows[1][2] != want {
			t.Errorf("%q is written as %q (%v), want %q", comment, rows, err, want)
		}
	}
}

func TestAQuotationMarkSwallowsNoRow(t *testing.T) {
	comments := []string{`"oops`, `plain`, `say "hi`, `5"`, `"a"b`, `"`, `end`}
	text := "No.;Time;Comment;Scramble;Date;P.1\r\n"
	for _, comment := range comments {
		text += "1;10.00;" + comment + ";R;2024-01-31 18:04:05;10.00\r\n"
	}
	text += "1;10.00;\"two\nlines; \"\"quoted\"\"\";R;2024-01-31 18:04:05;10.00\r\n1;10.00;5\";\"R++\nD--\";;10.00"
	var got []string
	for _, solve := range read(t, text).Sessions[0].Solves {
		got = append(got, solve.Comment)
	}
	same(t, got, append(comments, "two\nlines; \"quoted\"", `5"`))
}

func TestARowCutShortIsLeftOut(t *testing.T) {
	const last = "4;1:02.34;ok;R U;2024-01-31 18:07:00;1:02.34"
	for end := 1; end < len(last)-1; end++ {
		imported, err := Import([]byte(sampleCSV+last[:end]), time.UTC)
		must(t, err)
		// With every cell but the phase whole, the solve is right too.
		solves := imported.Sessions[0].Solves
		if whole := len(solves) == 4 && solves[3].MS == 62340 && solves[3].Date == 1706724420; !whole &&
			(len(solves) != 3 || len(imported.LeftOut) != 1 || imported.LeftOut[0].Where != "line 5") {
			t.Errorf("%q gives %+v", last[:end], imported)
		}
	}
}

func TestCSVReadsBackUnchanged(t *testing.T) {
	zone := time.FixedZone("east", 5*3600)
	solveOf := rapid.Custom(func(t *rapid.T) timer.Solve {
		solve := timer.Solve{
			MS:       10 * rapid.Int64Range(0, 500_000).Draw(t, "hundredths"),
			Penalty:  rapid.SampledFrom([]timer.Penalty{timer.NoPenalty, timer.PlusTwo, 2 * timer.PlusTwo, timer.DNF}).Draw(t, "penalty"),
			Scramble: "Rw U2 F'",
			Comment:  strings.TrimSpace(rapid.StringMatching(`[a1é=+@'";,/ \t\n-]{0,8}`).Draw(t, "comment")),
			Date:     rapid.Int64Range(0, 2e9).Draw(t, "date"),
		}
		for _, end := range slices.Sorted(slices.Values(rapid.SliceOfN(rapid.Int64Range(0, solve.MS/10), 0, 3).Draw(t, "splits"))) {
			solve.Splits = append(solve.Splits, 10*end)
		}
		return solve
	})
	rapid.Check(t, func(t *rapid.T) {
		solves := rapid.SliceOfN(solveOf, 1, 5).Draw(t, "solves")
		file, _ := ExportCSV(solves, zone)
		if got, err := Import(file, zone); err != nil || !reflect.DeepEqual(got.Sessions[0].Solves, solves) {
			t.Fatalf("%s reads back as %+v, %v", file, got, err)
		}
	})
}
