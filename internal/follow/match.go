package follow

import (
	"math"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/follow/track"
	"github.com/cubecoach/cubecoach/internal/model/grip"
)

// Match is how well one frame shows a given cube, whatever is believed.
type Match struct {
	// Grip suits the sighting best. Against is the evidence against the cube so held,
	// in stickers.
	Grip    grip.Grip
	Against float64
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
		for _, g := range grip.All {
			if against, _ := s.Misfit(new(colors.From(g.Sources(f.size)))); against < best.Against {
				best, ok = Match{g, against}, true
			}
		}
	}
	return best, ok
}

// Fits reports whether no sticker plainly contradicts the cube.
func (m Match) Fits() bool {
	const plain = 0.6
	return m.Against < plain
}
