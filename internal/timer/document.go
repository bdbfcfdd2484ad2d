package timer

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/cubecoach/cubecoach/internal/fault"
	"github.com/cubecoach/cubecoach/internal/store/textfile"
)

const documentVersion = 2

// document is the history as it is stored.
type document struct {
	Version  int       `json:"version"`
	Sessions []Session `json:"sessions"`
	// What can still be undone.
	Import  *importLog      `json:"last_import,omitempty"`
	Deleted *deletedSession `json:"last_deleted,omitempty"`
}

// version1Solve is an entry in version 1, which was one list in order of date.
type version1Solve struct {
	Solve
	Size    int    `json:"size"`
	Session string `json:"session"`
}

// parse refuses a document that it does not fully understand, so that it is never
// written over. where names it in the message.
func parse(text []byte, where fmt.Stringer) (*document, error) {
	if len(bytes.TrimSpace(text)) == 0 {
		return &document{Version: documentVersion}, nil
	}
	var stored struct {
		document
		Solves []version1Solve `json:"solves"`
	}
	decoder := json.NewDecoder(textfile.NewReader(bytes.NewReader(text)))
	err := decoder.Decode(&stored)
	if stored.Version > documentVersion {
		return nil, fault.New("file", "%s was written by a newer cubecoach (version %d); update cubecoach to use it", where, stored.Version)
	}
	if _, end := decoder.Token(); err == nil && !errors.Is(end, io.EOF) {
		err = errors.New("text follows its end")
	}
	switch {
	case err != nil:
	case stored.Version == 1 && stored.Sessions == nil:
		err = stored.migrate(stored.Solves)
	case stored.Version != documentVersion || stored.Solves != nil:
		err = errors.New("it has no version, or not the one that its contents have")
	}
	if err = cmp.Or(err, stored.check()); err != nil {
		return nil, fault.New("file", "the history in %s is damaged (%v) and was left as it is; "+
			"repair it, or move it away to start afresh", where, err)
	}
	return &stored.document, nil
}

// migrate sorts version 1's solves into sessions. Their ids are the same each time,
// since the document stays in version 1 until its first change.
func (d *document) migrate(solves []version1Solve) error {
	d.Version = documentVersion
	var refs []Ref
	for _, solve := range solves {
		ref := Ref{Size: solve.Size, Name: solve.Session}
		at := slices.Index(refs, ref)
		if at < 0 {
			if cubeOf(solve.Size) == Other {
				return fmt.Errorf("there is no cube of size %d", solve.Size)
			}
			heading, err := ref.heading()
			if err != nil {
				return err
			}
			at, heading.ID = len(refs), fmt.Sprint("session", len(refs)+1)
			refs, d.Sessions = append(refs, ref), append(d.Sessions, Session{Heading: heading})
		}
		d.Sessions[at].Solves = append(d.Sessions[at].Solves, solve.Solve)
	}
	for _, session := range d.Sessions {
		// Version 1 kept no scramble types, so any session may be a trainer's.
		markOtherPuzzles(session.Solves, session.Puzzle, puzzleByNotation)
	}
	return nil
}

func (d *document) check() error {
	for _, session := range d.Sessions {
		if session.ID == "" {
			return errors.New("a session has no id")
		}
		err := session.Check()
		for _, solve := range session.Solves {
			err = cmp.Or(err, solve.Check())
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// find returns a solve's session and its place there, or nil.
func (d *document) find(id string) (*Session, int) {
	for k := range d.Sessions {
		if at := slices.IndexFunc(d.Sessions[k].Solves, func(s Solve) bool { return s.ID == id }); at >= 0 {
			return &d.Sessions[k], at
		}
	}
	return nil, 0
}
