package search

import (
	"cmp"
	"image"
	"slices"
	"time"

	"github.com/cubecoach/cubecoach/internal/detect/grid"
)

// How long the tracker remembers.
const (
	// lostMemory is how long a lost cube is looked for where it was: about a regrip.
	lostMemory = time.Second
	// sizeMemory is how long a smaller cube is taken for a part of the one that hands cover.
	sizeMemory = 4 * lostMemory
	// slipMemory is how long a face that has lost its side face is doubted: about a turn.
	slipMemory = 500 * time.Millisecond
	// motionBaseline is the least age of the frame against which motion is measured.
	// Between closer frames, even a fast turn moves no sticker by half a cell.
	motionBaseline = 25 * time.Millisecond
)

// How often it searches afresh, which costs several times as much as following.
const (
	// retryInterval is for a cube that is followed badly or is in doubt: a fast turn.
	retryInterval = 130 * time.Millisecond
	// recheckInterval is for one that is followed well, in case the grid has settled on the wrong stickers.
	recheckInterval = 750 * time.Millisecond
	// sweepInterval is for the whole frame, in case a likelier cube has come into it.
	sweepInterval = 2 * time.Second
)

// sighting is a match and the time of its frame.
type sighting struct {
	*Match
	at time.Duration
}

// Tracker follows a cube through the frames that it is shown. Its memories and
// its searches go by the frames' times, so it behaves alike at any frame rate.
type Tracker struct {
	Searcher
	clock
	last       sighting      // the latest
	anchor     sighting      // the latest of a whole cube at rest
	recent     []sighting    // of the frames just before this, without a gap, the oldest first
	unstableAt time.Duration // when following last went badly
	subject    subject

	sweeps, localSearches int // so far; levels and places take turns by these
}

// Next returns the cube in the frame that the Pyramid now holds, or nil. The
// frame was taken at the given time, from any origin.
func (t *Tracker) Next(at time.Duration) *Match {
	t.begin()
	t.advance(at)
	t.subject.supersedes = false
	// A cube that the frame before showed is looked for, however long ago that was.
	if t.before-t.last.at >= lostMemory {
		t.last.Match, t.anchor.Match = nil, nil
	}
	for len(t.recent) > 1 && t.now-t.recent[1].at >= motionBaseline {
		t.recent = slices.Delete(t.recent, 0, 1)
	}
	var best *Match
	if t.last.Match != nil {
		best = t.track()
	}
	if t.sweepDue(best) {
		best = t.chooseAmong(t.sweep(), best)
	}
	t.record(best)
	return best
}

func (t *Tracker) record(m *Match) {
	const minAnchorConfidence = 0.7 // well clear of a layer in mid-turn
	if m == nil {
		t.recent = nil
		return
	}
	t.measureMotion(m)
	m.slipped = t.slipped(m)
	t.last = sighting{m, t.now}
	t.recent = append(t.recent, t.last)
	t.noteSubject(m)
	if m.LogOdds > likely && m.Confidence(m.Front()) > minAnchorConfidence {
		t.anchor = t.last
		if m.conclusive() && t.backgroundDue() {
			t.background.update(&t.Pyramid, m)
		}
	}
}

// backgroundDue reports whether to renew the background. That stops while the subject
// rests, so that another cube shows up however slowly it moves.
func (t *Tracker) backgroundDue() bool {
	if presence, _ := t.Presence(); t.background.cube == nil {
		return presence != Incidental
	}
	return !t.subject.resting() && t.every(2*retryInterval, 0)
}

func (t *Tracker) measureMotion(m *Match) {
	if len(t.recent) == 0 {
		m.MeasureMotion(nil, 0)
	} else {
		m.MeasureMotion(&t.recent[0].Cube, t.now-t.recent[0].at)
	}
}

// anchoredWithin reports whether a whole cube was seen at rest so recently.
func (t *Tracker) anchoredWithin(age time.Duration) bool {
	return t.anchor.Match != nil && t.now-t.anchor.at <= age
}

