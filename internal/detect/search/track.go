package search

import (
	"cmp"
	"image"
	"slices"

	"github.com/cubecoach/cubecoach/internal/detect/grid"
	"github.com/cubecoach/cubecoach/internal/detect/pose"
)

const (
	// memory is for how many frames a lost cube is looked for where it was.
	memory = 24
	// familiarity is the evidence that a cube gains from being where it was.
	familiarity = 3
	// A cube that is followed well is searched for afresh every so many frames,
	// in case the grid has settled on the wrong stickers.
	recheckEvery = 16
	// patience is for how many frames a face that has lost its flank is doubted.
	patience = 12
)

// Tracker follows a cube through the frames that it is shown.
type Tracker struct {
	Searcher
	last   *Match // the latest sighting
	steady *Match // the latest sighting of a whole cube
	// The frames of last and steady, and the latest in which the cube was in doubt.
	lastAt, steadyAt, troubledAt int
	scenery                      scenery
	sweeps                       int // searches of the whole frame so far
}

// Next returns the cube in the frame that the Pyramid now holds, or nil.
func (t *Tracker) Next() *Match {
	t.begin()
	if t.frame-t.lastAt > memory {
		t.last, t.steady = nil, nil
	}
	var best *Match
	if t.last != nil {
		best = t.nearby()
	}
	if t.sweepDue(best) {
		if found := t.sweep(); t.displaces(found, best) {
			best = found
		}
	}
	if best != nil {
		t.remember(best)
	}
	return best
}

func (t *Tracker) remember(m *Match) {
	m.CompareWith(t.previous())
	m.suspect = t.slipped(m)
	t.last, t.lastAt = m, t.frame
	if m.Evidence > 1 && m.Confidence(m.Front()) > 0.7 {
		t.steady, t.steadyAt = m, t.frame
		if m.certain() && (t.scenery.cube == nil || t.frame%8 == 0) {
			t.scenery.note(&t.Pyramid, m)
		}
	}
}

// previous returns the cube as the frame before showed it, if it did.
func (t *Tracker) previous() *grid.Cube {
	if t.last == nil || t.lastAt != t.frame-1 {
		return nil
	}
	return &t.last.Cube
}

// slipped reports whether a match may lie across the cube's edge. Rows of two
// faces pass for one slanting face, but then no flank is found beside it.
func (t *Tracker) slipped(m *Match) bool {
	return t.steady != nil && t.frame-t.steadyAt <= patience &&
		len(m.Faces) == 1 && len(t.steady.Faces) > 1 && m.Slant() < 0.85 && !(rivals{t.steady}).explain(&m.Cube)
}

// nearby looks for the cube where it was, by the cheapest means that works.
func (t *Tracker) nearby() *Match {
	best := t.follow(t.last)
	if t.troubled(best) {
		t.troubledAt = t.frame
		// After a turn or a rotation the cube comes back to much the same place.
		if t.steady != nil && t.steady != t.last {
			best = better(best, t.follow(t.steady))
		}
	}
	if t.searchDue(best) {
		best = holdFast(best, t.searchNear(best))
	}
	if best.Convincing() || t.familiar(best) && best.Evidence+familiarity >= 0 {
		return best
	}
	return nil
}

// familiar reports whether a match is about where, and as large as, the cube was.
func (t *Tracker) familiar(m *Match) bool {
	return m != nil && t.steady != nil && near(&m.Cube, &t.steady.Cube, 1.4)
}

// choose returns the best of the rivals that is not a part of the room.
func (t *Tracker) choose(found rivals) *Match {
	return slices.DeleteFunc(found, t.scenery.holds).best()
}

// troubled reports whether following has gone badly. A doubtful cube in which
// nothing stirs is merely covered, and no more work would make it clearer.
func (t *Tracker) troubled(m *Match) bool {
	if m == nil {
		return true
	}
	m.CompareWith(t.previous())
	return t.slipped(m) || !m.certain() && m.Front().Stir > 0.5
}

