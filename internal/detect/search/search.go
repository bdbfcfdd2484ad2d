// Package search finds a cube in a picture and follows it from frame to frame.
//
// Blobs suggest lattices, squares of a lattice suggest faces, and the faces that
// fit the picture best are grown into whole cubes and judged against each other.
package search

import (
	"cmp"
	"image"
	"math"
	"slices"

	"github.com/cubecoach/cubecoach/internal/detect/blob"
	"github.com/cubecoach/cubecoach/internal/detect/grid"
	"github.com/cubecoach/cubecoach/internal/detect/pose"
	"github.com/cubecoach/cubecoach/internal/detect/raster"
)

const (
	// The levels that are searched have between these numbers of pixels.
	fewestPixels = 4_000
	mostPixels   = 330_000
)

// effort bounds the work on one level, in counts, so that results repeat.
type effort struct {
	// The squares that are measured, and the faces that are grown into cubes. No
	// place gets more than half of either, lest a colour chart hide a cube beside it.
	windows, cubes int
	// lenses says whether unusual lenses and stretched pictures are tried.
	lenses bool
}

var (
	thorough = effort{windows: 28, cubes: 4, lenses: true}
	quick    = effort{windows: 10, cubes: 3}
)

// Searcher looks for a cube. The zero value looks for any size.
type Searcher struct {
	// Size, unless zero, is the only size looked for.
	Size int
	// Pyramid holds the picture.
	Pyramid raster.Pyramid
	// Observe, unless nil, is shown the work on each level.
	Observe func(level int, blobs []blob.Blob, faces []grid.Cube)

	finder    blob.Finder
	windows   []window
	highlight int32
	frame     int // pictures so far
}

// Find returns the cube in the picture, or nil if there is none.
func (s *Searcher) Find() *Match {
	if best := s.Best(); best.Convincing() {
		return best
	}
	return nil
}

// Best searches the whole picture, from coarse to fine, for what is most like a cube.
func (s *Searcher) Best() *Match {
	s.begin()
	var found rivals
	for _, level := range s.levels() {
		s.scan(&found, level, s.whole(level), s.Size, thorough)
		if best := found.best(); best.certain() && best.Size > 2 {
			break
		}
	}
	return found.best()
}

// begin takes the measure of a new picture.
func (s *Searcher) begin() {
	s.highlight = s.Pyramid.Level(0).Highlight()
	s.frame++
}

// levels lists the levels worth searching, the coarsest first.
func (s *Searcher) levels() (levels []int) {
	width, height := s.Pyramid.Size()
	for level := s.Pyramid.Coarsest(); level >= 0; level-- {
		if pixels := (width >> level) * (height >> level); pixels <= mostPixels && (pixels >= fewestPixels || level == 0) {
			levels = append(levels, level)
		}
	}
	return levels
}

// scan adds the cubes that the blobs in an area of one level suggest. A size of
// 0 allows any.
func (s *Searcher) scan(found *rivals, level int, area image.Rectangle, size int, limit effort) {
	blobs := s.finder.Find(&s.Pyramid, level, area)
	faces := s.fitFaces(s.propose(blobs, size), limit.windows, *found)
	if s.Observe != nil {
		s.Observe(level, blobs, faces)
	}
	var grown []grid.Cube
	for _, face := range faces {
		best := found.best()
		if len(grown) == limit.cubes || best.Convincing() && s.appeal(&face) < 0.4*min(best.Score, best.Front().Support()) {
			break
		}
		if !crowded(grown, &face, limit.cubes) && !found.explain(&face) {
			grown = append(grown, face)
			found.add(s.judge(s.deepen(face, faces, limit.lenses)))
		}
	}
	for i, m := range *found {
		(*found)[i] = s.climb(m, size == 0, limit)
	}
}

// whole returns the bounds of one level.
func (s *Searcher) whole(level int) image.Rectangle {
	m := s.Pyramid.Level(level)
	return image.Rect(0, 0, m.Width, m.Height)
}

// propose lists the squares of blobs that could be faces, the most promising first.
func (s *Searcher) propose(blobs []blob.Blob, only int) []window {
	s.windows = s.windows[:0]
	smallest, largest := cmp.Or(only, 2), cmp.Or(only, 4)
	for i := range blobs {
		l := growLattice(&blobs[i], blobs)
		for size := smallest; size <= largest; size++ {
			if len(l.members) >= size-1 {
				s.windows = l.windows(s.windows, size)
			}
			s.windows = s.bandWindows(s.windows, &blobs[i], size)
		}
	}
	slices.SortFunc(s.windows, func(a, b window) int { return cmp.Compare(b.promise, a.promise) })
	return s.windows
}

// fitFaces aligns a grid to each of the first few different windows, and
// returns those that fit, the best first.
func (s *Searcher) fitFaces(windows []window, limit int, known rivals) []grid.Cube {
	var tried, faces []grid.Cube
	least, greys := math.Inf(-1), 0
	for i := 0; i < len(windows) && windows[i].promise >= least && len(tried) < limit; i++ {
		grey := !windows[i].lattice.vivid
		if grey && 4*greys >= limit { // most grids that are not cubes have no colour
			continue
		}
		guess := grid.Cube{Pose: windows[i].rough(), Size: windows[i].size}
		if crowded(tried, &guess, limit) || containsFront(tried, &guess) || known.explain(&guess) {
			continue
		}
		if grey {
			greys++
		}
		tried = append(tried, guess)
		if c, ok := s.fitFace(windows[i].fitted(), guess.Size); ok && !containsFront(faces, &c) {
			faces = append(faces, c)
			if c.Size > 2 && c.Front().WeakestLine() > 0.7 && c.Vividness() > 0.3 {
				// Only windows of like promise could rival so clear a face.
				least = max(least, windows[i].promise/2)
			}
		}
	}
	slices.SortStableFunc(faces, func(a, b grid.Cube) int { return cmp.Compare(s.appeal(&b), s.appeal(&a)) })
	return faces
}

// fitFace aligns one grid, giving up as soon as it looks hopeless.
func (s *Searcher) fitFace(at pose.Pose, size int) (grid.Cube, bool) {
	c := grid.Place(&s.Pyramid, at, size)
	if c.Lost() || c.Front().Quality() < 0.06 {
		return c, false
	}
	if c.Align(&s.Pyramid, 0.16); c.Lost() || c.Front().Quality() < 0.17 {
		return c, false
	}
	c.Settle(&s.Pyramid, 3)
	return c, !c.Lost() && c.Support() > 0
}
