package search

import (
	"slices"

	"github.com/cubecoach/cubecoach/internal/detect/grid"
	"github.com/cubecoach/cubecoach/internal/detect/pose"
	"github.com/cubecoach/cubecoach/internal/geometry/space"
)

const (
	// cornerTolerance is how far, in cells, the corners of one grid fitted twice may differ.
	cornerTolerance = 0.33
	// stepTolerance is how far, as a share, two faces' steps along their common edge may differ.
	stepTolerance = 0.22
	// maxShift is how far apart, in face widths, two readings of one cube may be.
	maxShift = 1.1
	// The ratio of sticker sizes between two faces of one cube, and between two moments of one face.
	maxFaceScale, maxTrackScale = 1.6, 1.4
)

// coincide reports whether two squares of size×size cells have the same corners.
func coincide(a, b pose.Plane, size int) bool {
	right, down := a.Axes(0, 0)
	corners, radius := a.Corners(), 2*cornerTolerance/float64(size)
	for _, corner := range b.Corners() {
		if !slices.ContainsFunc(corners[:], func(v space.Point) bool { return v.Sub(corner).In(right, down).Len() < radius }) {
			return false
		}
	}
	return true
}

// containsFront reports whether one of the cubes has the same front as c.
func containsFront(cubes []grid.Cube, c *grid.Cube) bool {
	front := c.Pose.Plane(pose.Front)
	for i := range cubes {
		if cubes[i].Size == c.Size && coincide(front, cubes[i].Pose.Plane(pose.Front), c.Size) {
			return true
		}
	}
	return false
}

// explains reports whether the front of c is one of the match's faces.
func (m *Match) explains(c *grid.Cube) bool {
	front := c.Pose.Plane(pose.Front)
	for i := range m.Faces {
		if m.Size == c.Size && coincide(m.Faces[i].Plane, front, c.Size) {
			return true
		}
	}
	return false
}

// explain reports whether the front of c is already a face of one of the candidates.
func (found candidates) explain(c *grid.Cube) bool {
	return slices.ContainsFunc(found, func(m *Match) bool { return m.explains(c) })
}

// near reports whether two cubes have stickers that differ in size by less than
// a scale, and fronts at most a face apart.
func near(a, b *grid.Cube, scale float64) bool {
	frontA, frontB := a.Pose.Plane(pose.Front), b.Pose.Plane(pose.Front)
	_, widthA := frontA.Spans()
	_, widthB := frontB.Spans()
	ratio := widthA * float64(b.Size) / (widthB * float64(a.Size))
	return max(ratio, 1/ratio) < scale && frontA.At(0, 0).Sub(frontB.At(0, 0)).Len() < maxShift*max(widthA, widthB)
}

// sameObject reports whether two cubes could be readings of one object: they are
// near, and their grids share a step, as two faces do along their common edge.
func sameObject(a, b *grid.Cube) bool {
	if !near(a, b, maxFaceScale) {
		return false
	}
	for _, u := range cellSteps(a) {
		for _, v := range cellSteps(b) {
			if min(u.Sub(v).Len(), u.Add(v).Len()) < stepTolerance*u.Len() {
				return true
			}
		}
	}
	return false
}

func cellSteps(c *grid.Cube) [2]space.Point {
	front := c.Pose.Plane(pose.Front)
	right, down := front.Axes(0, 0)
	return [2]space.Point{right.Scale(2 / float64(c.Size)), down.Scale(2 / float64(c.Size))}
}

// overBudget reports whether the object at c has had its half of a limit.
func overBudget(done []grid.Cube, c *grid.Cube, limit int) bool {
	count := 0
	for i := range done {
		if sameObject(&done[i], c) {
			count++
		}
	}
	return 2*count >= limit
}

// width is that of the front, in pixels.
func (m *Match) width() float64 {
	_, wide := m.Front().Plane.Spans()
	return wide
}

// centre is the middle, in the picture, of what shows of a cube.
func (m *Match) centre() space.Point { return m.Pose.Project(space.Vector{Z: 0.5}) }
