// Package timer keeps timed solves: the WCA's rules for results and averages,
// the history file, and exchange with csTimer.
package timer

import (
	"cmp"
	"fmt"
	"slices"
	"time"
	"unicode/utf8"

	"github.com/cubecoach/cubecoach/internal/fault"
	"github.com/cubecoach/cubecoach/internal/geometry"
)

// Penalty is what a judge would add to a solve.
type Penalty string

// The penalties.
const (
	NoPenalty Penalty = ""
	PlusTwo   Penalty = "+2"
	DNF       Penalty = "DNF"
)

const (
	plusTwoMS  = 2000
	longestMS  = 24 * 60 * 60 * 1000
	maxText    = 2000
	maxName    = 100
	latestDate = 253402214400 // the last day with a four-digit year
)

// refuse turns down a solve, or a file of them.
func refuse(format string, args ...any) error { return fault.New("times", format, args...) }

// Session is a list of solves that are averaged together. Each size has one
// with no name; others come from csTimer.
type Session struct {
	Size int    `json:"size"`
	Name string `json:"session,omitempty"`
}

// Title names a session for people and for csTimer.
func (s Session) Title() string {
	return cmp.Or(s.Name, fmt.Sprintf("%dx%d", s.Size, s.Size))
}

// Of returns the session's own solves.
func (s Session) Of(solves []Solve) []Solve {
	return slices.DeleteFunc(slices.Clone(solves), func(solve Solve) bool { return solve.Session != s })
}

// Sessions lists the sessions that have solves, in order of first use.
func Sessions(solves []Solve) []Session {
	sessions := []Session{}
	for _, solve := range solves {
		if !slices.Contains(sessions, solve.Session) {
			sessions = append(sessions, solve.Session)
		}
	}
	return sessions
}

// Solve is one timed attempt.
type Solve struct {
	ID string `json:"id"`
	Session
	// MS is the time on the clock, without the penalty.
	MS       int64   `json:"ms"`
	Penalty  Penalty `json:"penalty,omitempty"`
	Scramble string  `json:"scramble,omitempty"`
	Comment  string  `json:"comment,omitempty"`
	// Date is in Unix seconds, or 0 if unknown.
	Date int64 `json:"date,omitempty"`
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

func (s Solve) check() error {
	switch {
	case s.Size < geometry.MinSize || s.Size > geometry.MaxSize:
		return refuse("there is no cube of size %d; use 2, 3 or 4", s.Size)
	case s.MS < 0 || s.MS > longestMS:
		return refuse("a time of %d ms is not between zero and 24 hours", s.MS)
	case s.Penalty != NoPenalty && s.Penalty != PlusTwo && s.Penalty != DNF:
		return refuse("%.20q is not a penalty; use +2, DNF or none", s.Penalty)
	case s.Date < 0 || s.Date > latestDate:
		return refuse("%d is not a date in seconds since 1970", s.Date)
	case max(utf8.RuneCountInString(s.Comment), utf8.RuneCountInString(s.Scramble)) > maxText:
		return refuse("a comment or scramble is longer than %d characters; shorten it", maxText)
	case max(utf8.RuneCountInString(s.Name), len(s.ID)) > maxName:
		return refuse("a session's name or a solve's id is longer than %d characters; shorten it", maxName)
	}
	return nil
}
