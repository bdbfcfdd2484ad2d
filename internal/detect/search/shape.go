package search

import (
	"github.com/cubecoach/cubecoach/internal/detect/grid"
	"github.com/cubecoach/cubecoach/internal/detect/pose"
	"github.com/cubecoach/cubecoach/internal/geometry/space"
)

// Focal lengths, in lengths of the picture's longer side.
const (
	usualFocal = 0.9  // a field of view of 58°
	minFocal   = 0.54 // 86°
)

var (
	// overConverging is over a front's convergence, which is at most 1 for a square.
	overConverging = grid.Ramp{From: 1, To: 1.8}
	// anisotropic is over a pose's anisotropy, in a picture that is not stretched.
	anisotropic = grid.Ramp{From: 1.03, To: 1.12}
	// Stretched pictures are rare, so it takes a clear side face in clear perspective
	// to suppose one. Otherwise any flat grid would pass for two faces.
	clearSide        = grid.Ramp{From: 0.3, To: 0.7}  // over its quality
	clearPerspective = grid.Ramp{From: 0.05, To: 0.1} // over the inverse distance
	// overStretched is over the anisotropy that is left once up to maxStretch is allowed for.
	overStretched = grid.Ramp{From: 1.14, To: 1.29}
	// tooDistant is over the inverse distance: a flat picture of a cube has no perspective.
	tooDistant = grid.Ramp{From: 0.03, To: 0.01}
	// wellShaped is over the shape error, and discounts a score.
	wellShaped = grid.Ramp{From: 1, To: 0, Floor: 0.4}
)

// maxStretch is the anisotropy that a wrong aspect ratio may add: 16:9 shown as a square.
const maxStretch = 0.7

// lens returns a camera for the picture with a focal length in longer sides.
func (s *Searcher) lens(focal float64) pose.Lens {
	width, height := s.Pyramid.Size()
	return pose.Lens{Centre: space.Point{X: float64(width) / 2, Y: float64(height) / 2}, Focal: focal * float64(max(width, height)), Stretch: 1}
}

// shapeError says, from 0 to 1, how hard it would be for any camera to show a cube so.
func (s *Searcher) shapeError(c *grid.Cube) float64 {
	front := overConverging.At(c.Pose.Convergence(s.lens(minFocal)))
	if len(c.Faces) == 1 {
		return front
	}
	nearness := c.Pose.InverseDistance()
	stretch := maxStretch * clearSide.At(c.SideQuality()) * clearPerspective.At(nearness)
	return max(front, overStretched.At(c.Pose.Anisotropy()-stretch), tooDistant.At(nearness))
}

// skew says, from 0 to 1, how far a cube is from its true shape, if the picture is not stretched.
func skew(c *grid.Cube) float64 { return anisotropic.At(c.Pose.Anisotropy()) }
