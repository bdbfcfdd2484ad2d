package timer

import (
	"crypto/rand"
	"fmt"
	"reflect"
	"slices"
	"strings"
)

// Imported is what another timer's file held.
type Imported struct {
	// Source names the timer.
	Source   string
	Sessions []Session
	Pairing  Pairing
	// NoComments says that the format has none, so that none was deleted.
	NoComments bool
	LeftOut    []LeftOut
}

// LeftOut is a part of a file that could not be taken.
type LeftOut struct {
	Where string `json:"where"`
	Why   string `json:"why"`
}

// Report says what became of the solves in a file.
type Report struct {
	// ID undoes the import. It is empty if the import changed nothing.
	ID     string `json:"id,omitempty"`
	Source string `json:"source"`
	// Each solve counts in one of these four.
	Added   int `json:"added"`
	Changed int `json:"changed"`
	Known   int `json:"known"`
	LeftOut int `json:"left_out"`
	// Kept counts the known solves that were edited here since the file was made.
	Kept int `json:"kept"`
	// OtherPuzzles counts the added solves that are not of their session's puzzle.
	OtherPuzzles int `json:"other_puzzles"`
	NewSessions  int `json:"new_sessions"`
	// Sessions are those that the file's went into, in its order.
	Sessions []Ref `json:"sessions"`
	// Reasons explains the first maxReasons of those left out.
	Reasons []LeftOut `json:"reasons"`
}

const maxReasons = 50

// importLog is what it takes to undo an import. The ids of the sessions and
// solves that it added begin with its own.
type importLog struct {
	Report
	Solves   []revision[Solve]   `json:"changed_solves,omitempty"`
	Headings []revision[Heading] `json:"changed_sessions,omitempty"`
}

type revision[T any] struct {
	Before T `json:"before"`
	After  T `json:"after"`
}

// Merge brings a file's sessions into the history. Solves that the file puts in no
// session go into the one given.
func (h History) Merge(imported Imported, loose Ref) (Report, error) {
	var log importLog
	err := h.change(func(d *document) error {
		const idLength = 10
		log = importLog{Report: Report{
			ID: rand.Text()[:idLength], Source: imported.Source, Sessions: []Ref{}, LeftOut: len(imported.LeftOut),
			Reasons: append([]LeftOut{}, imported.LeftOut[:min(len(imported.LeftOut), maxReasons)]...),
		}}
		if err := log.merge(d, imported, loose); err != nil {
			return err
		}
		if log.Added+log.Changed+log.NewSessions+len(log.Headings) == 0 {
			log.ID = "" // and the import before can still be undone
		} else {
			d.Import = &log
		}
		return d.check()
	})
	return log.Report, err
}

func (l *importLog) merge(d *document, imported Imported, loose Ref) error {
	incoming := slices.Clone(imported.Sessions)
	var homes []home
	if imported.Pairing == Loose {
		target, err := loose.Find(d.Sessions)
		if err != nil {
			return err
		}
		incoming[0].Heading = target.Heading
		homes = []home{{index: loose.index(d.Sessions)}}
	} else {
		homes = pairSessions(d.Sessions, incoming, imported.Pairing)
	}
	twins := pairSolves(d.Sessions, incoming, homes)

	for k, session := range incoming {
		var added []Solve
		for i, solve := range session.Solves {
			if twin := twins[k][i]; twin != nil {
				l.revise(twin, solve, imported.NoComments)
				continue
			}
			l.Added++
			solve.ID = fmt.Sprint(l.ID, "-", l.Added)
			added = append(added, solve)
		}
		at := homes[k].index
		switch {
		case at < 0 && len(added) == 0 && len(session.Solves) > 0:
			continue // all its solves have been moved to other sessions here
		case at < 0:
			l.NewSessions++
			session.ID = fmt.Sprint(l.ID, "-s", l.NewSessions)
			if imported.Pairing != Loose {
				session.Puzzle = session.commonestPuzzle()
			}
			at, d.Sessions = len(d.Sessions), append(d.Sessions, Session{Heading: session.Heading})
		case homes[k].same:
			l.reviseHeading(&d.Sessions[at].Heading, session.Heading)
		}
		target := &d.Sessions[at]
		markOtherPuzzles(added, target.Puzzle, session.recogniser())
		for _, solve := range added {
			if solve.OtherPuzzle != "" {
				l.OtherPuzzles++
			}
		}
		incoming[k].Solves, homes[k].index = added, at
		l.Sessions = append(l.Sessions, target.Ref())
	}
	// Only now, since twins points into the lists.
	for k, home := range homes {
		if home.index >= 0 {
			d.Sessions[home.index].Solves = interleave(d.Sessions[home.index].Solves, incoming[k].Solves)
		}
	}
	return nil
}

