package web

import (
	"cmp"
	"fmt"
	"io"
	"net/http"
	"strings"

	"github.com/cubecoach/cubecoach/internal/api"
	"github.com/cubecoach/cubecoach/internal/api/reply"
)

// respond serves the routes of package api. A write fails only if the client has left.
func (s *server) respond(w http.ResponseWriter, r *http.Request) {
	value, err := s.answer(r)
	if err != nil {
		// A browser that is cut off while it uploads never reads why.
		_, _ = io.CopyN(io.Discard, r.Body, api.MaxPhotos*api.MaxPhotoBytes)
		refuse(w, err)
	} else if file, isFile := value.(api.File); isFile {
		w.Header().Set("Content-Type", "text/plain; charset=utf-8")
		w.Header().Set("Content-Disposition", fmt.Sprintf("attachment; filename=%q", file.Name))
		_, _ = io.WriteString(w, file.Text)
	} else {
		send(w, http.StatusOK, value)
	}
}

func (s *server) answer(r *http.Request) (any, error) {
	route, id, err := s.routes.Find(r.Method, strings.TrimPrefix(r.URL.EscapedPath(), apiRoot))
	if err != nil {
		return nil, err
	}
	if route.Searches {
		if err := s.searches.take(r.Context()); err != nil {
			return nil, err
		}
		defer s.searches.release()
	}
	return route.Answer(r.Context(), api.Request{ID: id, Query: r.URL.Query(), ContentType: r.Header.Get("Content-Type"), Body: r.Body})
}

// statuses holds the refusals that are not the plain 400 of bad input.
var statuses = map[string]int{
	"forbidden": http.StatusForbidden,
	"not_found": http.StatusNotFound,
	"too_large": http.StatusRequestEntityTooLarge,
	"failed":    http.StatusInternalServerError,
	"file":      http.StatusInternalServerError,
	"busy":      http.StatusServiceUnavailable,
}

func refuse(w http.ResponseWriter, err error) {
	refusal := reply.Refuse(err)
	send(w, cmp.Or(statuses[refusal.Error.Code], http.StatusBadRequest), refusal)
}

func send(w http.ResponseWriter, status int, value any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = reply.Write(w, value)
}
