package search

import (
	"image"
	"math"

	"github.com/cubecoach/cubecoach/vision/internal/grid"
	"github.com/cubecoach/cubecoach/vision/internal/pose"
)

// memory is for how many frames a lost cube is looked for where it was.
const memory = 20

// Tracker follows a cube through the frames that are put in its Pyramid.
type Tracker struct {
	Searcher
	last   *Match // the latest sighting
	steady *Match // the latest sighting of a whole face
	missed int    // frames since the latest sighting
	frame  int
}

// Next returns the cube in the present frame, or nil.
func (t *Tracker) Next() *Match {
	t.frame++
	var best *Match
	if t.last != nil {
		best = t.follow(t.last)
		if !whole(best) && t.steady != nil && t.steady != t.last {
			best = better(best, t.follow(t.steady))
		}
		if !whole(best) {
			best = better(best, t.searchNear(t.last))
		}
	}
	if !best.Convincing() {
		levels := t.levels()
		if len(levels) > 0 {
			level := levels[t.frame%len(levels)]
			if t.frame == 1 {
				best = t.Find()
			} else if m := t.Pyramid.Level(level); m.Width*m.Height < 100_000 || t.last == nil {
				if found := t.scan(level, image.Rect(0, 0, m.Width, m.Height), quick); found.Convincing() {
					best = found
				}
			}
		}
	}
	if !best.Convincing() && (best == nil || t.last == nil || best.Belief < 0.25 || best.Size != t.last.Size) {
		if t.missed++; t.missed > memory {
			t.last, t.steady = nil, nil
		}
		return nil
	}
	t.last, t.missed = best, 0
	if whole(best) {
		t.steady = best
	}
	return best
}

func whole(m *Match) bool { return m.Convincing() && m.Front().WeakestLine() > 0.5 }

// follow aligns an earlier sighting to the present frame.
func (t *Tracker) follow(m *Match) *Match {
	widest := m.Front()
	for i := range m.Faces {
		if m.Faces[i].Plane.Area() > 1.1*widest.Plane.Area() {
			widest = &m.Faces[i]
		}
	}
	c := grid.Place(&t.Pyramid, m.Pose.Facing(widest.Side), m.Size)
	if !c.Lost() && len(m.Faces) > 1 {
		c = c.Deepened(&t.Pyramid, c.Pose)
	}
	c.Settle(&t.Pyramid, 4)
	if c.Prune(flankQuality); c.Lost() || c.Support() <= 0 {
		return nil
	}
	if len(c.Faces) == 1 {
		c = t.deepen(c, false)
	}
	return t.climb(t.judge(c), quick)
}

// searchNear searches afresh around an earlier sighting, at the scale that suits it.
func (t *Tracker) searchNear(m *Match) *Match {
	width := math.Sqrt(m.Front().Plane.Area())
	level := t.Pyramid.LevelFor(width/float64(m.Size), 11)
	centre := m.Pose.Project(pose.Vec3{0, 0, 0.5})
	x, y, reach := int(centre.X)>>level, int(centre.Y)>>level, int(1.25*width)>>level
	return t.scan(level, image.Rect(x-reach, y-reach, x+reach, y+reach), quick)
}
