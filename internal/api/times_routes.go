package api

import (
	"cmp"
	"context"
	"net/url"
	"strconv"

	"github.com/cubecoach/cubecoach/internal/timer"
)

func (s Service) timesRoutes() Routes {
	return Routes{
		{Method: "GET", Path: "times", Answer: s.listTimes},
		{Method: "PUT", Path: "times/{id}", Answer: takingJSON(s.addTime)},
		{Method: "PATCH", Path: "times/{id}", Answer: takingJSON(s.amendTime)},
		{Method: "DELETE", Path: "times/{id}", Answer: s.deleteTime},
		{Method: "POST", Path: "cstimer", Answer: s.importTimes},
		{Method: "GET", Path: "cstimer", Answer: s.exportTimes},
	}
}

func (s Service) listTimes(_ context.Context, r Request) (any, error) {
	return ListTimes(s.History, sessionOf(r.Query))
}

func (s Service) addTime(_ context.Context, r Request, request AddTimeRequest) (any, error) {
	request.ID = r.ID
	return struct{}{}, AddTime(s.History, request)
}

func (s Service) amendTime(_ context.Context, r Request, amendment timer.Amendment) (any, error) {
	return struct{}{}, s.History.Amend(r.ID, amendment)
}

func (s Service) deleteTime(_ context.Context, r Request) (any, error) {
	return struct{}{}, s.History.Delete(r.ID)
}

func (s Service) importTimes(_ context.Context, r Request) (any, error) {
	file, err := readAll(r.Body, MaxImportBytes, "the file")
	if err != nil {
		return nil, err
	}
	return ImportTimes(s.History, sessionOf(r.Query), file)
}

func (s Service) exportTimes(_ context.Context, r Request) (any, error) {
	return ExportTimes(s.History, sessionOf(r.Query), r.Query.Get("format"))
}

func sessionOf(query url.Values) timer.Session {
	size, _ := strconv.Atoi(cmp.Or(query.Get("size"), "3")) // what is not a number is refused as 0
	return timer.Session{Size: size, Name: query.Get("session")}
}
