package search

import (
	"github.com/cubecoach/cubecoach/internal/detect/grid"
	"github.com/cubecoach/cubecoach/internal/detect/pose"
	"github.com/cubecoach/cubecoach/internal/geometry/space"
)

// minSideQuality is the least at which a side face is believed.
const minSideQuality = grid.Faint

// tilts are the angles, in radians, at which a side face is looked for when the front shows none.
var tilts = [...]float64{0.3, 0.45}

// depthHypotheses lists the ways in which a cube could lie behind its front, the
// most likely first.
func (s *Searcher) depthHypotheses(front *grid.Cube, unusualLenses bool) []pose.Pose {
	lens := s.lens(usualFocal)
	byShape := front.Pose.DepthByShape(lens)
	poses := []pose.Pose{byShape[0], front.Pose.DepthByPerspective(lens)}
	if len(front.Faces) > 1 { // three rows may have been fitted to two, or to four
		poses = append(poses, front.Pose.DepthScaled(3.0/2), front.Pose.DepthScaled(3.0/4))
	}
	if !unusualLenses {
		// Fingers and glare can hide a slight tilt, so each picture tries one in turn.
		return append(poses, front.Pose.DepthByTilt(lens, pose.SideFaces[s.pictures%4], tilts[s.pictures/4%len(tilts)]))
	}
	poses = append(poses, byShape[1])
	factors := []float64{4.0 / 3, 3.0 / 4}
	if front.Aspect() < obliqueAspect && front.Front().Quality() > grid.Clear {
		factors = append(factors, 16.0/9, 9.0/16)
	}
	for _, k := range factors {
		stretched, zoomed := lens, lens
		stretched.Stretch = k
		zoomed.Focal *= k
		poses = append(poses, front.Pose.DepthByShape(stretched)[0], front.Pose.DepthByPerspective(zoomed))
	}
	return poses
}

// obliqueAspect is that of a face tilted so far, by 32°, that a side face must show.
const obliqueAspect = 0.85

// adjoining returns the pose in which the best of the other faces that shares an
// edge with the front is a side face, if there is one. It holds whatever the lens.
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

// findSides returns the cube with the side faces that it finds, unless it has
// better ones already. The other faces that were fitted may be among them.
func (s *Searcher) findSides(front grid.Cube, others []grid.Cube, unusualLenses bool) grid.Cube {
	unusualLenses = unusualLenses && front.Colourfulness() > someColour/2 && front.Front().Quality() > grid.Fair && !unbounded(front.Front())
	best := front
	if len(front.Faces) > 1 && s.shapeError(&front) == 1 {
		best.Faces = front.Faces[:1]
	}
	for _, at := range append(adjoining(&front, others), s.depthHypotheses(&front, unusualLenses)...) {
		c := s.fitSides(&front, at)
		if len(c.Faces) > 1 && s.depthScore(&c) > s.depthScore(&best) && s.shapeError(&c) < 1 {
			if best = c; c.SideQuality() > settledSideQuality {
				break
			}
		}
	}
	return best
}

// settledSideQuality is that above which no other depth is tried. A depth that is a row out may still be Clear.
const settledSideQuality = 0.65

// depthScore ranks the depths of one front. Rows of one colour leave the depth
// loose, so of two that fit alike the more cube-shaped wins.
func (s *Searcher) depthScore(c *grid.Cube) float64 {
	if len(c.Faces) == 1 {
		return c.Support()
	}
	front := c.Front().Support()
	return front + (c.Support()-front)*(1-skew(c)/2)*wellShaped.At(s.shapeError(c))
}

// fitSides aligns the side faces that one depth shows, asks more of them at each
// stage, and keeps the good ones.
func (s *Searcher) fitSides(front *grid.Cube, at pose.Pose) grid.Cube {
	const captureRange = 0.2 // cells: a guessed depth is further out than a front
	c := front.WithSides(&s.Pyramid, at)
	if c.Prune(grid.Hopeless); len(c.Faces) < 2 {
		return c
	}
	c.Align(&s.Pyramid, captureRange)
	if c.Prune(grid.Faint / 2); len(c.Faces) < 2 {
		return c
	}
	if c.Refine(&s.Pyramid, 4); len(c.Faces) == 2 && c.SideQuality() > minSideQuality {
		// One side face fixes the depth, which may bring a second one into place.
		if c = c.WithSides(&s.Pyramid, c.Pose); len(c.Faces) > 2 {
			c.Prune(grid.Faint / 2)
			c.Refine(&s.Pyramid, 3)
		}
	}
	c.Prune(minSideQuality)
	return c
}

// unbounded reports whether a grid goes on past two opposite edges, as no cube's does.
func unbounded(f *grid.Face) bool {
	goesOn := func(side pose.Side) bool { return f.OuterQuality(side) > grid.Clear*f.Quality() }
	return goesOn(pose.Top) && goesOn(pose.Bottom) || goesOn(pose.Left) && goesOn(pose.Right)
}
