package timer

import (
	"regexp"
	"slices"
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

var slashedDate = regexp.MustCompile(`^(\d{1,2})[/-](\d{1,2})[/-]\d`)

// dateLayouts lists the ways in which this file may write a date. A spreadsheet
// may have saved 1/2/2024, which is read only if another row shows the order.
func dateLayouts(rows []csvRow) []string {
	days := []string{"2006-1-2", "2006/1/2", "2.1.2006", "2.1.06", "2 Jan 2006", "2-Jan-2006", "2-Jan-06", "Jan 2, 2006"}
	exceedsTwelve := func(part int) bool {
		return slices.ContainsFunc(rows, func(row csvRow) bool {
			parts := slashedDate.FindStringSubmatch(row.cells["date"])
			return parts != nil && digits(parts[part]) > 12
		})
	}
	if exceedsTwelve(1) {
		days = append(days, "2/1/2006", "2/1/06", "2-1-2006")
	} else if exceedsTwelve(2) {
		days = append(days, "1/2/2006", "1/2/06", "1-2-2006")
	}
	var layouts []string
	for _, day := range days {
		for _, hour := range []string{" 15:04:05", " 15:04", "T15:04:05", "T15:04:05Z07:00", " 3:04:05 PM", " 3:04 PM", ""} {
			layouts = append(layouts, day+hour)
		}
	}
	return layouts
}

func readDate(cell string, layouts []string, zone *time.Location) (int64, error) {
	if cell == "" || strings.EqualFold(cell, "N/A") {
		return 0, nil
	}
	tidy := strings.ToUpper(strings.Join(strings.Fields(cell), " "))
	for _, layout := range layouts {
		if date, err := time.ParseInLocation(layout, tidy, zone); err == nil {
			return date.Unix(), nil
		}
	}
	return 0, refuse("the date %.40q is unclear; write dates with the year first, like 2024-01-31 18:04:05", cell)
}
