package search

import (
	"github.com/cubecoach/cubecoach/internal/detect/pose"
	"github.com/cubecoach/cubecoach/internal/detect/raster"
	"github.com/cubecoach/cubecoach/internal/geometry/space"
)

// sceneryWidth is the least width in pixels at which the room is remembered.
const sceneryWidth = 120

// scenery is a small copy of a frame in which the cube was seen clearly. Whatever
// lay elsewhere in that frame and has not changed since is not that cube, be it a
// colour chart, a poster or a second cube on the desk.
type scenery struct {
	room  raster.Image
	scale float64
	cube  *Match
}

func (s *scenery) note(p *raster.Pyramid, cube *Match) {
	width, _ := p.Size()
	level := p.LevelFor(float64(width), sceneryWidth)
	m := p.Level(level)
	s.room = raster.Image{Width: m.Width, Height: m.Height, Pix: append(s.room.Pix[:0], m.Pix...)}
	s.scale, s.cube = 1/float64(int(1)<<level), cube
}

// holds reports whether a match is a part of the room. One that is clearly more
// like a cube than the one noted is not, since then that was the mistake.
func (s *scenery) holds(m *Match) bool {
	if s.cube == nil || m == nil || m.Evidence > s.cube.Evidence+1 && m.Evidence > 4 {
		return false
	}
	front := m.Front()
	_, width := s.cube.Front().Plane.Spans()
	middle, same := s.cube.Pose.Project(pose.Vec3{0, 0, 0.5}), 0
	for i := range front.Cells {
		place := front.Plane.At(front.Spot(i%m.Size, i/m.Size, space.Point{}))
		then, ok := s.room.At(place.X*s.scale, place.Y*s.scale)
		if ok && place.Sub(middle).Len() > 0.7*width && front.Cells[i].Matches(then) {
			same++
		}
	}
	return 2*same >= len(front.Cells)
}
