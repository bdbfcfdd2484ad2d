package analysis

import (
	"slices"
	"time"

	"github.com/cubecoach/cubecoach/internal/follow"
	"github.com/cubecoach/cubecoach/internal/follow/filter"
	"github.com/cubecoach/cubecoach/internal/follow/track"
	"github.com/cubecoach/cubecoach/internal/model/colored"
	"github.com/cubecoach/cubecoach/internal/teach/review"
)

// Move is one move of a solve, as cubers write it.
type Move = review.Move

// Solve is one reconstruction. Its times are the video's.
type Solve struct {
	review.Solve
	// Dated says that Ended is within 0.2 s of the end of the last turn.
	Dated bool

	// first is the index of its first frame in its take.
	first int
	// given says that Start is the one that the options gave.
	given bool
}

// Whole reports whether the moves lead from the start that was given to a cube that was seen solved.
func (s *Solve) Whole() bool { return s.given && s.Solved() }

// Reviewable returns the solves without what only a film knows of them.
func Reviewable(solves []Solve) (plain []review.Solve) {
	for _, s := range solves {
		plain = append(plain, s.Solve)
	}
	return plain
}

// turn is a quarter turn or a rotation on the path.
type turn struct {
	follow.Event
	frame int
}

// solves cuts the path wherever the cube rests solved, and writes up each piece that is a solve.
func (t *take) solves() (solves []Solve) {
	const restTime = time.Second
	from, since := 0, 0
	for i := range t.path {
		solved := t.isSolved(&t.path[i].Colors)
		if !solved {
			since = i + 1
		}
		last := i == len(t.path)-1
		if last || solved && since > from && !t.isSolved(&t.path[i+1].Colors) && t.path[i].At-t.path[since].At > restTime {
			if solve, ok := t.solve(from, i); ok {
				solves = append(solves, solve)
			}
			from = i + 1
		}
	}
	return solves
}

// solve writes up the frames from one index to another.
func (t *take) solve(from, to int) (Solve, bool) {
	given := from == 0 && t.start != nil && !t.start.IsSolved()
	vouched := t.vouchedTo > 0 && from <= t.vouchedFrom && t.vouchedFrom <= to
	switch {
	case vouched:
		from = t.vouchedFrom
	case given:
	case t.before(from) == nil:
		if from = t.firstKnown(from, to); from > to {
			return Solve{}, false
		}
		fallthrough
	default:
		if t.isSolved(t.before(from)) {
			from = t.afterScramble(from, to)
		}
	}
	if from > to {
		return Solve{}, false
	}
	s := Solve{first: from, given: given}
	s.Start = colored.Cube{State: follow.StateOf(t.size, t.before(from)), Scheme: t.options.Start.Scheme}
	turns := t.turns(from, to)
	if vouched {
		s.Start.State, s.Moves = t.vouchedStart, slices.Clone(t.vouched)
		t.write(&s, t.vouchedTo, to)
	} else {
		t.write(&s, from, to)
	}
	made := slices.DeleteFunc(turns, func(e turn) bool { return e.Move.IsRotation() })
	if len(made) == 0 || !slices.ContainsFunc(s.Moves, func(m Move) bool { return !m.Move.IsRotation() }) {
		return Solve{}, false
	}
	for !given && !vouched && s.Moves[0].Move.IsRotation() { // no scramble says how it was held before
		s.Start.State, s.Moves = s.Moves[0].After, s.Moves[1:]
	}
	s.Began = t.began(made[0].frame, from)
	s.Ended, s.Dated = t.ended(made, to)
	s.SeenSolved = t.seenSolved(made, from, to)
	s.Dated = s.Dated && s.Solved()
	return s, true
}

// afterScramble returns the frame at which the solving begins, for frames that begin
// with a solved cube: the middle of the longest pause that could follow a scramble.
func (t *take) afterScramble(from, to int) int {
	const fewest, inspection = 3, 1500 * time.Millisecond
	most := map[int]int{2: 25, 3: 45, 4: 90}[t.size] // quarter turns
	turns := slices.DeleteFunc(t.turns(from, to), func(e turn) bool { return e.Move.IsRotation() })
	best, longest := to+1, inspection
	for i := fewest; i < min(most, len(turns)); i++ {
		if pause := turns[i].At - turns[i-1].At; pause > longest {
			best, longest = (turns[i-1].frame+turns[i].frame+1)/2, pause
		}
	}
	return best
}

// turns lists the quarter turns and rotations of some frames, with those that were not seen well marked.
func (t *take) turns(from, to int) (turns []turn) {
	for i := from; i <= to; i++ {
		m := &t.path[i]
		turns = turns[:max(0, len(turns)-m.TakenBack)]
		if before := t.before(i); m.Jumped && before != nil {
			for _, e := range filter.Events(t.graph.Rotations(before, &m.Colors), m.At, false) {
				turns = append(turns, turn{e, i})
			}
		}
		for _, e := range m.Made {
			turns = append(turns, turn{e, i})
		}
	}
	t.doubt(turns)
	return turns
}

// write adds the moves of some frames to a solve, one unbroken run at a time.
func (t *take) write(s *Solve, from, to int) {
	state := s.Start.State
	if len(s.Moves) > 0 {
		state = s.Moves[len(s.Moves)-1].After
	}
	turns := t.turns(from, to)
	for begin := from; begin <= to; {
		end := begin + 1
		for end <= to && !t.path[end].Jumped {
			end++
		}
		held := *t.before(begin)
		var events []follow.Event
		if m := &t.path[begin]; m.Jumped {
			held, s.Gaps = m.Colors, append(s.Gaps, m.At)
		}
		// The run begins as the moves so far leave the centres, and then takes up the grip that was seen.
		rotations := t.graph.Rotations(new(follow.ColorsOf(state)), &held)
		state = follow.StateOf(t.size, &held).Apply(rotations.Inverse()...)
		events = filter.Events(rotations, t.path[begin].At, false)
		for _, e := range turns {
			if begin <= e.frame && e.frame < end && !t.path[e.frame].Jumped {
				events = append(events, e.Event)
			}
		}
		for _, e := range tidy(t.size, events, end > to) {
			state = state.Apply(e.Move)
			s.Moves = append(s.Moves, Move{Move: e.Move, At: e.At, Guessed: e.Guessed, After: state})
		}
		begin = end
	}
}

// firstKnown returns the frame after the first at which the cube is known, or one past the last.
// It is known where the path runs on without a break or a long contradiction until all its pieces have been seen.
func (t *take) firstKnown(from, to int) int {
	const contradictedTime, contradictedMisfit = 2 * time.Second, 0.14
	known := to + 1
	for end := to; end > from; {
		begin := end
		for begin > from && !t.path[begin].Jumped && t.path[begin-1].Colors != track.Blank &&
			t.misfit(max(from, t.frameAt(t.path[begin].At-contradictedTime)), begin) < contradictedMisfit {
			begin--
		}
		for begin < end && !confirms(t.path[begin].Sighting, &t.path[begin].Colors) {
			begin++
		}
		if begin < end && t.proves(begin, end) {
			known = begin + 1
		}
		for end = begin; end > from && !t.path[end].Jumped; {
			end--
		}
		end--
	}
	return known
}