// searchDue reports whether to search afresh around the cube.
func (t *Tracker) searchDue(followed *Match) bool {
	calm := t.frame - t.troubledAt
	switch {
	case followed == nil || followed.Front().Quality() < 0.35:
		return calm < 2 || calm%4 == 0
	case followed.Evidence < -1 && t.steady != nil && !(rivals{t.steady}).explain(&followed.Cube):
		return true
	case calm == 0:
		return t.frame%3 == 0 || t.slipped(followed)
	case followed.certain():
		return calm%recheckEvery == 3
	default:
		return calm%4 == 1
	}
}

// holdFast keeps to the grid that was followed unless another is clearly better,
// because a grid one row off fits a half-turned or covered face about as well.
func holdFast(followed, found *Match) *Match {
	if followed == nil || found.certain() || found != nil && found.Score > 1.25*followed.Score+0.6 {
		return found
	}
	return followed
}

// sweepDue reports whether to search the whole frame: the cube may be elsewhere
// if it is lost, or if what is followed is doubtful.
func (t *Tracker) sweepDue(best *Match) bool {
	switch {
	case t.last == nil:
		return true
	case best == nil:
		return (t.frame-t.lastAt)%2 == 0
	case t.steady == nil || best.Evidence < 0:
		return t.frame%5 == 0
	default:
		return best.Evidence < 3 && t.frame%15 == 0 || t.frame%45 == 0
	}
}

// sweep searches the whole frame: thoroughly at first, then one level each time.
func (t *Tracker) sweep() *Match {
	levels := t.levels()
	if t.sweeps++; t.sweeps == 1 || len(levels) == 0 {
		return t.Best()
	}
	// The finest level costs most and shows only distant cubes, so it gets few turns.
	levels = levels[max(0, len(levels)-3):]
	level := levels[min([...]int{0, 1, 0, 1, 0, 1, 0, 2}[t.sweeps%8], len(levels)-1)]
	var found rivals
	t.scan(&found, level, t.whole(level), t.Size, quick)
	return t.choose(found)
}

// displaces reports whether a cube found anywhere should be followed from now on.
func (t *Tracker) displaces(found, followed *Match) bool {
	// Part of a cube that hands cover looks like a smaller cube.
	if !found.Convincing() || t.steady != nil && found.Size < t.steady.Size && t.frame-t.steadyAt < 4*memory {
		return false
	}
	// A cube does not leap across the picture in the middle of a turn.
	if t.familiar(followed) && !t.familiar(found) && found.Evidence < t.steady.Evidence+1 && t.frame-t.steadyAt < memory {
		return false
	}
	return holdFast(followed, better(followed, found)) == found
}

// follow aligns an earlier sighting to the present frame.
func (t *Tracker) follow(m *Match) *Match {
	c := m.Again(&t.Pyramid)
	if c.Lost() || c.Front().Quality() < 0.03 {
		return nil
	}
	c.Settle(&t.Pyramid, 4)
	if c.Prune(flankQuality); c.Lost() || c.Front().Quality() < 0.2 {
		return nil
	}
	if len(c.Faces) == 1 || t.strain(&c) == 1 || t.flankDoubtful(&c) {
		c = t.deepen(c, nil, false)
	}
	followed := t.judge(c)
	return holdFast(followed, t.climb(followed, t.Size == 0, quick))
}

// flankDoubtful reports whether to try other depths for a cube that has a flank:
// at once if it is misshapen, and now and then if it is merely unclear.
func (t *Tracker) flankDoubtful(c *grid.Cube) bool {
	return c.FlankQuality() < 0.62 && c.Front().WeakestLine() > 0.3 && (skew(c) > 0.3 || t.frame%4 == 0)
}

// searchNear searches around the cube's last place, at the scale that suits it,
// and returns the better of what it finds and what was followed.
func (t *Tracker) searchNear(followed *Match) *Match {
	m := cmp.Or(t.steady, t.last)
	if !t.familiar(t.last) && t.frame%2 == 0 {
		m = t.last
	}
	_, width := m.Front().Plane.Spans()
	level := t.Pyramid.LevelFor(width/float64(m.Size), 11)
	centre := m.Pose.Project(pose.Vec3{0, 0, 0.5})
	x, y, reach := int(centre.X)>>level, int(centre.Y)>>level, int(1.15*width)>>level
	var found rivals
	found.add(followed)
	t.scan(&found, level, image.Rect(x-reach, y-reach, x+reach, y+reach), m.Size, quick)
	return t.choose(found)
}
