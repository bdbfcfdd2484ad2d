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
	ms := s.MS
	switch s.Penalty {
	case DNF:
		return Unfinished
	case PlusTwo:
		ms += plusTwoMS
	case NoPenalty:
	}
	result := Result(ms / 10)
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

// Average drops the best and worst of the last count results and rounds the
// mean of the rest. One DNF is the worst; a second makes the average a DNF.
func Average(results []Result, count int) Result {
	if len(results) < count {
		return NoResult
	}
	counting := slices.Sorted(slices.Values(results[len(results)-count:]))[1 : count-1]
	var total Result
	for _, result := range counting {
		if result == Unfinished {
			return Unfinished
		}
		total += result
	}
	unit, n := Result(1), Result(len(counting))
	if total > tenMinutes*n {
		unit = second
	}
	return (2*total + n*unit) / (2 * n * unit) * unit
}

// Standing is a single result with the averages that end on it.
type Standing struct {
	Single, Ao5, Ao12 Result
}

// Standings returns the standing after each solve, and the best of each column.
func Standings(solves []Solve) (each []Standing, best Standing) {
	best = Standing{NoResult, NoResult, NoResult}
	results := make([]Result, 0, len(solves))
	for _, solve := range solves {
		results = append(results, solve.Result())
		now := Standing{solve.Result(), Average(results, 5), Average(results, 12)}
		best = Standing{better(best.Single, now.Single), better(best.Ao5, now.Ao5), better(best.Ao12, now.Ao12)}
		each = append(each, now)
	}
	return each, best
}

func better(best, candidate Result) Result {
	if best == NoResult {
		return candidate
	}
	return min(best, candidate)
}
