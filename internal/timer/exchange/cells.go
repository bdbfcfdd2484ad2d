package exchange

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/cubecoach/cubecoach/internal/timer"
)

// row reads cells by the lower-case names of their columns, and keeps the first failure.
type row struct {
	columns map[string]int
	cells   []string
	err     error
}

func (r *row) fail(format string, args ...any) { r.err = cmp.Or(r.err, timer.Refuse(format, args...)) }

// text is empty for a column that the file lacks.
func (r *row) text(column string) string {
	if at, found := r.columns[column]; found && at < len(r.cells) {
		return r.cells[at]
	}
	return ""
}

var wholeNumber = regexp.MustCompile(`^(\d{1,15})(?:[.,]0{1,2})?$`)

// number refuses what a spreadsheet has rounded, such as 1.7E+12.
func (r *row) number(column string) int64 {
	parts := wholeNumber.FindStringSubmatch(r.text(column))
	if parts == nil {
		r.fail("%.40q under %s is not a whole number in plain digits; use the file as its timer wrote it", r.text(column), column)
		return 0
	}
	return digits(parts[1])
}

func (r *row) flag(column string) bool {
	value, err := strconv.ParseBool(cmp.Or(r.text(column), "false"))
	if err != nil {
		r.fail("%.40q under %s is neither true nor false", r.text(column), column)
	}
	return value
}

var clockPattern = regexp.MustCompile(`^(?:(?:(\d{1,2}):)?(\d{1,4}):)?(\d{1,5})(?:[.,](\d+))?$`)

// clock reads 12.34, 1:02.34, DNF(12.34), and 14.34+, which includes its penalty.
func (r *row) clock(column string) (int64, timer.Penalty) {
	text, penalty := strings.ToUpper(strings.Join(strings.Fields(r.text(column)), "")), timer.NoPenalty
	if rest, found := strings.CutPrefix(text, "DNF"); found {
		if text, penalty = strings.Trim(rest, "()"), timer.DNF; text == "" {
			return 0, penalty
		}
	} else if rest, found := strings.CutSuffix(text, "+"); found {
		text, penalty = rest, timer.PlusTwo
	}
	parts := clockPattern.FindStringSubmatch(text)
	if parts == nil {
		r.fail("%.40q is not a time; write it like 12.34, 1:02.34, 14.34+ or DNF(12.34)", r.text(column))
		return 0, timer.NoPenalty
	}
	ms := ((digits(parts[1])*60+digits(parts[2]))*60+digits(parts[3]))*1000 + digits((parts[4] + "000")[:3])
	return ms - int64(max(penalty, 0)), penalty
}

// digits reads a short run of digits that a pattern has matched; none is zero.
func digits(text string) int64 {
	value, _ := strconv.ParseInt(text, 10, 64)
	return value
}

// dateLayouts all put the year first, as the timers do: 1/2/2024 is either of two days.
var dateLayouts = []string{"2006-1-2 15:04:05", "2006-1-2 15:04:05 UTC", "2006-1-2 15:04", "2006-1-2", "2006-1-2T15:04:05", time.RFC3339}

// date gives Unix seconds, or 0 for none.
func (r *row) date(column string, zone *time.Location) int64 {
	cell := r.text(column)
	if cell == "" || strings.EqualFold(cell, "N/A") {
		return 0
	}
	if strings.HasSuffix(cell, "UTC") {
		zone = time.UTC
	}
	tidy := strings.ReplaceAll(strings.Join(strings.Fields(cell), " "), "/", "-")
	for _, layout := range dateLayouts {
		if date, err := time.ParseInLocation(layout, tidy, zone); err == nil {
			return date.Unix()
		}
	}
	r.fail("the date %.40q is unclear; write dates with the year first, like 2024-01-31 18:04:05", cell)
	return 0
}
