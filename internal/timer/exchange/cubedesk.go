package exchange

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/cubecoach/cubecoach/internal/timer"
)

type cubeDeskSession struct {
	ID, Name string
	Order    float64
}

type cubeDeskSolve struct {
	// Seconds, without and with the penalty.
	RawTime *float64 `json:"raw_time"`
	Time    *float64 `json:"time"`

	CubeType  string      `json:"cube_type"`
	SessionID string      `json:"session_id"`
	Scramble  string      `json:"scramble"`
	Notes     string      `json:"notes"`
	StartedAt json.Number `json:"started_at"`
	DNF       bool        `json:"dnf"`
	PlusTwo   bool        `json:"plus_two"`
	// SmartTurns is JSON inside a string.
	SmartTurns json.RawMessage `json:"smart_turns"`
}

// readCubeDesk makes a session of each puzzle in each of its sessions, as CubeDesk shows them.
func (c *collector) readCubeDesk(sessionList, solveList json.RawMessage) error {
	c.Source, c.Pairing = "CubeDesk", timer.BySolves
	var sessions []cubeDeskSession
	var rows []json.RawMessage
	if cmp.Or(json.Unmarshal(sessionList, &sessions), json.Unmarshal(solveList, &rows)) != nil {
		return timer.Refuse("the file's sessions or solves are not lists as CubeDesk writes them; export it from CubeDesk again")
	}
	slices.SortStableFunc(sessions, func(a, b cubeDeskSession) int { return cmp.Compare(a.Order, b.Order) })

	solves := map[string]map[string][]timer.Solve{} // by session, then puzzle
	for _, session := range sessions {
		solves[session.ID] = map[string][]timer.Solve{}
	}
	for k, text := range rows {
		var theirs cubeDeskSolve
		if json.Unmarshal(text, &theirs) != nil {
			c.leaveOut(fmt.Sprint("solve ", k+1), timer.Refuse("%.60s is not a solve as CubeDesk writes one", text))
			continue
		}
		solve, err := theirs.solve()
		if err != nil {
			c.leaveOut(fmt.Sprint("solve ", k+1), err)
			continue
		}
		if solves[theirs.SessionID] == nil {
			solves[theirs.SessionID] = map[string][]timer.Solve{}
			sessions = append(sessions, cubeDeskSession{ID: theirs.SessionID})
		}
		puzzle := cmp.Or(theirs.CubeType, "333")
		solves[theirs.SessionID][puzzle] = append(solves[theirs.SessionID][puzzle], solve)
	}
	for _, session := range sessions {
		puzzles := slices.Sorted(maps.Keys(solves[session.ID]))
		if len(puzzles) == 0 {
			puzzles = []string{"333"}
		}
		for _, puzzle := range puzzles {
			name := cmp.Or(session.Name, "CubeDesk")
			if len(puzzles) > 1 {
				name += " " + puzzle
			}
			at := c.session(session.ID+"\n"+puzzle, timer.Heading{Name: name, Type: typeOf(puzzle)})
			c.Sessions[at].Solves = solves[session.ID][puzzle]
			c.taken += len(c.Sessions[at].Solves)
		}
	}
	c.sortByDate()
	return nil
}

func (s cubeDeskSolve) solve() (timer.Solve, error) {
	solve := timer.Solve{Scramble: s.Scramble, Comment: s.Notes, Date: whole(s.StartedAt) / 1000}
	if s.DNF {
		solve.Penalty = timer.DNF
	} else if s.PlusTwo {
		solve.Penalty = timer.PlusTwo
	}
	switch {
	case s.RawTime != nil:
		solve.MS = int64(math.Round(*s.RawTime * 1000))
	case s.DNF: // whose time is -1
	case s.Time != nil:
		solve.MS = int64(math.Round(*s.Time*1000)) - int64(solve.Penalty)
	default:
		return solve, timer.Refuse("it has no time")
	}
	var turns []struct {
		Turn        string
		CompletedAt time.Time
	}
	if err := unwrap(s.SmartTurns, &turns); err != nil {
		return solve, timer.Refuse("its smart cube's turns cannot be read (%v)", err)
	}
	moves := make([]string, len(turns))
	for k, turn := range turns {
		// The clock starts with the first turn.
		moves[k], solve.AfterMoves = fmt.Sprintf("%s@%d", turn.Turn, turn.CompletedAt.Sub(turns[0].CompletedAt).Milliseconds()), onA3x3
	}
	solve.Moves = strings.Join(moves, " ")
	return solve, solve.Check()
}
