// Package exchange reads the files of csTimer, Twisty Timer, CubeDesk and Cubeast,
// and writes csTimer's.
package exchange

import (
	"bytes"
	"cmp"
	"encoding/json"
	"io"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/cubecoach/cubecoach/internal/store/textfile"
	"github.com/cubecoach/cubecoach/internal/timer"
)

// A file past these is more likely damaged than anyone's history.
const (
	maxSessions = 2000
	maxLeftOut  = 10_000
)

// Import tells a file's format from its contents, and reads it. A solve that cannot be
// read is left out with its reason, and a file with no other solve is refused. Dates
// that name no time zone are in the one given.
func Import(file []byte, zone *time.Location) (timer.Imported, error) {
	text, err := io.ReadAll(textfile.NewReader(bytes.NewReader(file)))
	if err != nil || !utf8.Valid(text) || bytes.IndexByte(text, 0) >= 0 {
		return timer.Imported{}, timer.Refuse("the file is not UTF-8 text; in a spreadsheet, save it as CSV UTF-8, or export it from its timer again")
	}
	var c collector
	switch start := bytes.TrimSpace(text); {
	case len(start) == 0:
		err = timer.Refuse("the file is empty; export it from its timer again")
	case start[0] == '{':
		err = c.readJSON(start)
	default:
		err = c.readCSV(string(text), zone)
	}
	switch {
	case err != nil:
		return timer.Imported{}, err
	case len(c.Sessions) > maxSessions:
		return timer.Imported{}, timer.Refuse("the file has more than %d sessions; export fewer at a time", maxSessions)
	case c.taken == 0 && len(c.LeftOut) > 0:
		return timer.Imported{}, timer.Refuse("no solve in the file can be read; at %s: %s", c.LeftOut[0].Where, c.LeftOut[0].Why)
	case len(c.LeftOut) > maxLeftOut:
		return timer.Imported{}, timer.Refuse("over %d solves in the file cannot be read; at %s: %s", maxLeftOut, c.LeftOut[0].Where, c.LeftOut[0].Why)
	}
	return c.Imported, nil
}

func (c *collector) readJSON(text []byte) error {
	var file map[string]json.RawMessage
	if err := json.Unmarshal(text, &file); err != nil {
		return timer.Refuse("the file is cut off or is not JSON (%v); export it from its timer again", err)
	}
	if file["sessions"] != nil && file["solves"] != nil {
		return c.readCubeDesk(file["sessions"], file["solves"])
	}
	return c.readCsTimer(file)
}

// readCSV finds the header, and with it the format and the separator, below any title lines.
func (c *collector) readCSV(text string, zone *time.Location) error {
	const linesSearched = 20
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)
	for line := 1; line <= linesSearched; line++ {
		first, rest, _ := strings.Cut(text, "\n")
		if twistyListRow.MatchString(first) {
			c.readTwistyList(text, line, zone)
			return nil
		}
		for _, separator := range []byte(";,\t|") {
			t := newTable(first, separator, rest, line+1)
			switch {
			case t.has("puzzle", "category", "time(millis)", "date(millis)", "scramble", "penalty"):
				c.readTwistyBackup(t)
			case t.has("date", "dnf", "scramble") && (t.has("time") || t.has("timer_time")):
				c.readCubeast(t)
			case t.has("time", "scramble"):
				c.readCsTimerCSV(t, zone)
			default:
				continue
			}
			return nil
		}
		text = rest
	}
	return timer.Refuse("this is not an export of csTimer, Twisty Timer, CubeDesk or Cubeast; " +
		"any other list needs a header like No.;Time;Comment;Scramble;Date")
}

// collector gathers a file's solves into sessions.
type collector struct {
	timer.Imported
	keys  map[string]int
	taken int
}

// session returns the index of the session that the file knows by key, which is made if need be.
func (c *collector) session(key string, heading timer.Heading) int {
	if c.keys == nil {
		c.keys = map[string]int{}
	}
	if _, made := c.keys[key]; !made {
		heading.Puzzle = timer.PuzzleOf(heading.Type)
		c.keys[key], c.Sessions = len(c.Sessions), append(c.Sessions, timer.Session{Heading: heading})
	}
	return c.keys[key]
}

// add puts a solve in a session, unless it is impossible.
func (c *collector) add(session int, solve timer.Solve) error {
	if err := solve.Check(); err != nil {
		return err
	}
	c.taken++
	c.Sessions[session].Solves = append(c.Sessions[session].Solves, solve)
	return nil
}

func (c *collector) leaveOut(where string, why error) {
	c.LeftOut = append(c.LeftOut, timer.LeftOut{Where: where, Why: why.Error()})
}

// sortByDate is for formats whose solves come in no set order.
func (c *collector) sortByDate() {
	for _, session := range c.Sessions {
		slices.SortStableFunc(session.Solves, func(a, b timer.Solve) int { return cmp.Compare(a.Date, b.Date) })
	}
}

// scrambleTypes gives csTimer's type for the puzzles of Twisty Timer and CubeDesk.
var scrambleTypes = map[string]string{
	"222": "222so", "333": "333", "444": "444wca", "555": "555wca", "666": "666wca", "777": "777wca",
	"222oh": "222so", "333oh": "333oh", "333mirror": "333", "333fmc": "333fm",
	"333bl": "333ni", "333bld": "333ni", "444bld": "444bld", "555bld": "555bld", "333mbld": "r3ni",
	"pyra": "pyrso", "pyram": "pyrso", "mega": "mgmp", "minx": "mgmp", "skewb": "skbso", "clock": "clkwca", "sq1": "sqrs",
}

// typeOf falls back on csTimer's type for no scramble at all.
func typeOf(puzzle string) string { return cmp.Or(scrambleTypes[puzzle], "blank") }

// onA3x3 is what csTimer needs beside timed moves to replay them.
var onA3x3 = []json.RawMessage{[]byte(`"333"`)}
