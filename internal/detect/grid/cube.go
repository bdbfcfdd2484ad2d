package grid

import (
	"slices"

	"github.com/cubecoach/cubecoach/internal/detect/pose"
	"github.com/cubecoach/cubecoach/internal/detect/raster"
)

const (
	// thinnestCell is the least height, in pixels, at which a sticker can be read.
	thinnestCell = 3.0
	// inertia ties a grid's corners to their last place about as hard as a weak edge.
	inertia = 0.15
)

// Cube is a guess at where a cube is, with the faces of it that were measured.
type Cube struct {
	Pose  pose.Pose
	Size  int
	Faces []Face // the front comes first; none if the pose is unusable
}

// Place measures the front of a cube in the given pose.
func Place(p *raster.Pyramid, at pose.Pose, size int) Cube {
	c := Cube{Pose: at, Size: size, Faces: []Face{newFace(pose.Front, size)}}
	c.measure(p)
	return c
}

// Again measures the cube where it is, in a new picture. Whichever face has come
// to be clearly the largest becomes the front.
func (c *Cube) Again(p *raster.Pyramid) Cube {
	front := c.Front()
	for i := range c.Faces {
		if f := &c.Faces[i]; f.Plane.Area() > 1.1*front.Plane.Area() && f.Quality() > 0.7*front.Quality() {
			front = f
		}
	}
	out := Cube{Pose: c.Pose.Facing(front.Side), Size: c.Size, Faces: []Face{newFace(pose.Front, c.Size)}}
	out.Front().Half = front.Half
	if out.measure(p); out.Lost() || len(c.Faces) == 1 {
		return out
	}
	return out.Deepened(p, out.Pose)
}

// Slant is the height over the width of the face that is seen most squarely.
func (c *Cube) Slant() float64 {
	best := 0.0
	for i := range c.Faces {
		narrow, wide := c.Faces[i].Plane.Spans()
		best = max(best, narrow/wide)
	}
	return best
}

// Lost reports whether the pose has become one that no cube could have.
func (c *Cube) Lost() bool { return len(c.Faces) == 0 }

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
	return plane.Sound() && narrow >= thinnestCell*float64(c.Size) && narrow >= 0.11*wide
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

// Align moves the grid toward the edges that lie within about reach cells of
// their places, and measures again. It returns how far the grid moved, in cells.
func (c *Cube) Align(p *raster.Pyramid, reach float64) float64 {
	if c.Lost() {
		return 0
	}
	fit := pose.NewFit(c.Pose, inertia)
	for i := range c.Faces {
		c.Faces[i].pull(&fit, reach)
	}
	c.Pose = fit.Solve()
	moved := 0.0
	for i := range c.Faces {
		before, after := &c.Faces[i].Plane, c.Pose.Plane(c.Faces[i].Side)
		narrow, _ := before.Spans()
		for k, corner := range after.Corners() {
			moved = max(moved, corner.Sub(before.Corners()[k]).Len()*float64(c.Size)/narrow)
		}
	}
	c.measure(p)
	return moved
}

// Settle aligns the grid until it stops moving, at most steps times.
func (c *Cube) Settle(p *raster.Pyramid, steps int) {
	for reach := 0.16; steps > 0 && c.Align(p, reach) > 0.04; steps-- {
		reach *= 0.7
	}
}

// Deepened returns a copy of the cube in a pose with the same front, with every
// other side that this pose shows measured too.
func (c *Cube) Deepened(p *raster.Pyramid, at pose.Pose) Cube {
	out := Cube{Pose: at, Size: c.Size, Faces: []Face{*c.Front()}}
	out.Front().Cells = slices.Clone(c.Front().Cells)
	for _, side := range pose.Flanks {
		if out.readable(side) {
			f := newFace(side, c.Size)
			f.Half = c.Front().Half
			f.measure(p, &at)
			out.Faces = append(out.Faces, f)
		}
	}
	return out
}

// Prune drops the flanks whose quality is below the given one, unless another
// is good: two faces fix the place of the third, however faint that is.
func (c *Cube) Prune(least float64) {
	if c.FlankQuality() < 0.42 {
		c.Faces = slices.DeleteFunc(c.Faces, func(f Face) bool { return f.Side != pose.Front && f.Quality() < least })
	}
}

// FlankQuality is the quality of the best face other than the front.
func (c *Cube) FlankQuality() float64 {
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
