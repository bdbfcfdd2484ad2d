package search

import (
	"github.com/cubecoach/cubecoach/internal/detect/grid"
	"github.com/cubecoach/cubecoach/internal/detect/pose"
	"github.com/cubecoach/cubecoach/internal/geometry/space"
)

// flankQuality is the least quality at which a neighbouring face is believed.
const flankQuality = 0.22

// tilts are the angles, in radians, at which a flank is looked for on spec.
var tilts = [...]float64{0.3, 0.45}

// lens returns a typical camera for the picture.
func (s *Searcher) lens() pose.Lens {
	width, height := s.Pyramid.Size()
	return pose.Lens{Centre: space.Point{X: float64(width) / 2, Y: float64(height) / 2}, Focal: 0.9 * float64(max(width, height)), Stretch: 1}
}

// depthGuesses lists the ways in which a cube could lie behind its front, the
// most likely first.
func (s *Searcher) depthGuesses(front *grid.Cube, unusual bool) []pose.Pose {
	lens := s.lens()
	byShape := front.Pose.DepthByShape(lens)
	guesses := []pose.Pose{byShape[0], front.Pose.DepthByPerspective(lens)}
	if len(front.Faces) > 1 { // three rows may have been fitted to two, or to four
		guesses = append(guesses, front.Pose.DepthScaled(1.5), front.Pose.DepthScaled(0.75))
	}
	if !unusual {
		// Fingers and glare can hide a slight tilt, so each picture tries one on spec.
		return append(guesses, front.Pose.DepthByTilt(lens, pose.Flanks[s.frame%4], tilts[s.frame/4%len(tilts)]))
	}
	guesses = append(guesses, byShape[1])
	factors := []float64{4.0 / 3, 3.0 / 4}
	if front.Slant() < 0.8 && front.Front().Quality() > 0.6 { // there must be more to see
		factors = append(factors, 16.0/9, 9.0/16)
	}
	for _, k := range factors {
		stretched, zoomed := lens, lens
		stretched.Stretch = k
		zoomed.Focal *= k
		guesses = append(guesses, front.Pose.DepthByShape(stretched)[0], front.Pose.DepthByPerspective(zoomed))
	}
	return guesses
}

// adjoining returns the pose in which the best of the other faces that shares an
// edge with the front is a flank, if there is one. It holds whatever the lens.
func adjoining(front *grid.Cube, others []grid.Cube) []pose.Pose {
	steps, own := cellSteps(front), front.Front().Plane.Corners()
	meet := func(a, b space.Point) bool { return a.Sub(b).In(steps[0], steps[1]).Len() < 0.5 }
	for i := range others {
		if others[i].Size != front.Size {
			continue
		}
		corners := others[i].Front().Plane.Corners()
		for edge := range 4 {
			for k := range 4 {
				// Both faces run clockwise, so along their common edge they run opposite ways.
				if meet(own[edge], corners[(k+1)%4]) && meet(own[(edge+1)%4], corners[k]) {
					return []pose.Pose{front.Pose.DepthByCorners(edge, corners[(k+2)%4], corners[(k+3)%4])}
				}
			}
		}
	}
	return nil
}

// deepen looks for the faces next to a cube's front, and returns the cube with
// those that it finds, unless it has better ones already. The other faces that were fitted may be among them.
func (s *Searcher) deepen(front grid.Cube, others []grid.Cube, unusual bool) grid.Cube {
	unusual = unusual && front.Vividness() > 0.1 && front.Front().Quality() > 0.4 && !endless(front.Front())
	best := front
	if len(front.Faces) > 1 && s.strain(&front) == 1 {
		best.Faces = front.Faces[:1]
	}
	for _, guess := range append(adjoining(&front, others), s.depthGuesses(&front, unusual)...) {
		c := s.fitFlanks(&front, guess)
		if len(c.Faces) > 1 && s.merit(&c) > s.merit(&best) && s.strain(&c) < 1 {
			if best = c; c.FlankQuality() > 0.65 {
				break
			}
		}
	}
	return best
}

