package search

import (
	"cmp"
	"image"

	"github.com/cubecoach/cubecoach/vision/internal/grid"
	"github.com/cubecoach/cubecoach/vision/internal/pose"
)

const (
	// memory is for how many frames a lost cube is looked for where it was.
	memory = 24
	// familiarity is the evidence that a cube gains from being where it was.
	familiarity = 3
	// A cube that is followed well is searched for afresh every so many frames,
	// in case the grid has settled on the wrong stickers.
	recheckEvery = 12
)

// Tracker follows a cube through the frames that it is shown.
type Tracker struct {
	Searcher
	last   *Match // the latest sighting
	steady *Match // the latest sighting that was certain
	missed int    // frames since the latest sighting
	calm   int    // frames in a row in which following was enough
	frame  int
	sweeps int // searches of the whole frame so far
}

// Next returns the cube in the frame that the Pyramid now holds, or nil.
func (t *Tracker) Next() *Match {
	t.begin()
	t.frame++
	var best *Match
	if t.last != nil {
		best = t.nearby()
	}
	if t.sweepDue(best) {
		if found := t.sweep(); t.displaces(found, best) {
			best = found
		}
	}
	t.remember(best)
	return best
}

func (t *Tracker) remember(m *Match) {
	if m == nil {
		if t.missed++; t.missed > memory {
			t.last, t.steady = nil, nil
		}
		return
	}
	m.CompareWith(t.previous())
	t.last, t.missed = m, 0
	if m.certain() || m.Evidence > 1 && m.Front().Wholeness() > 0.7 {
		t.steady = m
	}
}

// nearby looks for the cube where it was, by the cheapest means that works.
func (t *Tracker) nearby() *Match {
	best := t.follow(t.last)
	if best != nil {
		best.CompareWith(t.previous())
	}
	// A doubtful cube in which nothing stirs is merely covered, and stays doubtful.
	if t.calm++; best == nil || !best.certain() && best.Front().Stir > 0 {
		t.calm = 0
		// After a turn or a rotation the cube comes back to much the same place.
		if t.steady != nil && t.steady != t.last {
			best = better(best, t.follow(t.steady))
		}
	}
	if t.calm%recheckEvery == 2 || !best.certain() && t.calm < 2 {
		anchor := cmp.Or(t.steady, t.last)
		if !together(&anchor.Cube, &t.last.Cube) && t.frame%2 == 0 {
			anchor = t.last
		}
		best = better(best, t.searchNear(anchor))
	}
	if best.Convincing() || best != nil && t.steady != nil && best.Evidence+familiarity >= 0 && together(&best.Cube, &t.steady.Cube) {
		return best
	}
	return nil
}

// previous returns the cube as the frame before showed it, if it did.
func (t *Tracker) previous() *grid.Cube {
	if t.last == nil || t.missed > 0 {
		return nil
	}
	return &t.last.Cube
}

// sweepDue reports whether to search the whole frame: the cube may be elsewhere
// if it is lost, or if what is followed is doubtful.
func (t *Tracker) sweepDue(best *Match) bool {
	switch {
	case t.last == nil:
		return true
	case best == nil:
		return t.missed%2 == 1
	default:
		return !best.certain() && t.frame%6 == 0
	}
}

// sweep searches the whole frame: thoroughly at first, then one level each time.
func (t *Tracker) sweep() *Match {
	levels := t.levels()
	if t.sweeps++; t.sweeps == 1 || len(levels) == 0 {
		return t.Best()
	}
	// Each level costs four times the one before, so it gets half as many turns.
	if len(levels) > 3 {
		levels = levels[len(levels)-3:]
	}
	level := levels[min([...]int{0, 1, 0, 1, 0, 1, 0, 2}[t.sweeps%8], len(levels)-1)]
	m := t.Pyramid.Level(level)
	return t.scan(level, image.Rect(0, 0, m.Width, m.Height), t.Size, quick)
}

// displaces reports whether a cube found anywhere should be followed from now on.
func (t *Tracker) displaces(found, followed *Match) bool {
	if !found.Convincing() {
		return false
	}
	// Part of a cube that hands cover looks like a smaller cube.
	if t.steady != nil && found.Size < t.steady.Size {
		return false
	}
	return better(followed, found) == found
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
	if t.strain(&c) == 1 {
		c.Faces = c.Faces[:1]
	}
	if len(c.Faces) == 1 {
		c = t.deepen(c, false)
	}
	return t.climb(t.judge(c), t.Size == 0, quick)
}

// searchNear searches afresh around an earlier sighting, at the scale that suits it.
func (t *Tracker) searchNear(m *Match) *Match {
	_, width := m.Front().Plane.Spans()
	level := t.Pyramid.LevelFor(width/float64(m.Size), 11)
	centre := m.Pose.Project(pose.Vec3{0, 0, 0.5})
	x, y, reach := int(centre.X)>>level, int(centre.Y)>>level, int(1.15*width)>>level
	return t.scan(level, image.Rect(x-reach, y-reach, x+reach, y+reach), m.Size, quick)
}
