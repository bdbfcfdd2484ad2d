package follow

import (
	"math"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/follow/filter"
	"github.com/cubecoach/cubecoach/internal/follow/track"
	"github.com/cubecoach/cubecoach/internal/model/grip"
)

// ColorsOf returns the stickers of a state.
func ColorsOf(state cube.State) (colors track.Colors) {
	for i := range 6 * state.Size() * state.Size() {
		colors[i] = uint8(state.At(i))
	}
	return colors
}

// Proved reports whether the views leave no doubt that the latest estimate is right about every piece.
func (f *Follower) Proved() bool {
	const chance = 0.9 // the rest is a turn out of sight, since the faces were seen
	e := &f.estimate
	return e.Explained && !e.Unsure && e.InLine() && e.TurnsChance > chance && len(f.Unproved()) == 0
}

// Tally returns the stickers that have been seen to be as believed, since the latest turn.
func (f *Follower) Tally() Tally { return Tally{f.proof} }

// Tally counts, for each position of a cube, the frames that have shown it as it should be.
type Tally struct{ proof proof }

// Add takes a sighting of the cube at rest, held in a grip.
func (t *Tally) Add(size int, colors *track.Colors, held grip.Grip, s *filter.Sighting) {
	sources := held.Sources(size)
	t.proof.frames = track.Colors(t.proof.frames).From(sources)
	t.proof.trail = nil
	t.proof.add(size, &filter.Candidate{Colors: colors.From(sources), Sighting: s}, true)
	t.proof.frames = track.Colors(t.proof.frames).From(held.Inverse().Sources(size))
}

// Carry takes the counts along with their stickers through some moves.
func (t *Tally) Carry(size int, moves cube.Moves) {
	t.proof.frames = track.Colors(t.proof.frames).From(filter.Sources(size, moves...))
}

// Proves reports whether no piece of a state could be other than it is, by the rule of [Follower.Unproved].
func (t Tally) Proves(state cube.State) bool { return len(t.proof.open(state)) == 0 }

// Sides counts the sides of which most stickers have been verified.
func (t Tally) Sides(size int) (sides int) {
	for side := range 6 {
		verified := 0
		for _, frames := range t.proof.frames[side*size*size:][:size*size] {
			if frames >= proofFrames {
				verified++
			}
		}
		if 2*verified > size*size {
			sides++
		}
	}
	return sides
}

// Match is how well one frame shows a given cube, whatever is believed.
type Match struct {
	Sighting *filter.Sighting
	// Grip suits the sighting best. Against is the evidence against the cube so held,
	// in stickers, and Margin how much more there is against any other grip.
	Grip            grip.Grip
	Against, Margin float64
}

// Match compares the latest frame with a cube in every grip. It fails unless
// the frame shows the better part of a side, with the layers in line.
func (f *Follower) Match(state cube.State) (best Match, ok bool) {
	const rivalShare, minShown = 0.85, 0.45
	top, colors := 0.0, ColorsOf(state)
	for _, s := range f.filter.Sightings() {
		top = max(top, s.Score)
	}
	best.Against = math.Inf(1)
	for _, s := range f.filter.Sightings() {
		_, clarity := s.Misfit(&colors)
		switch {
		case s.Unseen || s.Score < rivalShare*top || !f.tracker.Fair(&s.Sighting) || clarity < minShown*float64(f.size*f.size):
			continue
		case math.Abs(s.Quarters) > track.InLine:
			if s.Score == top {
				return best, false
			}
			continue
		}
		m := Match{Sighting: s, Against: math.Inf(1), Margin: math.Inf(1)}
		for _, g := range grip.All {
			if against, _ := s.Misfit(new(colors.From(g.Sources(f.size)))); against < m.Against {
				m.Grip, m.Against, m.Margin = g, against, m.Against-against
			} else {
				m.Margin = min(m.Margin, against-m.Against)
			}
		}
		if m.Against < best.Against {
			best = m
		}
	}
	return best, best.Sighting != nil
}

// Fits reports whether no sticker plainly contradicts the cube.
func (m Match) Fits() bool {
	const plain = 0.6
	return m.Against < plain
}
