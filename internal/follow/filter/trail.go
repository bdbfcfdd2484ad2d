package filter

import (
	"slices"
	"time"

	"github.com/cubecoach/cubecoach/cube"
)

// Trail is the moves that led to a candidate, latest first. Candidates share their
// past; the nil Trail is the start.
type Trail struct {
	Event
	before *Trail
	length int
}

// Event is one quarter turn or rotation.
type Event struct {
	Move cube.Move
	// At is when it passed half way.
	At time.Duration
	// Guessed marks a move that was inferred from what came after, and not seen.
	Guessed bool
}

// Then returns the trail with more events.
func (t *Trail) Then(events ...Event) *Trail {
	for _, e := range events {
		t = &Trail{Event: e, before: t, length: t.size() + 1}
	}
	return t
}

// Events lists the whole trail, from the start.
func (t *Trail) Events() []Event {
	_, made := t.Since(nil)
	return made
}

// Before returns the trail without its latest event.
func (t *Trail) Before() *Trail { return t.before }

func (t *Trail) size() int {
	if t == nil {
		return 0
	}
	return t.length
}

// Since compares t with a trail believed earlier. It returns the events of that
// trail that turn out not to have happened, and those that happened in their place.
func (t *Trail) Since(earlier *Trail) (unmade, made []Event) {
	for t != earlier {
		if t.size() >= earlier.size() {
			made, t = append(made, t.Event), t.before
		} else {
			unmade, earlier = append(unmade, earlier.Event), earlier.before
		}
	}
	slices.Reverse(unmade)
	slices.Reverse(made)
	for len(unmade) > 0 && len(made) > 0 && unmade[0].Move == made[0].Move {
		unmade, made = unmade[1:], made[1:]
	}
	return unmade, made
}

// Moves lists the moves of some events.
func Moves(events []Event) cube.Moves {
	moves := make(cube.Moves, len(events))
	for i, e := range events {
		moves[i] = e.Move
	}
	return moves
}

// Events dates moves.
func Events(moves cube.Moves, at time.Duration, guessed bool) []Event {
	events := make([]Event, len(moves))
	for i, m := range moves {
		events[i] = Event{Move: m, At: at, Guessed: guessed}
	}
	return events
}