// revise brings a solve up to date with its twin in a file.
func (l *importLog) revise(solve *Solve, theirs Solve, noComments bool) {
	before := *solve
	// A CSV does not keep the spaces round a comment.
	if noComments || slices.Equal(strings.Fields(theirs.Comment), strings.Fields(solve.Comment)) {
		theirs.Comment = solve.Comment
	}
	keptPenalty := adopt(&solve.Penalty, theirs.Penalty, solve.OldPenalties)
	keptComment := adopt(&solve.Comment, theirs.Comment, solve.OldComments)
	// What a poorer format once dropped is filled in, and never taken away.
	finer := solve.MS%10 == 0 && theirs.MS != solve.MS
	if finer {
		solve.MS = theirs.MS
	}
	if len(theirs.Splits) > 0 && (solve.Splits == nil || finer) {
		solve.Splits = theirs.Splits
	}
	if solve.Moves == "" {
		solve.Moves, solve.AfterMoves = theirs.Moves, theirs.AfterMoves
	}
	if solve.Extra == nil {
		solve.Extra = theirs.Extra
	}
	switch {
	case !reflect.DeepEqual(before, *solve):
		l.Changed++
		l.Solves = append(l.Solves, revision[Solve]{before, *solve})
	case keptPenalty || keptComment:
		l.Kept++
		fallthrough
	default:
		l.Known++
	}
	// Once the other timer has caught up, a return to an old value there is a new edit.
	if !keptPenalty {
		solve.OldPenalties = nil
	}
	if !keptComment && !noComments {
		solve.OldComments = nil
	}
}

// adopt sets a field to a file's value, unless that is one which was replaced here.
func adopt[T comparable](field *T, theirs T, old []T) (kept bool) {
	if theirs != *field && slices.Contains(old, theirs) {
		return true
	}
	*field = theirs
	return false
}

func (l *importLog) reviseHeading(heading *Heading, theirs Heading) {
	before := *heading
	heading.Type, heading.Options = theirs.Type, theirs.Options
	if !heading.Renamed {
		heading.Name, heading.Numbered = theirs.Name, theirs.Numbered
	}
	if !reflect.DeepEqual(before, *heading) {
		l.Headings = append(l.Headings, revision[Heading]{before, *heading})
	}
}

// undoImport takes back what the last import did, and keeps what was done since.
func (d *document) undoImport() {
	log := d.Import
	added := func(id string) bool { return strings.HasPrefix(id, log.ID+"-") }
	changes := map[string]revision[Solve]{}
	for _, change := range log.Solves {
		changes[change.After.ID] = change
	}
	for k := range d.Sessions {
		session := &d.Sessions[k]
		session.Solves = slices.DeleteFunc(session.Solves, func(s Solve) bool { return added(s.ID) })
		for i := range session.Solves {
			if change, changed := changes[session.Solves[i].ID]; changed {
				session.Solves[i].revert(change.Before, change.After)
			}
		}
	}
	for _, change := range log.Headings {
		if at := d.sessionAt(change.After.ID); at >= 0 {
			heading := &d.Sessions[at].Heading
			heading.Type, heading.Options = change.Before.Type, change.Before.Options
			if !heading.Renamed {
				heading.Name, heading.Numbered = change.Before.Name, change.Before.Numbered
			}
		}
	}
	d.Sessions = slices.DeleteFunc(d.Sessions, func(s Session) bool { return added(s.ID) && len(s.Solves) == 0 })
	d.Import = nil
}

// revert goes back from after to before, but for the fields that were amended since.
func (s *Solve) revert(before, after Solve) {
	if s.Penalty == after.Penalty {
		s.Penalty, s.OldPenalties = before.Penalty, before.OldPenalties
	}
	if s.Comment == after.Comment {
		s.Comment, s.OldComments = before.Comment, before.OldComments
	}
	if slices.Equal(s.Splits, after.Splits) {
		s.Splits = before.Splits
	}
	s.MS, s.Moves, s.AfterMoves, s.Extra = before.MS, before.Moves, before.AfterMoves, before.Extra
}
