package timer

import (
	"regexp"
	"strconv"
	"strings"
	"time"
)

var clockPattern = regexp.MustCompile(`^(?:(?:(\d{1,2}):)?(\d{1,4}):)?(\d{1,5})(?:[.,](\d+))?$`)

// readClock reads 12.34, 1:02.34, DNF(12.34), and 14.34+, which includes its penalty.
func readClock(cell string) (int64, Penalty, error) {
	text, penalty := strings.ToUpper(strings.Join(strings.Fields(cell), "")), NoPenalty
	if rest, found := strings.CutPrefix(text, "DNF"); found {
		if text, penalty = strings.Trim(rest, "()"), DNF; text == "" {
			return 0, DNF, nil
		}
	} else if rest, found := strings.CutSuffix(text, "+"); found {
		text, penalty = rest, PlusTwo
	}
	parts := clockPattern.FindStringSubmatch(text)
	if parts == nil {
		return 0, NoPenalty, refuse("%.40q is not a time; write it like 12.34, 1:02.34, 14.34+ or DNF(12.34)", cell)
	}
	ms := ((digits(parts[1])*60+digits(parts[2]))*60+digits(parts[3]))*1000 + digits((parts[4] + "000")[:3])
	if penalty == PlusTwo {
		ms -= plusTwoMS
	}
	return ms, penalty, nil
}

// digits reads a short run of digits that a pattern has matched; none is zero.
func digits(text string) int64 {
	value, _ := strconv.ParseInt(text, 10, 64)
	return value
}

// dateLayouts all put the year first, as csTimer does: 1/2/2024 is either of two days.
var dateLayouts = []string{"2006-1-2 15:04:05", "2006-1-2 15:04", "2006-1-2", "2006-1-2T15:04:05", time.RFC3339}

func readDate(cell string, zone *time.Location) (int64, error) {
	if cell == "" || strings.EqualFold(cell, "N/A") {
		return 0, nil
	}
	tidy := strings.ReplaceAll(strings.Join(strings.Fields(cell), " "), "/", "-")
	for _, layout := range dateLayouts {
		if date, err := time.ParseInLocation(layout, tidy, zone); err == nil {
			return date.Unix(), nil
		}
	}
	return 0, refuse("the date %.40q is unclear; write dates with the year first, like 2024-01-31 18:04:05", cell)
}
