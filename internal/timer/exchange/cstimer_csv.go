package exchange

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/cubecoach/cubecoach/internal/timer"
)

// ExportCSV writes solves as csTimer's CSV, with dates in the given zone.
func ExportCSV(solves []timer.Solve, zone *time.Location) ([]byte, error) {
	phases := 1
	for _, s := range solves {
		phases = max(phases, len(s.Splits)+1)
	}
	header := []string{"No.", "Time", "Comment", "Scramble", "Date"}
	for k := range phases {
		header = append(header, fmt.Sprint("P.", k+1))
	}
	rows := [][]string{header}
	for i, s := range solves {
		shown, date := clockText(s.MS), ""
		if s.Penalty == timer.DNF {
			shown = "DNF(" + shown + ")"
		} else if s.Penalty != timer.NoPenalty {
			shown = clockText(s.MS+int64(s.Penalty)) + "+"
		}
		if s.Date != 0 {
			date = time.Unix(s.Date, 0).In(zone).Format(time.DateTime)
		}
		row := []string{strconv.Itoa(i + 1), shown, asText(s.Comment), asText(s.Scramble), date}
		var began int64
		for _, end := range slices.Concat(s.Splits, []int64{s.MS}) {
			end = min(max(end, began), s.MS) / 10 * 10
			row, began = append(row, clockText(end-began)), end
		}
		rows = append(rows, append(row, make([]string, len(header)-len(row))...))
	}
	var text bytes.Buffer
	text.WriteString("\ufeff") // without it, Excel misreads accents
	writer := csv.NewWriter(&text)
	writer.Comma = ';'
	err := writer.WriteAll(rows)
	return text.Bytes(), err
}

func clockText(ms int64) string { return timer.Result(ms / 10).String() }

// A spreadsheet runs a cell that starts like a formula, and converts one that
// looks like a number or a date. An apostrophe in front stops both. One that
// splits the line at commas, not semicolons, also starts cells inside a comment.
const (
	cellStart = `((?:^|[,\t\r\n])[ "]*)`
	notText   = `('*(?:[=+\-@＝＋－＠]|[.$£€(]?\d[\d .:/%eE)-]*$))`
)

var (
	unguarded = regexp.MustCompile(cellStart + notText)
	guarded   = regexp.MustCompile(cellStart + "'" + notText)
)

func asText(cell string) string   { return unguarded.ReplaceAllString(cell, "$1'$2") }
func fromText(cell string) string { return guarded.ReplaceAllString(cell, "$1$2") }

func (c *collector) readCsTimerCSV(t table, zone *time.Location) {
	c.Source, c.Pairing, c.NoComments = "csTimer", timer.Loose, !t.has("comment")
	session := c.session("", timer.Heading{})
	if first, timed := t.columns["p.1"]; timed {
		t.needed = first + 1 // the later phases are often empty, and some programs drop such cells
		for name, at := range t.columns {
			if !strings.HasPrefix(name, "p.") {
				t.needed = max(t.needed, at+1)
			}
		}
	}
	c.eachRow(t, func(r *row) error {
		solve := timer.Solve{Comment: fromText(r.text("comment")), Scramble: fromText(r.text("scramble")), Date: r.date("date", zone)}
		solve.MS, solve.Penalty = r.clock("time")
		if r.text("no.") != "" {
			r.number("no.") // a row of totals is no solve
		}
		if r.err == nil {
			r.readPhases(&solve)
		}
		if r.err != nil {
			return r.err
		}
		return c.add(session, solve)
	})
}

// readPhases takes the splits from the lengths of the phases. Their sum, which has no
// penalty in it, tells +4 from +2.
func (r *row) readPhases(solve *timer.Solve) {
	var ends []int64
	var total int64
	for k := 1; r.text(fmt.Sprint("p.", k)) != ""; k++ {
		ms, _ := r.clock(fmt.Sprint("p.", k))
		total += ms
		ends = append(ends, total)
	}
	if len(ends) == 0 {
		return
	}
	slack := int64(10 * len(ends)) // each was cut to hundredths
	if further := (solve.MS - total + slack) / int64(timer.PlusTwo) * int64(timer.PlusTwo); solve.Penalty == timer.PlusTwo && further > 0 {
		solve.MS, solve.Penalty = solve.MS-further, solve.Penalty+timer.Penalty(further)
	}
	if solve.Penalty == timer.DNF {
		solve.MS = cmp.Or(solve.MS, total)
	}
	if total < solve.MS-slack || total > solve.MS+slack {
		r.fail("its time, %s, is not the sum of its phases, %s; correct the time or empty the P. cells", clockText(solve.MS), clockText(total))
	}
	solve.Splits = append(solve.Splits, ends[:len(ends)-1]...)
}
