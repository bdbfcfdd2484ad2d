package api

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"time"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/fault"
	"github.com/cubecoach/cubecoach/internal/timer"
)

// Standing gives results as the WCA writes them: 9.87, 1:02.34, DNF, or nothing.
type Standing struct {
	Single string `json:"single"`
	Mo3    string `json:"mo3"`
	Ao5    string `json:"ao5"`
	Ao12   string `json:"ao12"`
	Ao50   string `json:"ao50"`
	Ao100  string `json:"ao100"`
}

func newStanding(s timer.Standing) Standing {
	return Standing{
		s[timer.Single].String(), s[timer.Mo3].String(), s[timer.Ao5].String(),
		s[timer.Ao12].String(), s[timer.Ao50].String(), s[timer.Ao100].String(),
	}
}

// PlacedSolve is a solve and where it belongs.
type PlacedSolve struct {
	timer.Solve
	timer.Ref
	// Number is its place in the session, from 1. A new solve needs none.
	Number int `json:"number,omitempty"`
}

// ListedSolve is a solve and the results that end with it.
type ListedSolve struct {
	PlacedSolve
	Standing
}

// ListedSession describes a session. One that has yet to be made has no id.
type ListedSession struct {
	timer.Ref
	Puzzle timer.Puzzle `json:"puzzle"`
	// Trainer is csTimer's scramble type, if that is not one of the whole puzzle.
	Trainer string `json:"trainer,omitempty"`
	Count   int    `json:"count"`
}

func newListedSession(session timer.Session) ListedSession {
	listed := ListedSession{Ref: session.Ref(), Puzzle: session.Puzzle, Count: len(session.Solves)}
	if session.Trainer() {
		listed.Trainer = session.Type
	}
	return listed
}

// TimesReply holds one session's solves and figures, and names every session.
type TimesReply struct {
	Session  ListedSession   `json:"session"`
	Sessions []ListedSession `json:"sessions"`
	Solves   []ListedSolve   `json:"solves"`
	// Latest and Best are of the solves that count: those of the session's own puzzle.
	Latest   Standing `json:"latest"`
	Best     Standing `json:"best"`
	Attempts int      `json:"attempts"`
	Finished int      `json:"finished"`
	Mean     string   `json:"mean"`
	Spread   string   `json:"spread"`
	// What can be undone.
	LastImport  *timer.Report  `json:"last_import,omitempty"`
	LastDeleted *ListedSession `json:"last_deleted,omitempty"`
}

// listTimes gives a session's solves, oldest first: all, or as many as "last" says.
func (s Service) listTimes(_ context.Context, r Request) (any, error) {
	contents, err := s.History.Read()
	if err != nil {
		return nil, err
	}
	session, err := sessionOf(r.Query).Find(contents.Sessions)
	if err != nil {
		return nil, err
	}
	last, err := strconv.Atoi(cmp.Or(r.Query.Get("last"), strconv.Itoa(len(session.Solves))))
	if err != nil || last < 0 {
		return nil, fault.New("request", "last must be a number of solves")
	}
	standings, best := timer.Standings(session.Solves)
	summary := timer.Summarise(session.Solves)
	times := TimesReply{
		Session: newListedSession(session), Sessions: []ListedSession{}, Solves: []ListedSolve{}, Best: newStanding(best),
		Attempts: summary.Attempts, Finished: summary.Finished, Mean: summary.Mean.String(), Spread: summary.Spread.String(),
		LastImport: contents.LastImport,
	}
	for k := max(0, len(session.Solves)-last); k < len(session.Solves); k++ {
		times.Solves = append(times.Solves, ListedSolve{PlacedSolve{session.Solves[k], times.Session.Ref, k + 1}, newStanding(standings[k])})
	}
	for k, solve := range slices.Backward(session.Solves) {
		if solve.OtherPuzzle == "" {
			times.Latest = newStanding(standings[k])
			break
		}
	}
	for _, other := range contents.Sessions {
		times.Sessions = append(times.Sessions, newListedSession(other))
	}
	if contents.LastDeleted != nil {
		times.LastDeleted = new(newListedSession(*contents.LastDeleted))
	}
	return times, nil
}

// AddTimeRequest is a solve that has just ended, or one to put back.
type AddTimeRequest struct {
	PlacedSolve
	// InspectionMS sets the penalty of a solve that has none.
	InspectionMS int32 `json:"inspection_ms"`
}

func (s Service) addTime(_ context.Context, r Request, request AddTimeRequest) (any, error) {
	solve := request.Solve
	solve.ID = r.ID
	solve.Penalty = cmp.Or(solve.Penalty, timer.InspectionPenalty(time.Duration(request.InspectionMS)*time.Millisecond))
	return struct{}{}, s.History.Add(request.Ref, solve, request.Number)
}

func (s Service) amendTime(_ context.Context, r Request, amendment timer.Amendment) (any, error) {
	return struct{}{}, s.History.Amend(r.ID, amendment)
}

func (s Service) deleteTime(_ context.Context, r Request) (any, error) {
	return struct{}{}, s.History.Delete(r.ID)
}

// Replay is a scramble and the moves made after it. It is asked in any notation that
// people use, and answered in the standard one, with the colours that the scramble gives.
type Replay struct {
	Size     int    `json:"size"`
	Scramble string `json:"scramble"`
	Moves    string `json:"moves"`
	Colors   string `json:"colors"`
}

func replay(_ context.Context, _ Request, asked Replay) (any, error) {
	if err := CheckSize(asked.Size); err != nil {
		return nil, err
	}
	scramble, scrambleErr := cube.ParseMoves(asked.Scramble, asked.Size)
	moves, movesErr := cube.ParseMoves(asked.Moves, asked.Size)
	if err := cmp.Or(scrambleErr, movesErr); err != nil {
		return nil, err
	}
	return Replay{asked.Size, scramble.String(), moves.String(), cube.Solved(asked.Size).Apply(scramble...).Spell(Scheme)}, nil
}