// merit ranks the depths of one front. Rows of one colour leave the depth loose,
// so of two that fit alike the more cube-shaped wins.
func (s *Searcher) merit(c *grid.Cube) float64 {
	if len(c.Faces) == 1 {
		return c.Support()
	}
	front := c.Front().Support()
	return front + (c.Support()-front)*(1-0.5*skew(c))*(1-0.6*s.strain(c))
}

// skew says, from 0 to 1, how far a cube is from its true shape, short of a stretched picture.
func skew(c *grid.Cube) float64 { return grid.Ramp(c.Pose.Distortion(), 1.03, 1.12) }

// fitFlanks aligns the sides that one guess at the depth shows, and keeps the good ones.
func (s *Searcher) fitFlanks(front *grid.Cube, guess pose.Pose) grid.Cube {
	c := front.Deepened(&s.Pyramid, guess)
	if c.Prune(0.04); len(c.Faces) < 2 {
		return c
	}
	c.Align(&s.Pyramid, 0.2)
	if c.Prune(0.1); len(c.Faces) < 2 {
		return c
	}
	if c.Settle(&s.Pyramid, 4); len(c.Faces) == 2 && c.FlankQuality() > flankQuality {
		// One flank fixes the depth, which may bring a second one into place.
		if c = c.Deepened(&s.Pyramid, c.Pose); len(c.Faces) > 2 {
			c.Prune(0.1)
			c.Settle(&s.Pyramid, 3)
		}
	}
	c.Prune(flankQuality)
	return c
}

// endless reports whether a grid goes on past two opposite edges, as no cube's does.
func endless(f *grid.Face) bool {
	goesOn := func(side pose.Side) bool { return f.Beyond(side) > 0.6*f.Quality() }
	return goesOn(pose.Top) && goesOn(pose.Bottom) || goesOn(pose.Left) && goesOn(pose.Right)
}

// climb tries the grids one line further out wherever the stickers seem to go
// on, since the blobs may have suggested only a part of the face.
func (s *Searcher) climb(best *Match, mayGrow bool, limit effort) *Match {
	for range grid.LargestSize {
		if best == nil || best.climbed {
			break
		}
		best.climbed = true
		var rival *Match
		for _, guess := range extensions(best, mayGrow) {
			if c, ok := s.fitFace(guess.Pose, guess.Size); ok && c.Support() > 0.8*best.Front().Support() {
				rival = better(rival, s.judge(c))
			}
		}
		if rival == nil {
			break
		}
		next := better(best, s.judge(s.deepen(rival.Cube, nil, limit.lenses)))
		if next.Score < best.Score+0.1 {
			return next
		}
		best = next
	}
	return best
}

// extensions lists the shifted and the larger grids that take in the best line
// of cells beyond the match.
func extensions(m *Match, mayGrow bool) []grid.Cube {
	edge := 0
	for i := range m.Overrun {
		if m.Overrun[i] > m.Overrun[edge] {
			edge = i
		}
	}
	if m.Overrun[edge] < 0.2 {
		return nil
	}
	out := pose.Flanks[edge].Point(0, 0)
	half := 1 / float64(m.Size)
	guesses := []grid.Cube{{Pose: m.Pose.Window(2*half*out[0], 2*half*out[1], 1), Size: m.Size}}
	if mayGrow && m.Size < grid.LargestSize && (m.Size < 4 || m.Vividness() > 0.2 && m.Front().Colours() > 1) {
		for _, aside := range [...]float64{-1, 1} {
			at := m.Pose.Window(half*(out[0]+aside*out[1]), half*(out[1]+aside*out[0]), 1+half)
			guesses = append(guesses, grid.Cube{Pose: at, Size: m.Size + 1})
		}
	}
	return guesses
}
