// Package search finds a cube in a picture and follows it from frame to frame.
//
// Blobs suggest lattices, squares of a lattice suggest faces, and the faces that
// fit the picture best are grown into whole cubes and ranked.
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

// The levels that are searched have between these numbers of pixels: about 80×50 and 640×480.
const minLevelPixels, maxLevelPixels = 4_000, 330_000

// budget bounds the work on one level, in counts, so that results repeat.
type budget struct {
	// The squares that are measured, and the faces that are grown into cubes. No
	// object gets more than half of either, lest a colour chart hide a cube beside it.
	windows, cubes int
	// unusualLenses says whether other focal lengths and stretched pictures are tried.
	unusualLenses bool
}

var (
	thorough = budget{windows: 28, cubes: 4, unusualLenses: true}
	quick    = budget{windows: 10, cubes: 3}
)

// Searcher looks for a cube. The zero value looks for any size.
type Searcher struct {
	// Size, unless zero, is the only size looked for.
	Size int
	// Pyramid holds the picture.
	Pyramid raster.Pyramid
	// Observe, unless nil, is shown the work on each level.
	Observe func(level int, blobs []blob.Blob, faces []grid.Cube)

	background background // only a Tracker has one
	finder     blob.Finder
	windows    []window
	highlight  int32
	pictures   int // so far; hypotheses that are too dear for every picture take turns by it
}

// Find returns the cube in the picture, or nil if there is none.
func (s *Searcher) Find() *Match {
	s.begin()
	if best := s.searchLevels().best(); best.accepted() {
		return best
	}
	return nil
}

// begin starts on a new picture.
func (s *Searcher) begin() {
	s.highlight = s.Pyramid.Level(0).Highlight()
	s.pictures++
}

// searchLevels searches the whole picture, from coarse to fine, until something is clearly a cube.
func (s *Searcher) searchLevels() candidates {
	var found candidates
	for _, level := range s.levels() {
		s.searchArea(&found, level, s.bounds(level), s.Size, thorough)
		if best := found.best(); best.conclusive() && best.Size > 2 {
			break
		}
	}
	return found
}

// levels lists the levels worth searching, the coarsest first.
func (s *Searcher) levels() (levels []int) {
	width, height := s.Pyramid.Size()
	for level := s.Pyramid.Coarsest(); level >= 0; level-- {
		if pixels := (width >> level) * (height >> level); pixels <= maxLevelPixels && (pixels >= minLevelPixels || level == 0) {
			levels = append(levels, level)
		}
	}
	return levels
}

// searchArea adds the cubes that the blobs in an area of one level suggest. A size
// of 0 allows any.
func (s *Searcher) searchArea(found *candidates, level int, area image.Rectangle, size int, limit budget) {
	const minShare = 0.4 // of the best score, for side faces to make up the rest
	blobs := s.finder.Find(&s.Pyramid, level, area)
	faces := s.fitFaces(s.propose(blobs, size), limit.windows, *found)
	if s.Observe != nil {
		s.Observe(level, blobs, faces)
	}
	var grown []grid.Cube
	for _, face := range faces {
		best := found.best()
		if len(grown) == limit.cubes || best.accepted() && s.gridScore(&face) < minShare*min(best.Score, best.Front().Support()) {
			break
		}
		if !overBudget(grown, &face, limit.cubes) && !found.explain(&face) {
			grown = append(grown, face)
			found.add(s.evaluate(s.findSides(face, faces, limit.unusualLenses)))
		}
	}
	for i, m := range *found {
		(*found)[i] = s.extendGrid(m, size == 0, limit)
	}
}

func (s *Searcher) bounds(level int) image.Rectangle {
	m := s.Pyramid.Level(level)
	return image.Rect(0, 0, m.Width, m.Height)
}

// propose lists the squares of blobs that could be faces, the best first.
func (s *Searcher) propose(blobs []blob.Blob, only int) []window {
	s.windows = s.windows[:0]
	smallest, largest := cmp.Or(only, 2), cmp.Or(only, latticeRadius+1)
	for i := range blobs {
		l := growLattice(&blobs[i], blobs)
		for size := smallest; size <= largest; size++ {
			if len(l.members) >= size-1 {
				s.windows = l.windows(s.windows, size)
			}
			s.windows = s.bandWindows(s.windows, &blobs[i], size)
		}
	}
	slices.SortFunc(s.windows, func(a, b window) int { return cmp.Compare(b.score, a.score) })
	return s.windows
}

// fitFaces aligns a grid to each of the first few different windows, and
// returns those that fit, the best first.
func (s *Searcher) fitFaces(windows []window, limit int, known candidates) []grid.Cube {
	var tried, ignored, faces []grid.Cube
	minScore, greys := math.Inf(-1), 0
	for i := 0; i < len(windows) && windows[i].score >= minScore && len(tried) < limit; i++ {
		grey := !windows[i].lattice.coloured
		if grey && 4*greys >= limit { // most grids that are not cubes have no colour
			continue
		}
		guess := grid.Cube{Pose: windows[i].affinePose(), Size: windows[i].size}
		if overBudget(tried, &guess, limit) || containsFront(tried, &guess) || known.explain(&guess) {
			continue
		}
		// The background gets a budget of its own, lest a poster and a spare cube use up this one.
		if overBudget(ignored, &guess, limit) {
			continue
		}
		if len(ignored) < 2*limit && s.background.contains(&s.Pyramid, &guess) {
			ignored = append(ignored, guess)
			continue
		}
		if grey {
			greys++
		}
		tried = append(tried, guess)
		if c, ok := s.fitFace(windows[i].fittedPose(), guess.Size, windows[i].lattice.shrink); ok && !containsFront(faces, &c) {
			faces = append(faces, c)
			if c.Size > 2 && c.Front().WeakestLine() > goodFront && c.Colourfulness() > fullColour {
				// Only windows of like score could rival so clear a face.
				minScore = max(minScore, windows[i].score/2)
			}
		}
	}
	slices.SortStableFunc(faces, func(a, b grid.Cube) int { return cmp.Compare(s.gridScore(&b), s.gridScore(&a)) })
	return faces
}

// fitFace aligns one grid, giving up as soon as it looks hopeless.
func (s *Searcher) fitFace(at pose.Pose, size int, shrink float64) (grid.Cube, bool) {
	const minAfterOneStep = 0.17 // quality: nearly Faint
	c := grid.Place(&s.Pyramid, at, size, shrink)
	if c.Degenerate() || c.Front().Quality() < grid.Hopeless {
		return c, false
	}
	if c.Align(&s.Pyramid, grid.CaptureRange); c.Degenerate() || c.Front().Quality() < minAfterOneStep {
		return c, false
	}
	c.Refine(&s.Pyramid, 3)
	return c, !c.Degenerate() && c.Support() > 0
}
