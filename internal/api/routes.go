package api

import (
	"context"
	"encoding/json"
	"io"
	"net/url"
	"slices"
	"strings"

	"github.com/cubecoach/cubecoach/internal/assemble"
	"github.com/cubecoach/cubecoach/internal/fault"
	"github.com/cubecoach/cubecoach/internal/timer"
	"github.com/cubecoach/cubecoach/solve"
)

// Limits on a body, each well above what the page sends.
const (
	MaxRequestBytes = 256 << 10
	MaxImportBytes  = 32 << 20
	MaxPhotoBytes   = 64 << 20
	MaxPhotos       = 24
)

// Service answers the page, with the settings of the program that hosts it.
type Service struct {
	History timer.History
	Scan    assemble.Options
	// Solve gives the threads and the beam; the page picks method and style.
	Solve solve.Options
	// Mirror shows a camera that faces the person as a mirror would.
	Mirror bool
	// Repeatable makes each frame wait for the coach's searches, so that a film always gets the same answers.
	Repeatable bool
}

// Request is what a route is given.
type Request struct {
	// ID is the part of the path that stands in the place of {id}.
	ID          string
	Query       url.Values
	ContentType string
	Body        io.Reader
}

// Answer returns a reply that is sent as JSON, unless it is a [File].
type Answer func(context.Context, Request) (any, error)

// Route is one thing that the page can ask for.
type Route struct {
	Method, Path string
	Answer       Answer
	// Searches marks a route that may keep a processor busy for seconds.
	Searches bool
}

// Routes is a table of routes. Every host serves the same one.
type Routes []Route

// Routes lists everything but the camera, which is [Service.Watch].
func (s Service) Routes() Routes {
	return append(s.timesRoutes(),
		Route{Method: "GET", Path: "catalog", Answer: func(context.Context, Request) (any, error) { return Catalog(), nil }},
		Route{Method: "POST", Path: "check", Answer: takingJSON(s.check)},
		Route{Method: "POST", Path: "solve", Answer: takingJSON(s.solve), Searches: true},
		Route{Method: "POST", Path: "scramble", Answer: takingJSON(s.scramble), Searches: true},
		Route{Method: "POST", Path: "scan", Answer: s.scan, Searches: true},
	)
}

// Find returns the route for an escaped path such as "times/a1", and the path's ID.
func (routes Routes) Find(method, path string) (route Route, id string, err error) {
	asked := strings.Split(path, "/")
	for _, route := range routes {
		pattern := strings.Split(route.Path, "/")
		if route.Method != method || !slices.EqualFunc(pattern, asked, func(want, got string) bool { return want == got || want == "{id}" }) {
			continue
		}
		if at := slices.Index(pattern, "{id}"); at >= 0 {
			id, err = url.PathUnescape(asked[at])
		}
		return route, id, err
	}
	return Route{}, "", fault.New("not_found", "there is no route %s %s; if cubecoach has been updated, reload the page", method, path)
}

func (Service) check(_ context.Context, _ Request, request CheckRequest) (any, error) {
	return Check(request)
}

func (s Service) solve(ctx context.Context, _ Request, request SolveRequest) (any, error) {
	return Solve(ctx, request, s.Solve)
}

func (Service) scramble(ctx context.Context, _ Request, request ScrambleRequest) (any, error) {
	return Scramble(ctx, request)
}

// takingJSON makes an answer of a function whose last argument is the body.
func takingJSON[T any](answer func(context.Context, Request, T) (any, error)) Answer {
	return func(ctx context.Context, request Request) (any, error) {
		data, err := readAll(request.Body, MaxRequestBytes, "the request")
		if err != nil {
			return nil, err
		}
		var body T
		if err := json.Unmarshal(data, &body); err != nil {
			return nil, fault.New("request", "the request is not the JSON that this route takes (%w)", err)
		}
		return answer(ctx, request, body)
	}
}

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
