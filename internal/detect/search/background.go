package search

import (
	"github.com/cubecoach/cubecoach/internal/detect/raster"
	"github.com/cubecoach/cubecoach/internal/geometry/space"
)

const (
	// backgroundPixels is the least width at which the background is kept.
	backgroundPixels = 120
	// foregroundRadius is how far the cube reaches from its centre, in face widths.
	foregroundRadius = 0.7
	// clearLead, in log odds, is more than a plainer pattern earns a cube over a like one.
	clearLead = 1.5
)

// background is a small copy of a frame in which the cube was seen clearly. Whatever
// lay elsewhere in that frame and has not changed since is not that cube, be it a
// colour chart, a poster or a second cube on the desk.
type background struct {
	picture raster.Image
	scale   float64
	cube    *Match
}

func (b *background) update(p *raster.Pyramid, cube *Match) {
	width, _ := p.Size()
	level := p.LevelFor(float64(width), backgroundPixels)
	m := p.Level(level)
	b.picture = raster.Image{Width: m.Width, Height: m.Height, Pix: append(b.picture.Pix[:0], m.Pix...)}
	b.scale, b.cube = 1/float64(int(1)<<level), cube
}

// contains reports whether a match is a part of the background. One that is clearly
// more like a cube than the one followed is not, since then that was the mistake.
func (b *background) contains(m *Match) bool {
	if b.cube == nil || m == nil || m.LogOdds > max(b.cube.LogOdds+clearLead, undoubted) {
		return false
	}
	front := m.Front()
	_, width := b.cube.Front().Plane.Spans()
	centre, same := b.cube.centre(), 0
	for i := range front.Cells {
		place := front.Plane.At(front.PlanePoint(i%m.Size, i/m.Size, space.Point{}))
		then, ok := b.picture.At(place.X*b.scale, place.Y*b.scale)
		if ok && place.Sub(centre).Len() > foregroundRadius*width && front.Cells[i].Matches(then) {
			same++
		}
	}
	return 2*same >= len(front.Cells)
}
