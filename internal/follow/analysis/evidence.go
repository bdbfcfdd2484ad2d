package analysis

import (
	"math"
	"slices"
	"time"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/follow"
	"github.com/cubecoach/cubecoach/internal/follow/filter"
	"github.com/cubecoach/cubecoach/internal/follow/track"
)

const (
	// A turn is judged by the frames within doubtTime of it. It is guessed if more than
	// doubtMisfit of what they show contradicts the path, or if they seldom show the cube well.
	doubtTime   = 300 * time.Millisecond
	doubtMisfit = 0.12
	minSeen     = 0.5
	// breakTime is how far from a break in the path no turn is trusted.
	breakTime = 2 * time.Second
	// sureTurns is how many of the last turns must have been seen for a finish to be believed.
	sureTurns = 3
	// turnTime is the longest that a layer is taken to be on its way, to either side of half way.
	turnTime = time.Second
)

// misfit is the share of what some frames show clearly that contradicts the path.
func (t *take) misfit(from, to int) float64 {
	against, clarity := 0.0, 1.0
	for i := from; i <= to; i++ {
		a, c := t.path[i].Sighting.Misfit(&t.path[i].Colors)
		against, clarity = against+a, clarity+c
	}
	return against / clarity
}

// fair reports whether a frame shows the cube well enough to go by.
func (t *take) fair(frame int) bool {
	const share = 0.7 // of a good score
	s := t.path[frame].Sighting
	return !s.Unseen && s.Score > share*t.records[frame].GoodScore
}

// doubt marks the turns that were not seen well enough to be sure of.
func (t *take) doubt(turns []turn) {
	for i := range turns {
		e := &turns[i]
		if e.Move.IsRotation() {
			continue
		}
		from, to, seen := t.frameAt(e.At-doubtTime), t.frameAt(e.At+doubtTime), 0
		for frame := from; frame <= to; frame++ {
			if t.fair(frame) {
				seen++
			}
		}
		near := t.path[t.frameAt(e.At-breakTime) : t.frameAt(e.At+breakTime)+1]
		broken := slices.ContainsFunc(near, func(m filter.Moment) bool { return m.Jumped })
		e.Guessed = e.Guessed || broken || t.misfit(from, to) > doubtMisfit || float64(seen) < minSeen*float64(to-from+1)
	}
}

// proves reports whether some unbroken frames show enough of the cube to leave no piece in doubt.
func (t *take) proves(from, to int) bool {
	var tally follow.Tally
	for i := from; i <= to; i++ {
		m := &t.path[i]
		if m.Jumped || m.TakenBack > 0 && i == from {
			tally = follow.Tally{}
		}
		if m.TakenBack > 0 && i > from {
			tally.Carry(t.size, t.takenBack(i))
		}
		if len(m.Made) > 0 {
			tally.Carry(t.size, filter.Moves(m.Made))
		}
		if t.fair(i) && math.Abs(m.Sighting.Quarters) <= track.InLine {
			tally.Add(t.size, &m.Colors, m.Sighting)
		}
	}
	return tally.Proves(follow.StateOf(t.size, &t.path[to].Colors))
}

// takenBack returns the move that undoes the turn which a frame takes back.
func (t *take) takenBack(frame int) cube.Moves {
	for i := frame - 1; i >= 0; i-- {
		if made := t.path[i].Made; len(made) > 0 {
			return filter.Moves(made[len(made)-1:]).Inverse()
		}
	}
	return nil
}

// seenSolved reports whether the frames, and not just the moves, end with a solved
// cube. Either it is shown all round, or it looks solved after last turns that were
// seen, and every piece was seen on the way.
func (t *take) seenSolved(turns []turn, from, to int) bool {
	const minFrames = 3
	last, shown := turns[len(turns)-1].frame, 0
	for i := last; i <= to; i++ {
		if t.isSolved(&t.path[i].Colors) && confirms(t.path[i].Sighting, &t.path[i].Colors) {
			shown++
		}
	}
	if shown < minFrames || !t.isSolved(&t.path[to].Colors) || t.misfit(last, to) > doubtMisfit {
		return false
	}
	known := t.start != nil && from == 0
	return t.proves(last, to) || lastSeen(turns) && (known || t.proves(from, to))
}

// lastSeen reports whether the last few turns were, and any others about the same axis that they could change places with.
func lastSeen(turns []turn) bool {
	last := len(turns) - 1
	for i := last; i >= 0 && (i > last-sureTurns || turns[i].Move.Face%3 == turns[last].Move.Face%3); i-- {
		if turns[i].Guessed {
			return false
		}
	}
	return true
}

// began returns when the layer set off that was half way in a frame.
func (t *take) began(frame, first int) time.Duration {
	i := max(first, frame-1)
	for i > first && t.path[i].Sighting.Quarters != 0 && t.path[frame].At-t.path[i].At < turnTime {
		i--
	}
	return t.path[i].At
}

// ended returns when the last turn came to rest, and whether the frames settle that to within 0.2 s.
func (t *take) ended(turns []turn, to int) (time.Duration, bool) {
	const (
		// The layer must be seen on its way, and then at rest, with no longer than this between.
		maxUnseen = 200 * time.Millisecond
		// plain is the evidence, in stickers, that tells one state from another.
		plain = 0.6
	)
	last := turns[len(turns)-1]
	rest := last.frame
	for rest < to && t.turning(rest) && t.path[rest].At-last.At < 2*turnTime {
		rest++
	}
	// shows reports whether a frame is better explained by the path than with one more move.
	shows := func(frame int, move cube.Move) bool {
		m := &t.path[frame]
		own, _ := m.Sighting.Misfit(&m.Colors)
		other, _ := m.Sighting.Misfit(new(m.Colors.From(filter.Sources(t.size, move))))
		return t.fair(frame) && other-own > plain
	}
	before := rest - 1
	for before >= 0 && t.path[rest].At-t.path[before].At <= maxUnseen {
		if t.fair(before) && t.turning(before) || before < last.frame && shows(before, last.Move) {
			break
		}
		before--
	}
	dated := before >= 0 && t.path[rest].At-t.path[before].At <= maxUnseen && !t.turning(rest) && lastSeen(turns)
	for after := rest; dated && after <= to && t.path[after].At-t.path[before].At <= maxUnseen; after++ {
		if !t.turning(after) && shows(after, last.Move.Inverse()) {
			return t.path[rest].At, true
		}
	}
	return t.path[rest].At, false
}

// turning reports whether a frame shows a layer on its way.
func (t *take) turning(frame int) bool {
	const nearlyHome = 0.1 // quarter turns
	return math.Abs(t.path[frame].Sighting.Quarters) > nearlyHome
}
