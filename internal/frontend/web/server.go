// Package web serves the local page: its embedded files, its guards, and the
// routes that lead to package api and to the camera.
package web

import (
	"context"
	"errors"
	"net"
	"net/http"
	"strconv"
	"syscall"
	"time"

	"github.com/cubecoach/cubecoach/internal/api"
	"github.com/cubecoach/cubecoach/internal/api/reply"
	"github.com/cubecoach/cubecoach/internal/assemble"
	"github.com/cubecoach/cubecoach/internal/fault"
	"github.com/cubecoach/cubecoach/internal/timer"
	"github.com/cubecoach/cubecoach/solve"
)

// Options are what the page takes from the program's settings.
type Options struct {
	History timer.History
	Scan    assemble.Options
	// Solve gives the threads and the beam; the page picks method and style.
	Solve solve.Options
	// Mirror shows the video as a mirror would.
	Mirror bool
}

type server struct {
	Options
	searches, cameras slots
	solver            func(context.Context, api.SolveRequest, solve.Options) (reply.Solution, error)
}

func newServer(options Options) *server {
	return &server{Options: options, searches: newSlots(maxSearches), cameras: newSlots(maxCameras), solver: api.Solve}
}

func (s *server) handler() http.Handler {
	mux := http.NewServeMux()
	mux.Handle("GET /{$}", pageHandler())
	mux.Handle("GET /static/", staticHandler())
	mux.Handle("GET /api/v1/catalog", answer(catalog))
	mux.Handle("POST /api/v1/check", takingJSON(check))
	mux.Handle("POST /api/v1/solve", takingJSON(s.solve))
	mux.Handle("POST /api/v1/scramble", takingJSON(s.scramble))
	mux.Handle("POST /api/v1/scan", answer(s.scan))
	mux.HandleFunc("GET /api/v1/camera", s.camera)
	mux.Handle("GET /api/v1/times", answer(s.listTimes))
	mux.Handle("PUT /api/v1/times/{id}", takingJSON(s.addTime))
	mux.Handle("PATCH /api/v1/times/{id}", takingJSON(s.amendTime))
	mux.Handle("DELETE /api/v1/times/{id}", answer(s.deleteTime))
	mux.Handle("POST /api/v1/cstimer", answer(s.importTimes))
	mux.HandleFunc("GET /api/v1/cstimer", s.exportTimes)
	return guard(mux)
}

// Listen opens a port on the loopback interface alone; 0 takes any free one.
func Listen(port int) (net.Listener, error) {
	listener, err := net.Listen("tcp", net.JoinHostPort("127.0.0.1", strconv.Itoa(port)))
	switch {
	case errors.Is(err, syscall.EADDRINUSE):
		return nil, fault.New("port", "port %d is in use, perhaps by another 'cubecoach serve'; "+
			"stop that, or choose another with --port (0 takes any free one)", port)
	case err != nil:
		return nil, fault.New("port", "cannot listen on port %d (%w); choose another with --port", port, err)
	}
	return listener, nil
}

// Serve answers on listener until ctx ends, which also ends every search.
func Serve(ctx context.Context, listener net.Listener, options Options) error {
	httpServer := &http.Server{
		Handler:           newServer(options).handler(),
		BaseContext:       func(net.Listener) context.Context { return ctx },
		ReadHeaderTimeout: 30 * time.Second,
		IdleTimeout:       2 * time.Minute,
	}
	failed := make(chan error, 1)
	go func() { failed <- httpServer.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	// A time that is being saved gets a moment to reach the disk.
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), time.Second)
	defer cancel()
	if httpServer.Shutdown(grace) != nil {
		return httpServer.Close()
	}
	return nil
}
