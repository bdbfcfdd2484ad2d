package grid

import (
	"slices"

	"github.com/cubecoach/cubecoach/internal/detect/pose"
	"github.com/cubecoach/cubecoach/internal/detect/raster"
)

const (
	// minCellPixels is the least height at which a sticker can be read.
	minCellPixels = 3.0
	// minAspect is the height over width of a face seen nearly edge on, at 84°.
	minAspect = 0.11
)

// Cube is a hypothesis of where a cube is, with the faces of it that were measured.
type Cube struct {
	Pose  pose.Pose
	Size  int
	Faces []Face // the front comes first; none if the pose is unusable
}

// Place measures the front of a cube in the given pose. See Face.Shrink.
func Place(p *raster.Pyramid, at pose.Pose, size int, shrink float64) Cube {
	c := Cube{Pose: at, Size: size, Faces: []Face{newFace(pose.Front, size, shrink)}}
	c.measure(p)
	return c
}

// Remeasured returns the cube in the same place in a new picture. Whichever face
// has come to be clearly the largest becomes the front.
func (c *Cube) Remeasured(p *raster.Pyramid) Cube {
	// Hysteresis, as ratios to the present front, so that two like faces do not alternate.
	const minArea, minQuality = 1.1, 0.7
	front := c.Front()
	for i := range c.Faces {
		if f := &c.Faces[i]; f.Plane.Area() > minArea*front.Plane.Area() && f.Quality() > minQuality*front.Quality() {
			front = f
		}
	}
	out := Cube{Pose: c.Pose.Facing(front.Side), Size: c.Size, Faces: []Face{newFace(pose.Front, c.Size, front.Shrink)}}
	out.Front().HalfWidth = front.HalfWidth
	if out.measure(p); out.Degenerate() || len(c.Faces) == 1 {
		return out
	}
	return out.WithSides(p, out.Pose)
}

// Aspect is the height over the width of the face that is seen most squarely.
func (c *Cube) Aspect() float64 {
	best := 0.0
	for i := range c.Faces {
		narrow, wide := c.Faces[i].Plane.Spans()
		best = max(best, narrow/wide)
	}
	return best
}

// Degenerate reports whether the pose has become one that no cube could have.
func (c *Cube) Degenerate() bool { return len(c.Faces) == 0 }

// Front returns the face that the pose is built on.
func (c *Cube) Front() *Face { return &c.Faces[0] }

// QualityOf returns the quality of one side, or 0 if it was not measured.
func (c *Cube) QualityOf(side pose.Side) float64 {
	for i := range c.Faces {
		if c.Faces[i].Side == side {
			return c.Faces[i].Quality()
		}
	}
	return 0
}

// readable reports whether a side faces the camera widely enough to be measured.
func (c *Cube) readable(side pose.Side) bool {
	plane := c.Pose.Plane(side)
	narrow, wide := plane.Spans()
	return plane.Plausible() && narrow >= minCellPixels*float64(c.Size) && narrow >= minAspect*wide
}

func (c *Cube) measure(p *raster.Pyramid) {
	if !c.readable(pose.Front) {
		c.Faces = nil
	}
	c.Faces = slices.DeleteFunc(c.Faces, func(f Face) bool { return !c.readable(f.Side) })
	for i := range c.Faces {
		c.Faces[i].measure(p, &c.Pose)
	}
}

// WithSides returns a copy of the cube in a pose with the same front, with every
// side face that this pose shows measured too.
func (c *Cube) WithSides(p *raster.Pyramid, at pose.Pose) Cube {
	out := Cube{Pose: at, Size: c.Size, Faces: []Face{*c.Front()}}
	out.Front().Cells = slices.Clone(c.Front().Cells)
	for _, side := range pose.SideFaces {
		if out.readable(side) {
			f := newFace(side, c.Size, c.Front().Shrink)
			f.HalfWidth = c.Front().HalfWidth
			f.measure(p, &at)
			out.Faces = append(out.Faces, f)
		}
	}
	return out
}

// Prune drops the side faces whose quality is below the given one, unless another
// is fair: two faces fix the place of the third, however faint that is.
func (c *Cube) Prune(minQuality float64) {
	if c.SideQuality() < Fair {
		c.Faces = slices.DeleteFunc(c.Faces, func(f Face) bool { return f.Side != pose.Front && f.Quality() < minQuality })
	}
}

// SideQuality is the quality of the best face other than the front.
func (c *Cube) SideQuality() float64 {
	best := 0.0
	for i := 1; i < len(c.Faces); i++ {
		best = max(best, c.Faces[i].Quality())
	}
	return best
}

// Support is the evidence of all the faces together.
func (c *Cube) Support() float64 {
	sum := 0.0
	for i := range c.Faces {
		if support := c.Faces[i].Support(); i == 0 || support > 0 {
			sum += support
		}
	}
	return sum
}
