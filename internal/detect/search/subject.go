package search

import (
	"math"
	"time"
)

// Presence says what reason there is to think that a cube is the one in hand.
type Presence uint8

// The presences, from the surest.
const (
	// Handled is a cube that has been seen to move.
	Handled Presence = iota
	// Prominent is one that has not, but is large and central, as on a stand.
	Prominent
	// Incidental is one that has never moved and is neither: a spare cube, or a picture of one.
	Incidental
)

// restTime is how long a cube must lie quite still to have been put down. No hand is so steady.
const restTime = 600 * time.Millisecond

// subject is the object that a tracker follows, across the gaps in which it is lost.
type subject struct {
	last sighting
	// rest is the frame in which it was last seen to have moved, or else first seen.
	rest    snapshot
	movedAt time.Duration
	handled bool
	// supersedes is set in its first frame, if the subject before is still where it was.
	supersedes bool
}

// resting reports whether the subject lay still when it was last seen.
func (s *subject) resting() bool {
	return s.last.Match != nil && (!s.handled || s.last.at-s.movedAt >= restTime)
}

// is reports whether a match is about where, and as large as, the subject was.
func (s *subject) is(m *Match) bool {
	return s.last.Match != nil && near(&m.Cube, &s.last.Cube, maxFaceScale)
}

// Presence is that of the cube in the latest frame. Superseding says that the cube
// of the frames before it was another, which is still in view.
func (t *Tracker) Presence() (presence Presence, superseding bool) {
	switch s := &t.subject; {
	case s.handled || s.last.Match == nil:
		return Handled, s.supersedes
	case t.prominent(s.last.Match):
		return Prominent, s.supersedes
	default:
		return Incidental, s.supersedes
	}
}

func (t *Tracker) prominent(m *Match) bool {
	const (
		minWidth  = 0.22 // of the picture's shorter side
		maxOffset = 0.27 // from its middle, as a share of its width or height
	)
	width, height := t.Pyramid.Size()
	centre := m.centre()
	return m.width() > minWidth*float64(min(width, height)) &&
		max(math.Abs(centre.X/float64(width)-0.5), math.Abs(centre.Y/float64(height)-0.5)) < maxOffset
}

// moved reports whether a match has come to its place since the subject last moved.
func (t *Tracker) moved(m *Match) bool {
	return t.subject.rest.unchanged(&t.Pyramid, &m.Pose) <= movedShare
}

// noteSubject takes a match for the subject, which may make it a new one.
func (t *Tracker) noteSubject(m *Match) {
	s := &t.subject
	switch {
	case !s.is(m):
		// While the subject was moving, a hand may only have uncovered this one.
		s.supersedes = s.resting() && s.rest.unchanged(&t.Pyramid, &s.last.Pose) >= stayedShare
		s.handled, s.movedAt = s.resting() && t.moved(m), t.now
		s.rest.take(&t.Pyramid)
	case t.now-s.movedAt >= retryInterval && m.accepted() && t.moved(m):
		s.handled, s.movedAt = true, t.now
		s.rest.take(&t.Pyramid)
	}
	s.last = sighting{m, t.now}
}

// likelierInHand reports whether another object than the subject should be followed in its place.
func (t *Tracker) likelierInHand(other *Match) bool {
	if other == nil || other.LogOdds < likely || !t.subject.resting() {
		return false
	}
	presence, _ := t.Presence()
	return t.moved(other) || presence == Incidental && t.prominent(other)
}
