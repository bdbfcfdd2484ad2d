package timer

import (
	"encoding/json"
	"fmt"
	"slices"

	"github.com/cubecoach/cubecoach/internal/fault"
)

// History is the sessions in a [Storage]. Each change starts from what is stored
// then and touches only what it names, so that tabs do not undo each other.
type History struct {
	Storage Storage
}

// Contents is what a history held at one moment.
type Contents struct {
	Sessions []Session
	// LastImport is the report of the import that can be undone, or nil.
	LastImport *Report
	// LastDeleted is the session that can be restored, or nil.
	LastDeleted *Session
}

// Read returns the history's contents.
func (h History) Read() (Contents, error) {
	text, err := h.Storage.Read()
	if err != nil {
		return Contents{}, err
	}
	d, err := parse(text, h.Storage)
	if err != nil {
		return Contents{}, err
	}
	contents := Contents{Sessions: d.Sessions}
	if d.Import != nil {
		contents.LastImport = &d.Import.Report
	}
	if d.Deleted != nil {
		contents.LastDeleted = &d.Deleted.Session
	}
	return contents, nil
}

// Add stores a solve as the given number of a session, counted from 1, or with 0
// at its place by date. Adding one again, as a retry does, changes nothing.
func (h History) Add(ref Ref, solve Solve, number int) error {
	if solve.ID == "" {
		return Refuse("a solve needs an id")
	}
	return h.change(func(d *document) error {
		if holder, _ := d.find(solve.ID); holder != nil {
			return nil
		}
		session, err := d.open(ref)
		if err != nil {
			return err
		}
		solve.namePuzzle(session.Puzzle)
		at := len(session.Solves)
		if number > 0 {
			at = min(at, number-1)
		}
		for number <= 0 && at > 0 && session.Solves[at-1].Date > solve.Date {
			at--
		}
		session.Solves = slices.Insert(session.Solves, at, solve)
		return solve.Check()
	})
}

// namePuzzle lets csTimer replay the moves, which it does only if it is told the puzzle.
func (s *Solve) namePuzzle(puzzle Puzzle) {
	if size := puzzle.Size(); s.Moves != "" && s.AfterMoves == nil && size != 0 {
		s.AfterMoves = []json.RawMessage{fmt.Appendf(nil, `"%d"`, size*111)}
	}
}

// Amendment changes the parts of a solve that are not nil.
type Amendment struct {
	Penalty *Penalty `json:"penalty"`
	Comment *string  `json:"comment"`
	Splits  *[]int64 `json:"splits"`
	Moves   *string  `json:"moves"`
}

// Amend changes a solve.
func (h History) Amend(id string, amendment Amendment) error {
	return h.change(func(d *document) error {
		session, at := d.find(id)
		if session == nil {
			return fault.New("not_found", "that solve is no longer in the history; it may have been deleted in another tab")
		}
		solve := &session.Solves[at]
		replace(&solve.Penalty, amendment.Penalty, &solve.OldPenalties)
		replace(&solve.Comment, amendment.Comment, &solve.OldComments)
		if amendment.Splits != nil {
			solve.Splits = *amendment.Splits
		}
		if amendment.Moves != nil {
			solve.Moves = *amendment.Moves
			solve.namePuzzle(session.Puzzle)
		}
		return solve.Check()
	})
}

// replace sets a field to value, unless that is nil, and notes what it held.
func replace[T comparable](field, value *T, old *[]T) {
	if value == nil || *value == *field {
		return
	}
	if !slices.Contains(*old, *field) {
		*old = append(*old, *field)
	}
	*field = *value
}

// Delete removes a solve, if it is there.
func (h History) Delete(id string) error {
	return h.change(func(d *document) error {
		if session, at := d.find(id); session != nil {
			session.Solves = slices.Delete(session.Solves, at, at+1)
		}
		return nil
	})
}

// Undo takes back the last import, or restores the last session deleted, whichever has the id.
func (h History) Undo(id string) error {
	return h.change(func(d *document) error {
		switch {
		case d.Import != nil && d.Import.ID == id:
			d.undoImport()
		case d.Deleted != nil && d.Deleted.ID == id && d.sessionAt(id) < 0:
			d.restoreSession()
		default:
			return fault.New("not_found", "that was undone already, or a later import or deletion has taken its place")
		}
		return nil
	})
}

func (h History) change(edit func(*document) error) error {
	return h.Storage.Update(func(old []byte) ([]byte, error) {
		d, err := parse(old, h.Storage)
		if err != nil {
			return nil, err
		}
		if err := edit(d); err != nil {
			return nil, err
		}
		return json.Marshal(d)
	})
}
