// Package terminal draws cubes, emphasis and progress for people at a terminal,
// and plain text for files and pipes.
package terminal

import (
	"fmt"
	"io"
	"os"
	"strings"
	"sync"

	"golang.org/x/term"
)

// Screen is an output stream that knows what it can show. It is safe for
// concurrent use.
type Screen struct {
	out    io.Writer
	fd     int
	live   bool // a line can be redrawn in place
	colour bool

	mu      sync.Mutex
	showing bool // a status line is on screen
}

// New wraps out. Colour is used at a terminal or with CLICOLOR_FORCE, and never
// with NO_COLOR.
func New(out io.Writer) *Screen {
	s := &Screen{out: out}
	if file, ok := out.(*os.File); ok {
		s.fd = int(file.Fd())
		s.live = term.IsTerminal(s.fd) && os.Getenv("TERM") != "dumb"
	}
	force := os.Getenv("CLICOLOR_FORCE")
	s.colour = (s.live || force != "" && force != "0") && os.Getenv("NO_COLOR") == ""
	return s
}

// Live reports whether a person is watching, so that status lines are shown.
func (s *Screen) Live() bool { return s.live }

// Write clears any status line and then writes p.
func (s *Screen) Write(p []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.clear()
	return s.out.Write(p)
}

// Printf writes formatted text.
func (s *Screen) Printf(format string, args ...any) { fmt.Fprintf(s, format, args...) }

// Status shows a line that the next status or text replaces; "" only clears it.
// Files and pipes get nothing.
func (s *Screen) Status(text string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.clear()
	if !s.live || text == "" {
		return
	}
	// A line that wrapped could not be cleared.
	line := []rune(text)
	fmt.Fprint(s.out, string(line[:min(len(line), s.width()-1)]))
	s.showing = true
}

// Progress shows a status line with a bar that is filled to a share from 0 to 1.
func (s *Screen) Progress(label string, share float64) {
	const cells = 30
	share = min(max(share, 0), 1)
	full := int(share * cells)
	s.Status(fmt.Sprintf("%s%s %3.0f%%  %s", strings.Repeat("█", full), strings.Repeat("░", cells-full), 100*share, label))
}

func (s *Screen) clear() {
	if s.showing {
		fmt.Fprint(s.out, "\r\x1b[K")
		s.showing = false
	}
}

func (s *Screen) width() int {
	if s.live {
		if columns, _, err := term.GetSize(s.fd); err == nil && columns > 1 {
			return columns
		}
	}
	return 80
}

// Bold marks the text that the reader came for.
func (s *Screen) Bold(text string) string { return s.styled("1", text) }

// Dim marks an aside.
func (s *Screen) Dim(text string) string { return s.styled("2", text) }

// Good marks success.
func (s *Screen) Good(text string) string { return s.styled("1;32", text) }

// Warn marks something that deserves a second look.
func (s *Screen) Warn(text string) string { return s.styled("1;33", text) }

// Bad marks a failure.
func (s *Screen) Bad(text string) string { return s.styled("1;31", text) }

func (s *Screen) styled(codes, text string) string {
	if !s.colour || text == "" {
		return text
	}
	return "\x1b[" + codes + "m" + text + "\x1b[0m"
}
