package timer

import (
	"fmt"
	"math"
	"slices"
)

// Result is an official time in hundredths of a second.
type Result int64

const (
	// Unfinished is the result of a DNF, and is worse than any time.
	Unfinished Result = math.MaxInt64
	// NoResult stands for a best or an average that needs more solves.
	NoResult Result = -1

	second     Result = 100
	minute            = 60 * second
	tenMinutes        = 10 * minute // from here on the WCA counts whole seconds
)

// Result adds the penalty and cuts the time to hundredths, or to seconds past
// ten minutes.
func (s Solve) Result() Result {
	if s.Penalty == DNF {
		return Unfinished
	}
	result := Result((s.MS + int64(s.Penalty)) / 10)
	if result > tenMinutes {
		result -= result % second
	}
	return result
}

// String writes 9.87, 1:02.34 or DNF, and nothing for NoResult.
func (r Result) String() string {
	switch {
	case r == NoResult:
		return ""
	case r == Unfinished:
		return "DNF"
	case r < minute:
		return fmt.Sprintf("%d.%02d", r/second, r%second)
	default:
		return fmt.Sprintf("%d:%02d.%02d", r/minute, r%minute/second, r%second)
	}
}

// mean rounds to hundredths, or to seconds past ten minutes. Any DNF makes it a DNF.
func mean(results []Result) Result {
	var total Result
	for _, result := range results {
		if result == Unfinished {
			return Unfinished
		}
		total += result
	}
	unit, n := Result(1), Result(len(results))
	if total > tenMinutes*n {
		unit = second
	}
	return (2*total + n*unit) / (2 * n * unit) * unit
}

// The columns of a [Standing].
const (
	Single = iota
	Mo3
	Ao5
	Ao12
	Ao50
	Ao100
)

// columns gives how many solves each takes, and how many it drops at each end: for an
// average 5%, rounded up, as in csTimer. For 5 solves that is the WCA's rule.
var columns = [...]struct{ count, trim int }{Single: {1, 0}, Mo3: {3, 0}, Ao5: {5, 1}, Ao12: {12, 1}, Ao50: {50, 3}, Ao100: {100, 5}}

// Standing holds each column's result over the solves that end with one solve.
type Standing [len(columns)]Result

// Standings returns the standing after each solve, and the best of each column.
// A solve of another puzzle has its single alone, and counts in nothing.
func Standings(solves []Solve) (each []Standing, best Standing) {
	for c := range best {
		best[c] = NoResult
	}
	each = slices.Repeat([]Standing{best}, len(solves))
	var results []Result
	var windows [len(columns)][]Result // each column's latest results, sorted
	for k, solve := range solves {
		result := solve.Result()
		if each[k][Single] = result; solve.OtherPuzzle != "" {
			continue
		}
		results = append(results, result)
		for c, column := range columns {
			window := windows[c]
			if len(window) == column.count {
				oldest, _ := slices.BinarySearch(window, results[len(results)-1-column.count])
				window = slices.Delete(window, oldest, oldest+1)
			}
			at, _ := slices.BinarySearch(window, result)
			if windows[c] = slices.Insert(window, at, result); len(windows[c]) < column.count {
				continue
			}
			each[k][c] = mean(windows[c][column.trim : column.count-column.trim])
			if best[c] == NoResult || each[k][c] < best[c] {
				best[c] = each[k][c]
			}
		}
	}
	return each, best
}

// Summary describes all of a session's solves of its own puzzle.
type Summary struct {
	Attempts, Finished int
	// Mean and Spread, the sample standard deviation, are over those finished.
	Mean, Spread Result
}

// Summarise sums up solves.
func Summarise(solves []Solve) Summary {
	summary := Summary{Mean: NoResult, Spread: NoResult}
	var finished []Result
	var total float64
	for _, solve := range solves {
		if solve.OtherPuzzle != "" {
			continue
		}
		summary.Attempts++
		if result := solve.Result(); result != Unfinished {
			finished, total = append(finished, result), total+float64(result)
		}
	}
	if summary.Finished = len(finished); summary.Finished > 0 {
		summary.Mean = mean(finished)
	}
	if n := float64(len(finished)); n > 1 {
		var squares float64
		for _, result := range finished {
			deviation := float64(result) - total/n
			squares += deviation * deviation
		}
		summary.Spread = Result(math.Round(math.Sqrt(squares / (n - 1))))
	}
	return summary
}
