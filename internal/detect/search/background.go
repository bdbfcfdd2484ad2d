package search

import (
	"github.com/cubecoach/cubecoach/internal/detect/grid"
	"github.com/cubecoach/cubecoach/internal/detect/pose"
	"github.com/cubecoach/cubecoach/internal/detect/raster"
)

// foregroundRadius is how far the cube reaches from its centre, in face widths.
const foregroundRadius = 0.9

// background is a frame in which the cube in hand was seen clearly. Whatever lay
// elsewhere in that frame and has not changed since is not that cube, be it a
// colour chart, a poster or a second cube on the desk.
type background struct {
	snapshot
	cube *Match
}

func (b *background) update(p *raster.Pyramid, cube *Match) {
	b.take(p)
	b.cube = cube
}

// contains reports whether the front of c is a part of the background.
func (b *background) contains(p *raster.Pyramid, c *grid.Cube) bool {
	if b.cube == nil {
		return false
	}
	front := c.Pose.Plane(pose.Front)
	return front.At(0, 0).Sub(b.cube.centre()).Len() > foregroundRadius*b.cube.width() && b.unchanged(p, &c.Pose) >= stayedShare
}
