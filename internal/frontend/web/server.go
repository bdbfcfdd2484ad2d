// Package web serves the local page: its embedded files, its guards, and
// package api over HTTP.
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
	"github.com/cubecoach/cubecoach/internal/fault"
)

const apiRoot = "/api/v1/"

type server struct {
	api.Service
	routes            api.Routes
	searches, cameras slots
}

func newServer(service api.Service) *server {
	return &server{service, service.Routes(), newSlots(maxSearches), newSlots(maxCameras)}
}

func (s *server) handler() http.Handler {
	mux := http.NewServeMux()
	mux.Handle("GET /{$}", pageHandler())
	mux.Handle("GET /static/", staticHandler())
	mux.HandleFunc("GET "+apiRoot+"camera", s.camera)
	mux.HandleFunc(apiRoot, s.respond)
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
func Serve(ctx context.Context, listener net.Listener, service api.Service) error {
	httpServer := &http.Server{
		Handler:           newServer(service).handler(),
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
