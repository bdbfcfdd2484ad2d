package timer

import (
	"cmp"
	"crypto/rand"
	"encoding/json"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/cubecoach/cubecoach/internal/fault"
)

// Session is a list of solves that are averaged together.
type Session struct {
	Heading
	Solves []Solve `json:"solves"`
}

// Heading is all of a session but its solves.
type Heading struct {
	ID string `json:"id"`
	// Name need not differ from another session's.
	Name   string `json:"name"`
	Puzzle Puzzle `json:"puzzle"`
	// Type is csTimer's name for the kind of scramble. None means 333.
	Type string `json:"type,omitempty"`
	// Renamed says that the name was given here, so that an import leaves it alone.
	Renamed bool `json:"renamed,omitempty"`

	// Numbered says that csTimer's name was a number and not a text, and Options
	// are its other settings for the session. They are kept only to be exported.
	Numbered bool                       `json:"numbered,omitempty"`
	Options  map[string]json.RawMessage `json:"options,omitempty"`
}

// Check refuses a heading that the history cannot hold.
func (h Heading) Check() error {
	if max(utf8.RuneCountInString(h.Name), len(h.ID), len(h.Type)) > maxName {
		return Refuse("a session's name, type or id is longer than %d characters; shorten it", maxName)
	}
	return nil
}

// Ref picks a session: the one with the ID or, failing that, the first with the
// size and name. If there is none, it is made when it gets its first solve. So a
// solve always has a place, even if another tab has just deleted its session.
type Ref struct {
	ID   string `json:"session_id,omitempty"`
	Size int    `json:"size"`
	// Name is the puzzle's, such as 3x3, if it is empty.
	Name string `json:"session,omitempty"`
}

// Ref returns what picks the session.
func (h Heading) Ref() Ref { return Ref{h.ID, h.Puzzle.Size(), h.Name} }

// Find returns the session that r picks, or else the empty one that it would make, with no ID.
func (r Ref) Find(sessions []Session) (Session, error) {
	if at := r.index(sessions); at >= 0 {
		return sessions[at], nil
	}
	heading, err := r.heading()
	return Session{Heading: heading}, err
}

func (r Ref) index(sessions []Session) int {
	if at := slices.IndexFunc(sessions, func(s Session) bool { return s.ID == r.ID }); at >= 0 {
		return at
	}
	name := cmp.Or(r.Name, string(cubeOf(r.Size)))
	return slices.IndexFunc(sessions, func(s Session) bool { return s.Puzzle.Size() == r.Size && s.Name == name })
}

// heading describes a new session. With a name, size 0 is a puzzle that is not scrambled here.
func (r Ref) heading() (Heading, error) {
	puzzle := cubeOf(r.Size)
	if puzzle == Other && (r.Size != 0 || r.Name == "") {
		return Heading{}, fault.New("request", "size must be 2, 3 or 4")
	}
	heading := Heading{Name: cmp.Or(r.Name, string(puzzle)), Puzzle: puzzle, Type: puzzle.usualType()}
	return heading, heading.Check()
}

// open returns the session that ref picks, and makes it if need be.
func (d *document) open(ref Ref) (*Session, error) {
	if at := ref.index(d.Sessions); at >= 0 {
		return &d.Sessions[at], nil
	}
	heading, err := ref.heading()
	if err != nil {
		return nil, err
	}
	heading.ID = rand.Text()
	d.Sessions = append(d.Sessions, Session{Heading: heading})
	return &d.Sessions[len(d.Sessions)-1], nil
}

func (d *document) sessionAt(id string) int {
	return slices.IndexFunc(d.Sessions, func(s Session) bool { return s.ID == id })
}

var errNoSession = fault.New("not_found", "that session is no longer in the history; it may have been deleted in another tab")

// AddSession makes an empty session with ref's ID. Making it again changes nothing.
func (h History) AddSession(ref Ref) error {
	ref.Name = strings.TrimSpace(ref.Name)
	heading, err := ref.heading()
	heading.ID = ref.ID
	if err = cmp.Or(err, heading.Check()); err != nil {
		return err
	}
	return h.change(func(d *document) error {
		if d.sessionAt(ref.ID) < 0 {
			d.Sessions = append(d.Sessions, Session{Heading: heading})
		}
		return nil
	})
}

// Rename changes a session's name.
func (h History) Rename(id, name string) error {
	if name = strings.TrimSpace(name); name == "" {
		return Refuse("a session needs a name")
	}
	return h.change(func(d *document) error {
		at := d.sessionAt(id)
		if at < 0 {
			return errNoSession
		}
		session := &d.Sessions[at]
		session.Name, session.Renamed, session.Numbered = name, true, false
		return session.Check()
	})
}

// Gather moves solves into a session, each to its place by date.
func (h History) Gather(id string, solves []string) error {
	wanted := map[string]bool{}
	for _, solve := range solves {
		wanted[solve] = true
	}
	return h.change(func(d *document) error {
		at := d.sessionAt(id)
		if at < 0 {
			return errNoSession
		}
		target := &d.Sessions[at]
		for k := range d.Sessions {
			source := &d.Sessions[k]
			if source == target {
				continue
			}
			var moved []Solve
			source.Solves = slices.DeleteFunc(source.Solves, func(solve Solve) bool {
				if !wanted[solve.ID] {
					return false
				}
				// A solve of another puzzle stays one, unless it has come to its own.
				if solve.OtherPuzzle.mayBe(target.Puzzle) {
					solve.OtherPuzzle = ""
				}
				moved = append(moved, solve)
				return true
			})
			target.Solves = interleave(target.Solves, moved)
		}
		return nil
	})
}

// interleave joins two lists by date, and keeps the order within each.
func interleave(first, second []Solve) []Solve {
	joined := make([]Solve, 0, len(first)+len(second))
	for len(first) > 0 && len(second) > 0 {
		if first[0].Date <= second[0].Date {
			joined, first = append(joined, first[0]), first[1:]
		} else {
			joined, second = append(joined, second[0]), second[1:]
		}
	}
	return append(append(joined, first...), second...)
}

// deletedSession is the last session deleted, and where it stood.
type deletedSession struct {
	Session
	Index int `json:"index"`
}

// DeleteSession removes a session, if it is there. One with solves can be restored
// until another such is deleted.
func (h History) DeleteSession(id string) error {
	return h.change(func(d *document) error {
		if at := d.sessionAt(id); at >= 0 {
			if len(d.Sessions[at].Solves) > 0 {
				d.Deleted = &deletedSession{d.Sessions[at], at}
			}
			d.Sessions = slices.Delete(d.Sessions, at, at+1)
		}
		return nil
	})
}

func (d *document) restoreSession() {
	d.Sessions = slices.Insert(d.Sessions, min(max(d.Deleted.Index, 0), len(d.Sessions)), d.Deleted.Session)
	d.Deleted = nil
}
