package web

import (
	"cmp"
	"fmt"
	"net/http"
	"time"

	"github.com/cubecoach/cubecoach/internal/fault"
	"github.com/cubecoach/cubecoach/internal/timer"
)

// standing gives results as the WCA writes them: 9.87, 1:02.34, DNF, or nothing.
type standing struct {
	Single string `json:"single"`
	Ao5    string `json:"ao5"`
	Ao12   string `json:"ao12"`
}

func newStanding(s timer.Standing) standing {
	return standing{s.Single.String(), s.Ao5.String(), s.Ao12.String()}
}

type listedSolve struct {
	timer.Solve
	standing
}

type timesReply struct {
	Sessions []timer.Session `json:"sessions"`
	Solves   []listedSolve   `json:"solves"`
	Best     standing        `json:"best"`
}

func sessionOf(r *http.Request) (timer.Session, error) {
	size, err := sizeOf(r.URL.Query())
	return timer.Session{Size: size, Name: r.URL.Query().Get("session")}, err
}

func (s *server) listTimes(r *http.Request) (any, error) {
	session, err := sessionOf(r)
	if err != nil {
		return nil, err
	}
	all, err := s.History.Solves()
	if err != nil {
		return nil, err
	}
	solves := session.Of(all)
	standings, best := timer.Standings(solves)
	listed := make([]listedSolve, len(solves))
	for i, solve := range solves {
		listed[i] = listedSolve{solve, newStanding(standings[i])}
	}
	return timesReply{timer.Sessions(all), listed, newStanding(best)}, nil
}

type newSolve struct {
	timer.Solve
	InspectionMS int32 `json:"inspection_ms"`
}

func (s *server) addTime(r *http.Request) (any, error) {
	request, err := readJSON[newSolve](r)
	if err != nil {
		return nil, err
	}
	request.ID = r.PathValue("id")
	request.Penalty = cmp.Or(request.Penalty, timer.InspectionPenalty(time.Duration(request.InspectionMS)*time.Millisecond))
	return struct{}{}, s.History.Add(request.Solve)
}

func (s *server) amendTime(r *http.Request) (any, error) {
	amendment, err := readJSON[timer.Amendment](r)
	if err != nil {
		return nil, err
	}
	return struct{}{}, s.History.Amend(r.PathValue("id"), amendment)
}

func (s *server) deleteTime(r *http.Request) (any, error) {
	return struct{}{}, s.History.Delete(r.PathValue("id"))
}

type importReply struct {
	Added        int             `json:"added"`
	Known        int             `json:"known"`
	OtherPuzzles int             `json:"other_puzzles"`
	Sessions     []timer.Session `json:"sessions"`
}

func (s *server) importTimes(r *http.Request) (any, error) {
	session, err := sessionOf(r)
	if err != nil {
		return nil, err
	}
	file, err := readAll(r.Body, maxImportBytes, "the file")
	if err != nil {
		return nil, err
	}
	imported, err := timer.Import(file, session, time.Local)
	if err != nil {
		return nil, err
	}
	added, err := s.History.Merge(imported)
	return importReply{added, len(imported.Solves) - added, imported.OtherPuzzles, timer.Sessions(imported.Solves)}, err
}

func (s *server) exportTimes(w http.ResponseWriter, r *http.Request) {
	format := cmp.Or(r.URL.Query().Get("format"), "json")
	file, err := s.export(r, format)
	if err != nil {
		refuse(w, err)
		return
	}
	// csTimer names its JSON .txt.
	extension := map[string]string{"json": "txt", "csv": "csv"}[format]
	w.Header().Set("Content-Type", "text/plain; charset=utf-8")
	w.Header().Set("Content-Disposition", fmt.Sprintf(`attachment; filename="cubecoach-%s.%s"`, time.Now().Format(time.DateOnly), extension))
	_, _ = w.Write(file) // it fails only if the client has left
}

func (s *server) export(r *http.Request, format string) ([]byte, error) {
	session, err := sessionOf(r)
	if err != nil {
		return nil, err
	}
	solves, err := s.History.Solves()
	switch {
	case err != nil:
		return nil, err
	case format == "json":
		return timer.ExportJSON(solves)
	case format == "csv":
		return timer.ExportCSV(session.Of(solves), time.Local)
	default:
		return nil, fault.New("request", "format must be json or csv")
	}
}
