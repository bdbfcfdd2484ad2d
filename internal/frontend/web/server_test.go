package web

import (
	"context"
	"encoding/json"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/api"
	"github.com/cubecoach/cubecoach/internal/api/reply"
	"github.com/cubecoach/cubecoach/internal/testenv"
	"github.com/cubecoach/cubecoach/internal/timer"
)

// site is a server of the test's own, with an empty history.
type site struct {
	*server
	t   *testing.T
	url string
}

func newSite(t *testing.T) site {
	s := newServer(api.Service{History: timer.History{Storage: timer.File(filepath.Join(t.TempDir(), "times.json"))}, Mirror: true, Repeatable: true})
	running := httptest.NewServer(s.handler())
	t.Cleanup(running.Close)
	return site{s, t, running.URL}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

type response struct {
	status int
	header http.Header
	body   string
}

// request takes a body that is text or is to be sent as JSON, and headers in pairs.
func (s site) request(method, path string, body any, headers ...string) response {
	s.t.Helper()
	text, isText := body.(string)
	if !isText {
		encoded, err := json.Marshal(body)
		must(s.t, err)
		text = string(encoded)
	}
	request, err := http.NewRequestWithContext(s.t.Context(), method, s.url+path, strings.NewReader(text))
	must(s.t, err)
	for k := 0; k < len(headers); k += 2 {
		request.Header.Set(headers[k], headers[k+1])
	}
	request.Host = request.Header.Get("Host")
	answered, err := http.DefaultClient.Do(request)
	must(s.t, err)
	defer answered.Body.Close()
	data, err := io.ReadAll(answered.Body)
	must(s.t, err)
	return response{answered.StatusCode, answered.Header, string(data)}
}

// ask calls a route that must succeed.
func ask[T any](s site, method, route string, body any) (result T) {
	s.t.Helper()
	answered := s.request(method, "/api/v1/"+route, body)
	if answered.status != http.StatusOK {
		s.t.Fatalf("%s %s: %d %s", method, route, answered.status, answered.body)
	}
	must(s.t, json.Unmarshal([]byte(answered.body), &result))
	return result
}

func (r response) refuses(t *testing.T, status int, code string) {
	t.Helper()
	var refusal reply.Refusal
	if err := json.Unmarshal([]byte(r.body), &refusal); err != nil || r.status != status || refusal.Error.Code != code {
		t.Errorf("got %d %.200s, want %d with the code %s", r.status, r.body, status, code)
	}
	if strings.Contains(refusal.Error.Message, " --") {
		t.Errorf("%q names a flag, which the page has not got", refusal.Error.Message)
	}
}

func after(t *testing.T, size int, notation string) cube.State {
	t.Helper()
	return testenv.Scrambled(t, notation, size)
}

func TestForeignHostsAndOriginsAreRefused(t *testing.T) {
	s := newSite(t)
	for _, header := range [][2]string{
		{"Host", "cubes.example"},
		{"Host", "127.0.0.1.cubes.example"},
		{"Origin", "http://cubes.example"},
		{"Origin", "http://127.0.0.1:1"},
		{"Origin", "null"},
		{"Sec-Fetch-Site", "cross-site"},
		{"Sec-Fetch-Site", "same-site"},
	} {
		s.request("PUT", "/api/v1/times/a", `{"size":3}`, header[:]...).refuses(t, http.StatusForbidden, "forbidden")
		s.request("GET", "/api/v1/camera", "", header[0], header[1], "Connection", "Upgrade", "Upgrade", "websocket",
			"Sec-WebSocket-Version", "13", "Sec-WebSocket-Key", "AAAAAAAAAAAAAAAAAAAAAA==").refuses(t, http.StatusForbidden, "forbidden")
	}
	if listed := ask[api.TimesReply](s, "GET", "times", ""); len(listed.Solves) > 0 {
		t.Errorf("a refused request stored %+v", listed.Solves)
	}
	for _, headers := range [][]string{
		{"Origin", s.url},
		{"Host", "localhost:9000", "Origin", "http://localhost:9000"},
		{"Sec-Fetch-Site", "cross-site"}, // a link to the page
	} {
		if page := s.request("GET", "/", "", headers...); page.status != http.StatusOK || page.header.Get("Content-Security-Policy") != policy {
			t.Errorf("with %v the page gives %d and %v", headers, page.status, page.header)
		}
	}
}

func TestOnlyThePagesFilesAreServed(t *testing.T) {
	s := newSite(t)
	for path, want := range map[string]int{"/static/js/main.js": 200, "/static/": 404, "/static/none.js": 404, "/templates/index.html": 404} {
		if got := s.request("GET", path, "").status; got != want {
			t.Errorf("%s gives %d, want %d", path, got, want)
		}
	}
}

func TestOversizedRequestsAreRefused(t *testing.T) {
	s := newSite(t)
	s.request("POST", "/api/v1/check", strings.Repeat(" ", api.MaxRequestBytes+1)).refuses(t, http.StatusRequestEntityTooLarge, "too_large")
	s.request("POST", "/api/v1/cstimer", strings.Repeat(" ", api.MaxImportBytes+1)).refuses(t, http.StatusRequestEntityTooLarge, "too_large")
}

func TestSearchesAreCappedAndEndWhenTheirClientsLeave(t *testing.T) {
	s := newSite(t)
	began, ended := make(chan bool, maxSearches), make(chan bool, maxSearches)
	solving := slices.IndexFunc(s.routes, func(route api.Route) bool { return route.Path == "solve" })
	s.routes[solving].Answer = func(ctx context.Context, request api.Request) (any, error) {
		_, _ = io.Copy(io.Discard, request.Body) // only then does the server notice a client that leaves
		began <- true
		<-ctx.Done()
		ended <- true
		return nil, ctx.Err()
	}
	s.searches.patience = 500 * time.Millisecond
	body := `{"colors":"` + after(t, 3, "R").Spell(api.Scheme) + `"}`
	ctx, leave := context.WithCancel(t.Context())
	defer leave()
	for range maxSearches {
		request, err := http.NewRequestWithContext(ctx, "POST", s.url+"/api/v1/solve", strings.NewReader(body))
		must(t, err)
		go func() {
			if answered, err := http.DefaultClient.Do(request); err == nil {
				answered.Body.Close()
			}
		}()
		<-began
	}
	s.request("POST", "/api/v1/solve", body).refuses(t, http.StatusServiceUnavailable, "busy")
	leave()
	for range maxSearches {
		<-ended
		s.searches.taken <- struct{}{} // it would block if the search kept its slot
	}
}

func TestServeListensOnLoopbackUntilCancelled(t *testing.T) {
	listener, err := Listen(0)
	must(t, err)
	address := listener.Addr().(*net.TCPAddr)
	if !address.IP.IsLoopback() {
		t.Errorf("listening on %v", address)
	}
	if _, err := Listen(address.Port); err == nil || !strings.Contains(err.Error(), "in use") {
		t.Errorf("a second listener gives %v", err)
	}
	ctx, stop := context.WithCancel(t.Context())
	stopped := make(chan error)
	go func() { stopped <- Serve(ctx, listener, api.Service{}) }()
	if page := (site{t: t, url: "http://" + address.String()}).request("GET", "/", ""); !strings.Contains(page.body, "<title>cubecoach") {
		t.Errorf("the page is %.100q", page.body)
	}
	stop()
	must(t, <-stopped)
}
