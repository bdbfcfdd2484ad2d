package exchange

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/cubecoach/cubecoach/internal/timer"
)

// table is the rows of a CSV. encoding/csv cannot read these timers' files: csTimer
// leaves a comment's quotation marks bare, and Twisty Timer never doubles one. So a
// row is taken only if it has as many cells as the header, and never at the cost of
// another row.
type table struct {
	header    []string
	columns   map[string]int
	separator byte
	// needed is how many cells a row must have; any past the header's must be empty.
	needed int
	// undoubled says that every cell is in quotes, and that those inside it are not doubled.
	undoubled bool
	body      string
	firstLine int
}

func newTable(header string, separator byte, body string, firstLine int) table {
	t := table{columns: map[string]int{}, separator: separator, body: body, firstLine: firstLine}
	t.header, _ = t.cut(header)
	for k, name := range t.header {
		name = strings.ToLower(strings.Join(strings.Fields(name), "_"))
		if _, taken := t.columns[name]; name != "" && !taken {
			t.columns[name], t.needed = k, k+1
		}
	}
	return t
}

func (t table) has(names ...string) bool {
	return !slices.ContainsFunc(names, func(name string) bool { _, found := t.columns[name]; return !found })
}

// eachRow passes read every whole row, and leaves out the others and those that it refuses.
func (c *collector) eachRow(t table, read func(*row) error) {
	for text, line := t.body, t.firstLine; text != "" && len(c.LeftOut) <= maxLeftOut; {
		cells, rest := t.nextRow(text)
		var err error
		switch {
		case blank(cells), slices.Equal(cells, t.header): // two exports joined repeat the header
		case !t.fits(cells):
			err = timer.Refuse("it has %d of %d cells, so it was cut short or has a stray %q or quotation mark", len(cells), len(t.header), t.separator)
		default:
			err = read(&row{columns: t.columns, cells: cells})
		}
		if err != nil {
			c.leaveOut(fmt.Sprint("line ", line), err)
		}
		line, text = line+strings.Count(text[:len(text)-len(rest)], "\n"), rest
	}
}

func blank(cells []string) bool {
	return !slices.ContainsFunc(cells, func(cell string) bool { return cell != "" })
}

func (t table) fits(cells []string) bool {
	return len(cells) >= t.needed && blank(cells[min(len(cells), len(t.header)):])
}

// nextRow takes one line, or several if a cell in quotes runs on and that alone makes a whole row.
func (t table) nextRow(text string) (cells []string, rest string) {
	line, rest, _ := strings.Cut(text, "\n")
	if cells, _ = t.cut(line); t.fits(cells) && strings.Count(line, `"`)%2 == 0 {
		return cells, rest
	}
	longer, after := t.cut(text)
	for swallowed := range strings.Lines(rest[:len(rest)-len(after)]) {
		if own, _ := t.cut(swallowed); t.fits(own) && t.timed(own) {
			return cells, rest
		}
	}
	if t.fits(longer) {
		return longer, after
	}
	return cells, rest
}

var timeCell = regexp.MustCompile(`^(DNF|[\d:]+[.,]?\d\d)[^"]*$`)

// timed tells a row from a line of a comment that happens to have as many separators.
func (t table) timed(cells []string) bool {
	r := row{columns: t.columns, cells: cells}
	return timeCell.MatchString(cmp.Or(r.text("time"), r.text("time(millis)"), r.text("timer_time")))
}

// cut splits off the cells up to the first line end that is outside quotes. A
// quotation mark that nothing closes is an ordinary character.
func (t table) cut(text string) (cells []string, rest string) {
	for {
		cell, after, quoted := t.quoted(text)
		if !quoted {
			if t.undoubled && strings.HasPrefix(text, `"`) {
				_, rest, _ = strings.Cut(text, "\n")
				return cells, rest // the cell was cut short
			}
			end := strings.IndexAny(text, string([]byte{t.separator, '\n'}))
			if end < 0 {
				end = len(text)
			}
			cell, after = text[:end], text[end:]
		}
		cells = append(cells, strings.TrimSpace(cell))
		if after == "" || after[0] == '\n' {
			return cells, strings.TrimPrefix(after, "\n")
		}
		text = after[1:]
	}
}

// quoted reads a cell in quotes from the start of text, up to its separator or line end.
func (t table) quoted(text string) (cell, after string, ok bool) {
	inside, opened := strings.CutPrefix(strings.TrimLeft(text, " "), `"`)
	for at := 0; opened; {
		next := strings.IndexByte(inside[at:], '"')
		if next < 0 {
			break
		}
		at += next + 1
		cell, after = inside[:at-1], strings.TrimLeft(inside[at:], " ")
		ends := after == "" || after[0] == '\n' || after[0] == t.separator && (!t.undoubled || strings.HasPrefix(after[1:], `"`))
		switch {
		case t.undoubled && ends:
			return cell, after, true
		case t.undoubled && strings.HasSuffix(cell, "\n"):
			return "", "", false // the next row has begun
		case t.undoubled:
		case ends:
			return strings.ReplaceAll(cell, `""`, `"`), after, true
		case strings.HasPrefix(inside[at:], `"`):
			at++
		default:
			return "", "", false
		}
	}
	return "", "", false
}
