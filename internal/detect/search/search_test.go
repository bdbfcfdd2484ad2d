package search

import (
	"testing"
	"time"

	"github.com/cubecoach/cubecoach/internal/detect/blob"
	"github.com/cubecoach/cubecoach/internal/detect/detecttest"
	"github.com/cubecoach/cubecoach/internal/detect/pose"
)

func searcherOf(b detecttest.Board) *Searcher {
	s := &Searcher{Pyramid: *b.Pyramid()}
	s.begin()
	return s
}

func TestTheBestWindowIsTheFaceThoughBlobsAreMissing(t *testing.T) {
	b := detecttest.Stickered(3, 50, 12, detecttest.Scrambled)
	origin := b.Place(0, 0)
	var blobs []blob.Blob
	for _, i := range []int{0, 1, 2, 3, 4, 6, 8} {
		centre := b.Place(float64(i%3)+0.5, float64(i/3)+0.5)
		blobs = append(blobs, blob.Blob{Centre: centre, Right: b.Place(0.84, 0).Sub(origin), Down: b.Place(0, 0.84).Sub(origin), Colour: detecttest.Inks['R']})
	}
	best := searcherOf(b).propose(blobs, 0)[0]
	at := best.fittedPose()
	if corner := at.Project(pose.Front.Point(-1, -1)); best.size != 3 || corner.Sub(origin).Len() > 1 {
		t.Errorf("got size %d from %v, want 3 from %v", best.size, corner, origin)
	}
}

func TestAPartOfAFaceIsExtendedToTheWhole(t *testing.T) {
	b := detecttest.Stickered(5, 50, 12, "RGBOYWG")
	s, centre := searcherOf(b), b.Place(1.5, 1.5)
	c, _ := s.fitFace(pose.Flat(centre, b.Place(3, 1.5).Sub(centre), b.Place(1.5, 3).Sub(centre)), 3, 1)
	part := s.evaluate(c)
	if whole := s.extendGrid(part, true, quick); part.accepted() || whole.Size != 5 || !whole.accepted() {
		t.Errorf("the part has log odds %.1f, and grew to size %d with %.1f", part.LogOdds, whole.Size, whole.LogOdds)
	}
}

// show plays one picture to a tracker from one time to another.
func show(tracker *Tracker, b detecttest.Board, fps int, from, to time.Duration) {
	tracker.Pyramid.Reset(*b.Image)
	for at := from; at < to; at += time.Second / time.Duration(fps) {
		tracker.Next(at)
	}
}

func TestTheTrackerGoesByTimeAtAnyFrameRate(t *testing.T) {
	const start, gone = time.Hour, time.Hour + 6*time.Second
	cube, wall := detecttest.Stickered(3, 50, 12, detecttest.Scrambled), detecttest.NewBoard(1, 1, 1, 0)
	for _, fps := range []int{10, 15, 30, 60} {
		var tracker Tracker
		show(&tracker, cube, fps, start, gone)
		if tracker.localSearches < 7 || tracker.localSearches > 9 || tracker.sweeps < 8 || tracker.sweeps > 9 {
			t.Errorf("%d fps: %d local searches and %d sweeps in 6 s, want about 8 of each for a cube that lies still", fps, tracker.localSearches, tracker.sweeps)
		}
		if show(&tracker, wall, fps, gone, gone+lostMemory*7/10); tracker.last.Match == nil {
			t.Errorf("%d fps: the cube was forgotten early", fps)
		}
		if show(&tracker, wall, fps, gone+lostMemory*7/10, gone+lostMemory*13/10); tracker.last.Match != nil {
			t.Errorf("%d fps: the cube was not forgotten", fps)
		}
	}
}

func TestTheClockRunsOnWhenASourceStallsOrStartsAgain(t *testing.T) {
	var c clock
	for _, stamp := range []time.Duration{time.Hour, time.Hour, 0, time.Second} {
		c.advance(stamp)
	}
	if want := 3*usualInterval + time.Second; c.now != want {
		t.Errorf("got %v, want %v", c.now, want)
	}
}