// nearAnchor reports whether a match is about where, and as large as, the cube was.
func (t *Tracker) nearAnchor(m *Match) bool {
	return m != nil && t.anchor.Match != nil && near(&m.Cube, &t.anchor.Cube, maxTrackScale)
}

// slipped reports whether a match may lie across the cube's edge. Rows of two
// faces pass for one oblique face, but then no side face is found beside it.
func (t *Tracker) slipped(m *Match) bool {
	return t.anchoredWithin(slipMemory) &&
		len(m.Faces) == 1 && len(t.anchor.Faces) > 1 && m.Aspect() < obliqueAspect && !t.anchor.explains(&m.Cube)
}

// track looks for the cube where it was, by the cheapest means that works.
func (t *Tracker) track() *Match {
	best := t.follow(t.last.Match)
	if t.unstable(best) {
		t.unstableAt = t.now
		// After a turn or a rotation the cube comes back to much the same place.
		if t.anchor.Match != nil && t.anchor != t.last {
			best = better(best, t.follow(t.anchor.Match))
		}
	}
	if t.localSearchDue(best) {
		best = withHysteresis(best, t.searchLocally(best))
	}
	if best.accepted() || t.nearAnchor(best) && best.LogOdds+trackingPrior >= 0 {
		return best
	}
	return nil
}

// foreground returns the candidates that are not a part of the background.
func (t *Tracker) foreground(found candidates) candidates {
	return slices.DeleteFunc(found, func(m *Match) bool { return t.background.contains(&t.Pyramid, &m.Cube) })
}

// unstable reports whether following has gone badly. A doubtful cube in which
// nothing moves is merely covered, and no more work would make it clearer.
func (t *Tracker) unstable(m *Match) bool {
	if m == nil {
		return true
	}
	t.measureMotion(m)
	return t.slipped(m) || !m.conclusive() && m.Front().Motion > 0.5
}

// localSearchDue reports whether to search afresh around the cube.
func (t *Tracker) localSearchDue(followed *Match) bool {
	const poorQuality = 0.35 // short of Fair
	unstable := t.unstableAt == t.now
	// The first stable frame is searched, and a conclusive one once the blur has gone too.
	retry := t.every(retryInterval, t.unstableAt+1)
	switch {
	case followed == nil || followed.Front().Quality() < poorQuality:
		return unstable || retry
	case followed.LogOdds < -likely && t.anchor.Match != nil && !t.anchor.explains(&followed.Cube):
		return true
	case unstable:
		return t.every(retryInterval, 0) || t.slipped(followed)
	case followed.conclusive():
		return t.every(recheckInterval, t.unstableAt+retryInterval)
	default:
		return retry
	}
}

// withHysteresis keeps to the grid that was followed unless another is clearly better,
// because a grid one row off fits a half-turned or covered face about as well.
func withHysteresis(followed, found *Match) *Match {
	const ratio, margin = 1.25, 0.6 // in score; the margin is about one clear sticker
	if followed == nil || found.conclusive() || found != nil && found.Score > ratio*followed.Score+margin {
		return found
	}
	return followed
}

// sweepDue reports whether to search the whole frame: the cube may be elsewhere
// if it is lost, or if what is followed is doubtful or lies still.
func (t *Tracker) sweepDue(best *Match) bool {
	presence, _ := t.Presence()
	switch {
	case t.last.Match == nil:
		return true
	case best == nil:
		return t.every(retryInterval/2, t.last.at)
	case presence == Incidental:
		return t.every(retryInterval/2, 0)
	case t.anchor.Match == nil || best.LogOdds < 0:
		return t.every(2*retryInterval, 0)
	case best.LogOdds < trackingPrior || t.subject.resting():
		return t.every(recheckInterval, 0)
	default:
		return t.every(sweepInterval, 0)
	}
}

// sweep searches the whole frame: thoroughly at first, then one level each time.
func (t *Tracker) sweep() candidates {
	levels := t.levels()
	if t.sweeps++; t.sweeps == 1 || len(levels) == 0 {
		return t.searchLevels()
	}
	// The finest level costs most and shows only distant cubes, so it gets few turns.
	levels = levels[max(0, len(levels)-3):]
	level := levels[min([...]int{0, 1, 0, 1, 0, 1, 0, 2}[t.sweeps%8], len(levels)-1)]
	var found candidates
	t.searchArea(&found, level, t.bounds(level), t.Size, quick)
	return t.foreground(found)
}

