package exchange

import (
	"regexp"
	"strings"
	"time"

	"github.com/cubecoach/cubecoach/internal/timer"
)

// Twisty Timer's numbers for penalties.
const (
	twistyNone        = 0
	twistyPlusTwo     = 1
	twistyDNF         = 2
	twistyPlaceholder = 10 // a hidden solve that only keeps a category in being
)

// readTwistyBackup reads its backup, whose header has commas and whose rows have semicolons.
func (c *collector) readTwistyBackup(t table) {
	c.Source, c.Pairing, c.NoComments = "Twisty Timer", timer.ByName, !t.has("comment")
	if first, _, _ := strings.Cut(strings.TrimSpace(t.body), "\n"); t.separator == ',' && strings.Contains(first, `";"`) {
		t.separator, t.undoubled = ';', true
	}
	c.eachRow(t, func(r *row) error {
		solve := timer.Solve{MS: r.number("time(millis)"), Date: r.number("date(millis)") / 1000, Scramble: r.text("scramble"), Comment: r.text("comment")}
		penalty := r.number("penalty")
		switch penalty {
		case twistyNone, twistyPlaceholder:
		case twistyPlusTwo: // which it adds to the time
			solve.MS, solve.Penalty = solve.MS-int64(timer.PlusTwo), timer.PlusTwo
		case twistyDNF:
			solve.Penalty = timer.DNF
		default:
			r.fail("%d is not one of Twisty Timer's penalties", penalty)
		}
		if r.err != nil {
			return r.err
		}
		puzzle, category := r.text("puzzle"), r.text("category")
		session := c.session(puzzle+"\n"+category, timer.Heading{Name: puzzle + " " + category, Type: typeOf(puzzle)})
		if penalty == twistyPlaceholder {
			return nil
		}
		return c.add(session, solve)
	})
	c.sortByDate()
}

var twistyListRow = regexp.MustCompile(`^"[\d:.]+";"[^"]*("|$)`)

// readTwistyList reads its export of one category for other timers, which has no header.
// A +2 is in the time there, and is not marked.
func (c *collector) readTwistyList(text string, firstLine int, zone *time.Location) {
	c.Source, c.Pairing, c.NoComments = "Twisty Timer", timer.Loose, true
	t := newTable("time;scramble;date;dnf", ';', text, firstLine)
	t.needed, t.undoubled = 3, true
	session := c.session("", timer.Heading{})
	c.eachRow(t, func(r *row) error {
		solve := timer.Solve{Scramble: r.text("scramble"), Date: r.date("date", zone)}
		if solve.MS, solve.Penalty = r.clock("time"); r.text("dnf") == "DNF" {
			solve.Penalty = timer.DNF
		}
		if r.err != nil {
			return r.err
		}
		return c.add(session, solve)
	})
	c.sortByDate()
}
