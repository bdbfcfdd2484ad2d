package web

import (
	"cmp"
	"encoding/json"
	"io"
	"net/http"

	"github.com/cubecoach/cubecoach/internal/api/reply"
	"github.com/cubecoach/cubecoach/internal/fault"
)

// answer is a route that replies in JSON.
type answer func(*http.Request) (any, error)

func (a answer) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	value, err := a(r)
	if err != nil {
		// A browser that is cut off while it uploads never reads why.
		_, _ = io.CopyN(io.Discard, r.Body, maxPhotos*maxPhotoBytes)
		refuse(w, err)
		return
	}
	send(w, http.StatusOK, value)
}

// statuses holds the refusals that are not the plain 400 of bad input.
var statuses = map[string]int{
	"forbidden": http.StatusForbidden,
	"not_found": http.StatusNotFound,
	"too_large": http.StatusRequestEntityTooLarge,
	"failed":    http.StatusInternalServerError,
	"file":      http.StatusInternalServerError,
	"no_opencv": http.StatusNotImplemented,
	"busy":      http.StatusServiceUnavailable,
}

func refuse(w http.ResponseWriter, err error) {
	refusal := reply.Refuse(err)
	send(w, cmp.Or(statuses[refusal.Error.Code], http.StatusBadRequest), refusal)
}

func send(w http.ResponseWriter, status int, value any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = reply.Write(w, value) // it fails only if the client has left
}

// readAll reads to the end, after which the server notices a client that leaves.
func readAll(body io.Reader, limit int64, what string) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(body, limit+1))
	switch {
	case err != nil:
		return nil, fault.New("request", "%s did not arrive whole (%w); try again", what, err)
	case int64(len(data)) > limit:
		return nil, fault.New("too_large", "%s is over the limit of %g MiB; send a smaller one", what, float64(limit)/(1<<20))
	}
	return data, nil
}

// takingJSON makes a route of a function whose request is the body.
func takingJSON[T any](route func(*http.Request, T) (any, error)) answer {
	return func(r *http.Request) (any, error) {
		data, err := readAll(r.Body, maxRequestBytes, "the request")
		if err != nil {
			return nil, err
		}
		var request T
		if err := json.Unmarshal(data, &request); err != nil {
			return nil, fault.New("request", "the request is not the JSON that this route takes (%w)", err)
		}
		return route(r, request)
	}
}
