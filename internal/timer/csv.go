package timer

import (
	"bytes"
	"encoding/csv"
	"errors"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

// ExportCSV writes solves as csTimer's CSV, with dates in the given zone.
func ExportCSV(solves []Solve, zone *time.Location) ([]byte, error) {
	rows := [][]string{{"No.", "Time", "Comment", "Scramble", "Date", "P.1"}}
	for i, s := range solves {
		clock := Result(s.MS / 10).String()
		shown := map[Penalty]string{
			NoPenalty: clock,
			PlusTwo:   Result((s.MS+plusTwoMS)/10).String() + "+",
			DNF:       "DNF(" + clock + ")",
		}[s.Penalty]
		date := ""
		if s.Date != 0 {
			date = time.Unix(s.Date, 0).In(zone).Format(time.DateTime)
		}
		rows = append(rows, []string{strconv.Itoa(i + 1), shown, asText(s.Comment), asText(s.Scramble), date, clock})
	}
	var text bytes.Buffer
	text.WriteString("\ufeff") // without it, Excel misreads accents
	writer := csv.NewWriter(&text)
	writer.Comma = ';'
	err := writer.WriteAll(rows)
	return text.Bytes(), err
}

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

// csvRow holds one line's cells by the lower-case names of their columns.
type csvRow struct {
	line  int
	cells map[string]string
}

func importCSV(text string, session Session, zone *time.Location) ([]Solve, error) {
	rows, err := readRows(text)
	if err != nil {
		return nil, err
	}
	solves := make([]Solve, len(rows))
	for i, row := range rows {
		solves[i] = Solve{Session: session, Comment: fromText(row.cells["comment"]), Scramble: fromText(row.cells["scramble"])}
		var clockErr, dateErr error
		solves[i].MS, solves[i].Penalty, clockErr = readClock(row.cells["time"])
		solves[i].Date, dateErr = readDate(row.cells["date"], zone)
		if err := errors.Join(clockErr, dateErr, solves[i].check()); err != nil {
			return nil, refuse("line %d: %v", row.line, err)
		}
	}
	return solves, nil
}

// readRows finds the header, and with it the separator, below any title lines.
func readRows(text string) ([]csvRow, error) {
	const linesSearched = 20
	if !strings.Contains(text, "\n") {
		text = strings.ReplaceAll(text, "\r", "\n")
	}
	for skipped := range linesSearched {
		line, rest, _ := strings.Cut(text, "\n")
		for _, separator := range ";,\t|" {
			header, err := newReader(strings.ToLower(line), separator).Read()
			for k := range header {
				header[k] = strings.TrimSpace(header[k])
			}
			if err == nil && slices.Contains(header, "time") && slices.Contains(header, "scramble") {
				return rowsUnder(header, newReader(rest, separator), skipped+1)
			}
		}
		text = rest
	}
	return nil, refuse("this is neither csTimer's JSON nor a CSV with the header No.;Time;Comment;Scramble;Date;P.1; " +
		"export one of those from csTimer")
}

func newReader(text string, separator rune) *csv.Reader {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.LazyQuotes, reader.FieldsPerRecord = separator, true, -1
	reader.TrimLeadingSpace = separator != '\t'
	return reader
}

func rowsUnder(header []string, reader *csv.Reader, headerLine int) ([]csvRow, error) {
	var rows []csvRow
	for {
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return rows, nil
		}
		if err != nil {
			return nil, refuse("the CSV cannot be read (%v); export it from csTimer again", err)
		}
		if strings.TrimSpace(strings.Join(cells, "")) == "" {
			continue
		}
		line, _ := reader.FieldPos(0)
		row := csvRow{headerLine + line, map[string]string{}}
		for k := range min(len(cells), len(header)) {
			row.cells[header[k]] = strings.TrimSpace(cells[k])
		}
		if !strings.EqualFold(row.cells["time"], "time") { // two exports joined repeat the header
			rows = append(rows, row)
		}
	}
}
