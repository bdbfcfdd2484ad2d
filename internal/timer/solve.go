// Package timer keeps timed solves: their sessions, the WCA's rules for results
// and averages, the stored history, and the merging of imports into it.
package timer

import (
	"encoding/json"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/cubecoach/cubecoach/internal/fault"
)

const (
	longestMS  = 24 * 60 * 60 * 1000
	maxText    = 20_000  // characters; the scramble of a multi-blind attempt has thousands
	maxMoves   = 200_000 // bytes of timed moves
	maxName    = 500
	maxSplits  = 100
	latestDate = 253402214400 // the last day with a four-digit year
)

// Refuse turns down a solve, a session or a file of them.
func Refuse(format string, args ...any) error { return fault.New("times", format, args...) }

// Penalty is the milliseconds that a judge adds to a solve, or [DNF]. Penalties
// can add up, as in +4.
type Penalty int64

// The usual penalties, numbered as in csTimer.
const (
	NoPenalty Penalty = 0
	PlusTwo   Penalty = 2000
	DNF       Penalty = -1
)

// MarshalText writes +2, DNF or nothing.
func (p Penalty) MarshalText() ([]byte, error) {
	switch p {
	case NoPenalty:
		return nil, nil
	case DNF:
		return []byte("DNF"), nil
	}
	return strconv.AppendFloat([]byte("+"), float64(p)/1000, 'f', -1, 64), nil
}

// UnmarshalText reads what MarshalText writes.
func (p *Penalty) UnmarshalText(text []byte) error {
	number, added := strings.CutPrefix(string(text), "+")
	seconds, err := strconv.ParseFloat(number, 64)
	switch {
	case len(text) == 0:
		*p = NoPenalty
	case string(text) == "DNF":
		*p = DNF
	case added && err == nil && seconds >= 0 && seconds*1000 <= longestMS:
		*p = Penalty(math.Round(seconds * 1000))
	default:
		return Refuse("%.20q is not a penalty; use +2, DNF or none", text)
	}
	return nil
}

// InspectionPenalty returns the penalty for starting after this much inspection.
func InspectionPenalty(inspection time.Duration) Penalty {
	switch {
	case inspection >= 17*time.Second:
		return DNF
	case inspection >= 15*time.Second:
		return PlusTwo
	default:
		return NoPenalty
	}
}

// Solve is one timed attempt.
type Solve struct {
	ID string `json:"id"`
	// MS is the time on the clock, without the penalty.
	MS       int64   `json:"ms"`
	Penalty  Penalty `json:"penalty,omitempty"`
	Scramble string  `json:"scramble,omitempty"`
	Comment  string  `json:"comment,omitempty"`
	// Date is in Unix seconds, or 0 if unknown.
	Date int64 `json:"date,omitempty"`
	// Splits holds the time on the clock at the end of each phase but the last.
	Splits []int64 `json:"splits,omitempty"`
	// Moves are the turns made, each with its time on the clock: "U'@0 R@125".
	Moves string `json:"moves,omitempty"`
	// OtherPuzzle is set when the scramble is for another puzzle than the
	// session's. Such a solve counts in none of the session's figures.
	OtherPuzzle Puzzle `json:"other_puzzle,omitempty"`

	// AfterMoves is what csTimer writes beside the moves (the puzzle, a count), and
	// Extra any further fields of its row. They are kept only to be exported.
	AfterMoves []json.RawMessage `json:"after_moves,omitempty"`
	Extra      []json.RawMessage `json:"extra,omitempty"`

	// The values that were replaced here, so that an older export cannot bring one back.
	OldPenalties []Penalty `json:"old_penalties,omitempty"`
	OldComments  []string  `json:"old_comments,omitempty"`
}

// Check refuses a solve that the history cannot hold.
func (s Solve) Check() error {
	offClock := func(ms int64) bool { return ms < 0 || ms > longestMS }
	switch {
	case offClock(s.MS):
		return Refuse("a time of %d ms is not between zero and 24 hours", s.MS)
	case s.Penalty != DNF && offClock(int64(s.Penalty)):
		return Refuse("a penalty of %d ms is not between zero and 24 hours", s.Penalty)
	case len(s.Splits) > maxSplits || slices.ContainsFunc(s.Splits, offClock):
		return Refuse("a solve has at most %d splits, each between zero and 24 hours", maxSplits)
	case s.Date < 0 || s.Date > latestDate:
		return Refuse("%d is not a date in seconds since 1970", s.Date)
	case max(utf8.RuneCountInString(s.Comment), utf8.RuneCountInString(s.Scramble)) > maxText:
		return Refuse("a comment or scramble is longer than %d characters; shorten it", maxText)
	case len(s.Moves) > maxMoves:
		return Refuse("the moves are longer than %d characters", maxMoves)
	case len(s.ID) > maxName:
		return Refuse("a solve's id is longer than %d characters; shorten it", maxName)
	}
	return nil
}
