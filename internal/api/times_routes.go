package api

import (
	"cmp"
	"context"
	"net/url"
	"strconv"
	"time"

	"github.com/cubecoach/cubecoach/internal/fault"
	"github.com/cubecoach/cubecoach/internal/timer"
	"github.com/cubecoach/cubecoach/internal/timer/exchange"
)

func (s Service) timesRoutes() Routes {
	return Routes{
		{Method: "GET", Path: "times", Answer: s.listTimes},
		{Method: "PUT", Path: "times/{id}", Answer: takingJSON(s.addTime)},
		{Method: "PATCH", Path: "times/{id}", Answer: takingJSON(s.amendTime)},
		{Method: "DELETE", Path: "times/{id}", Answer: s.deleteTime},
		{Method: "PUT", Path: "sessions/{id}", Answer: takingJSON(s.addSession)},
		{Method: "PATCH", Path: "sessions/{id}", Answer: takingJSON(s.renameSession)},
		{Method: "POST", Path: "sessions/{id}/solves", Answer: takingJSON(s.gatherSolves)},
		{Method: "DELETE", Path: "sessions/{id}", Answer: s.deleteSession},
		{Method: "POST", Path: "cstimer", Answer: s.importTimes},
		{Method: "GET", Path: "cstimer", Answer: s.exportTimes},
		{Method: "POST", Path: "undo/{id}", Answer: s.undo},
		{Method: "POST", Path: "replay", Answer: takingJSON(replay)},
		{Method: "POST", Path: "review", Answer: takingJSON(reviewTimed), Searches: true},
	}
}

func sessionOf(query url.Values) timer.Ref {
	size, err := strconv.Atoi(cmp.Or(query.Get("size"), "3"))
	if err != nil {
		size = -1 // refused as any other wrong size is
	}
	return timer.Ref{ID: query.Get("session_id"), Size: size, Name: query.Get("session")}
}

func (s Service) addSession(_ context.Context, r Request, ref timer.Ref) (any, error) {
	ref.ID = r.ID
	return struct{}{}, s.History.AddSession(ref)
}

func (s Service) renameSession(_ context.Context, r Request, ref timer.Ref) (any, error) {
	return struct{}{}, s.History.Rename(r.ID, ref.Name)
}

func (s Service) gatherSolves(_ context.Context, r Request, ids []string) (any, error) {
	return struct{}{}, s.History.Gather(r.ID, ids)
}

func (s Service) deleteSession(_ context.Context, r Request) (any, error) {
	return struct{}{}, s.History.DeleteSession(r.ID)
}

func (s Service) undo(_ context.Context, r Request) (any, error) {
	return struct{}{}, s.History.Undo(r.ID)
}

// importTimes merges another timer's file. One that names no session goes into the query's.
func (s Service) importTimes(_ context.Context, r Request) (any, error) {
	file, err := readAll(r.Body, MaxImportBytes, "the file")
	if err != nil {
		return nil, err
	}
	imported, err := exchange.Import(file, time.Local)
	if err != nil {
		return nil, err
	}
	return s.History.Merge(imported, sessionOf(r.Query))
}

// File is text for the person to save.
type File struct {
	Name string `json:"name"`
	Text string `json:"text"`
}

// exportTimes writes for csTimer: every session as "json", the default, or one as "csv".
func (s Service) exportTimes(_ context.Context, r Request) (any, error) {
	contents, err := s.History.Read()
	if err != nil {
		return nil, err
	}
	session, err := sessionOf(r.Query).Find(contents.Sessions)
	if err != nil {
		return nil, err
	}
	name := "cubecoach-" + time.Now().Format(time.DateOnly)
	switch r.Query.Get("format") {
	case "", "json":
		text, err := exchange.ExportJSON(contents.Sessions)
		return File{name + ".txt", string(text)}, err // as csTimer names its JSON
	case "csv":
		text, err := exchange.ExportCSV(session.Solves, time.Local)
		return File{name + ".csv", string(text)}, err
	}
	return nil, fault.New("request", "format must be json or csv")
}
