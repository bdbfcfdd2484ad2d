package web

import (
	"cmp"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strconv"

	"github.com/cubecoach/cubecoach/internal/api"
	"github.com/cubecoach/cubecoach/internal/timer"
)

func catalog(*http.Request) (any, error) { return api.Catalog(), nil }

func check(_ *http.Request, request api.CheckRequest) (any, error) { return api.Check(request) }

func (s *server) solve(r *http.Request, request api.SolveRequest) (any, error) {
	if err := s.searches.take(r.Context()); err != nil {
		return nil, err
	}
	defer s.searches.release()
	return s.solver(r.Context(), request, s.Solve)
}

func (s *server) scramble(r *http.Request, request api.ScrambleRequest) (any, error) {
	if err := s.searches.take(r.Context()); err != nil {
		return nil, err
	}
	defer s.searches.release()
	return api.Scramble(r.Context(), request)
}

func (s *server) listTimes(r *http.Request) (any, error) {
	return api.ListTimes(s.History, sessionOf(r.URL.Query()))
}

func (s *server) addTime(r *http.Request, request api.AddTimeRequest) (any, error) {
	request.ID = r.PathValue("id")
	return struct{}{}, api.AddTime(s.History, request)
}

func (s *server) amendTime(r *http.Request, amendment timer.Amendment) (any, error) {
	return struct{}{}, s.History.Amend(r.PathValue("id"), amendment)
}

func (s *server) deleteTime(r *http.Request) (any, error) {
	return struct{}{}, s.History.Delete(r.PathValue("id"))
}

func (s *server) importTimes(r *http.Request) (any, error) {
	file, err := readAll(r.Body, maxImportBytes, "the file")
	if err != nil {
		return nil, err
	}
	return api.ImportTimes(s.History, sessionOf(r.URL.Query()), file)
}

func (s *server) exportTimes(w http.ResponseWriter, r *http.Request) {
	file, err := api.ExportTimes(s.History, sessionOf(r.URL.Query()), r.URL.Query().Get("format"))
	if err != nil {
		refuse(w, err)
		return
	}
	w.Header().Set("Content-Type", "text/plain; charset=utf-8")
	w.Header().Set("Content-Disposition", fmt.Sprintf("attachment; filename=%q", file.Name))
	_, _ = io.WriteString(w, file.Text) // it fails only if the client has left
}

func sessionOf(query url.Values) timer.Session {
	size, _ := strconv.Atoi(cmp.Or(query.Get("size"), "3")) // what is not a number is refused as 0
	return timer.Session{Size: size, Name: query.Get("session")}
}

func sizeOf(query url.Values) (int, error) {
	size := sessionOf(query).Size
	return size, api.CheckSize(size)
}
