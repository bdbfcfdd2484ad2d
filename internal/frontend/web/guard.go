package web

import (
	"context"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/cubecoach/cubecoach/internal/fault"
)

const (
	maxSearches = 3
	// maxCameras allows two tabs, each with the timer's camera and a paused coach.
	maxCameras = 4
)

// policy lets the page load and call only its own origin. Trusted Types make the
// browser refuse any text that a script would write as markup.
const policy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; media-src blob:; connect-src 'self'; " +
	"base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'; trusted-types 'none'"

// guard keeps other sites from using the program through the person's browser.
func guard(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Security-Policy", policy)
		header.Set("Cross-Origin-Resource-Policy", "same-origin")
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Cache-Control", "no-store")
		if !isOwn(r) {
			refuse(w, fault.New("forbidden", "this address serves only its own page; open the link that 'cubecoach serve' printed"))
			return
		}
		next.ServeHTTP(w, r)
	})
}

// isOwn refuses a foreign Host, which is how DNS rebinding shows, and a foreign
// Origin. The port is left free so that a forwarded one works. Another site may
// link to the page, but not to its routes.
func isOwn(r *http.Request) bool {
	host := strings.ToLower((&url.URL{Host: r.Host}).Hostname())
	return slices.Contains([]string{"127.0.0.1", "localhost", "::1"}, host) &&
		slices.Contains([]string{"", "http://" + r.Host}, r.Header.Get("Origin")) &&
		(r.URL.Path == "/" || slices.Contains([]string{"", "none", "same-origin"}, r.Header.Get("Sec-Fetch-Site")))
}

// slots caps how many of something run at once.
type slots struct {
	taken chan struct{}
	// patience is how long to wait for a slot: one whose client has just left is soon free.
	patience time.Duration
}

func newSlots(count int) slots { return slots{make(chan struct{}, count), 5 * time.Second} }

func (s slots) take(ctx context.Context) error {
	select {
	case s.taken <- struct{}{}:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(s.patience):
		return fault.New("busy", "cubecoach is busy with other tabs; close one, or try again in a moment")
	}
}

func (s slots) release() { <-s.taken }
