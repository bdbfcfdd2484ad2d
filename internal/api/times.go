package api

import (
	"cmp"
	"time"

	"github.com/cubecoach/cubecoach/internal/fault"
	"github.com/cubecoach/cubecoach/internal/timer"
)

// Standing gives results as the WCA writes them: 9.87, 1:02.34, DNF, or nothing.
type Standing struct {
	Single string `json:"single"`
	Ao5    string `json:"ao5"`
	Ao12   string `json:"ao12"`
}

func newStanding(s timer.Standing) Standing {
	return Standing{s.Single.String(), s.Ao5.String(), s.Ao12.String()}
}

// ListedSolve is a solve and the results that end with it.
type ListedSolve struct {
	timer.Solve
	Standing
}

// TimesReply holds one session's solves, and names every session.
type TimesReply struct {
	Sessions []timer.Session `json:"sessions"`
	Solves   []ListedSolve   `json:"solves"`
	Best     Standing        `json:"best"`
}

// ListTimes returns a session's solves, oldest first.
func ListTimes(history timer.History, session timer.Session) (TimesReply, error) {
	all, err := history.Solves()
	if err = cmp.Or(CheckSize(session.Size), err); err != nil {
		return TimesReply{}, err
	}
	solves := session.Of(all)
	standings, best := timer.Standings(solves)
	listed := make([]ListedSolve, len(solves))
	for i, solve := range solves {
		listed[i] = ListedSolve{solve, newStanding(standings[i])}
	}
	return TimesReply{timer.Sessions(all), listed, newStanding(best)}, nil
}

// AddTimeRequest is a solve that has just ended.
type AddTimeRequest struct {
	timer.Solve
	// InspectionMS sets the penalty of a solve that has none.
	InspectionMS int32 `json:"inspection_ms"`
}

// AddTime stores a solve. [timer.History] itself amends and deletes one.
func AddTime(history timer.History, request AddTimeRequest) error {
	request.Penalty = cmp.Or(request.Penalty, timer.InspectionPenalty(time.Duration(request.InspectionMS)*time.Millisecond))
	return history.Add(request.Solve)
}

// ImportReply counts what became of a file's solves, and names its sessions.
type ImportReply struct {
	Added        int             `json:"added"`
	Known        int             `json:"known"`
	OtherPuzzles int             `json:"other_puzzles"`
	Sessions     []timer.Session `json:"sessions"`
}

// ImportTimes merges a csTimer file into the history. A CSV goes into session.
func ImportTimes(history timer.History, session timer.Session, file []byte) (ImportReply, error) {
	if err := CheckSize(session.Size); err != nil {
		return ImportReply{}, err
	}
	imported, err := timer.Import(file, session, time.Local)
	if err != nil {
		return ImportReply{}, err
	}
	added, err := history.Merge(imported)
	return ImportReply{added, len(imported.Solves) - added, imported.OtherPuzzles, timer.Sessions(imported.Solves)}, err
}

// File is text for the person to save.
type File struct {
	Name string `json:"name"`
	Text string `json:"text"`
}

// ExportTimes writes for csTimer: every session as "json", the default, or one as "csv".
func ExportTimes(history timer.History, session timer.Session, format string) (File, error) {
	solves, err := history.Solves()
	if err = cmp.Or(CheckSize(session.Size), err); err != nil {
		return File{}, err
	}
	name := "cubecoach-" + time.Now().Format(time.DateOnly)
	switch format {
	case "", "json":
		text, err := timer.ExportJSON(solves)
		return File{name + ".txt", string(text)}, err // as csTimer names its JSON
	case "csv":
		text, err := timer.ExportCSV(session.Of(solves), time.Local)
		return File{name + ".csv", string(text)}, err
	}
	return File{}, fault.New("request", "format must be json or csv")
}