// chooseAmong returns the cube to follow from now on, given all that a sweep found.
func (t *Tracker) chooseAmong(found candidates, followed *Match) *Match {
	var same, others candidates
	for _, m := range found {
		switch {
		case t.subject.is(m):
			same = append(same, m)
		case t.likelierInHand(m):
			return m
		case t.mayReplace(m, followed):
			others = append(others, m)
		}
	}
	// How like a cube something is says nothing of whether it is in a hand.
	best := same.best()
	if !best.accepted() || !t.subject.handled {
		best = better(best, others.best())
	}
	if t.displaces(best, followed) {
		return best
	}
	return followed
}

// mayReplace reports whether another object may compete with the subject on its looks alone.
func (t *Tracker) mayReplace(other, followed *Match) bool {
	presence, _ := t.Presence()
	inView := followed.conclusive() || t.anchoredWithin(lostMemory) && !t.prominent(other) && other.width() < t.anchor.width()/maxTrackScale
	return presence == Incidental || !inView
}

// displaces reports whether a cube found anywhere should be followed from now on.
func (t *Tracker) displaces(found, followed *Match) bool {
	if !found.accepted() || t.anchoredWithin(sizeMemory) && found.Size < t.anchor.Size {
		return false
	}
	// A cube does not leap across the picture in the middle of a turn.
	if t.anchoredWithin(lostMemory) && t.nearAnchor(followed) && !t.nearAnchor(found) && found.LogOdds < t.anchor.LogOdds+likely {
		return false
	}
	return withHysteresis(followed, better(followed, found)) == found
}

// follow aligns an earlier sighting to the present frame.
func (t *Tracker) follow(m *Match) *Match {
	c := m.Remeasured(&t.Pyramid)
	// The cube was here, so a worse start is worth aligning than in a search.
	if c.Degenerate() || c.Front().Quality() < grid.Hopeless/2 {
		return nil
	}
	c.Refine(&t.Pyramid, 4)
	if c.Prune(minSideQuality); c.Degenerate() || c.Front().Quality() < grid.Faint {
		return nil
	}
	if len(c.Faces) == 1 || t.shapeError(&c) == 1 || t.depthDoubtful(&c) {
		c = t.findSides(c, nil, false)
	}
	followed := t.evaluate(c)
	return withHysteresis(followed, t.extendGrid(followed, t.Size == 0, quick))
}

// depthDoubtful reports whether to try other depths for a cube that has a side
// face: at once if it is skewed, and now and then if it is merely unclear.
func (t *Tracker) depthDoubtful(c *grid.Cube) bool {
	const maxSkew = 0.3 // an anisotropy of 6%
	return c.SideQuality() < grid.Clear && c.Front().WeakestLine() > grid.Clear/2 && (skew(c) > maxSkew || t.every(retryInterval, 0))
}

// searchLocally searches around the cube's last place, at the scale that suits it,
// and returns the better of what it finds and what was followed.
func (t *Tracker) searchLocally(followed *Match) *Match {
	const (
		cellPixels = 11   // the least at which a sticker makes a blob
		halfSide   = 1.15 // of the area searched, in face widths
	)
	m := cmp.Or(t.anchor.Match, t.last.Match)
	if t.localSearches++; !t.nearAnchor(t.last.Match) && t.localSearches%2 == 0 {
		m = t.last.Match
	}
	width := m.width()
	level := t.Pyramid.LevelFor(width/float64(m.Size), cellPixels)
	centre := m.centre()
	x, y, radius := int(centre.X)>>level, int(centre.Y)>>level, int(halfSide*width)>>level
	var found candidates
	found.add(followed)
	t.searchArea(&found, level, image.Rect(x-radius, y-radius, x+radius, y+radius), m.Size, quick)
	return t.foreground(found).best()
}
