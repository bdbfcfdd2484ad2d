package search

import (
	"slices"

	"github.com/cubecoach/cubecoach/internal/detect/grid"
	"github.com/cubecoach/cubecoach/internal/detect/pose"
	"github.com/cubecoach/cubecoach/internal/geometry/space"
)

// coincide reports whether two squares of size×size cells have the same corners,
// to within a third of a cell.
func coincide(a, b pose.Plane, size int) bool {
	right, down := a.Axes(0, 0)
	corners, reach := a.Corners(), 0.66/float64(size)
	for _, corner := range b.Corners() {
		if !slices.ContainsFunc(corners[:], func(v space.Point) bool { return v.Sub(corner).In(right, down).Len() < reach }) {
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

// explain reports whether the front of c is already a face of one of the rivals.
func (r rivals) explain(c *grid.Cube) bool {
	front := c.Pose.Plane(pose.Front)
	for _, m := range r {
		for i := range m.Faces {
			if m.Size == c.Size && coincide(m.Faces[i].Plane, front, c.Size) {
				return true
			}
		}
	}
	return false
}

// near reports whether two cubes have stickers that differ in size by less than
// a scale, and fronts at most a face apart.
func near(a, b *grid.Cube, scale float64) bool {
	frontA, frontB := a.Pose.Plane(pose.Front), b.Pose.Plane(pose.Front)
	_, widthA := frontA.Spans()
	_, widthB := frontB.Spans()
	ratio := widthA * float64(b.Size) / (widthB * float64(a.Size))
	return max(ratio, 1/ratio) < scale && frontA.At(0, 0).Sub(frontB.At(0, 0)).Len() < 1.1*max(widthA, widthB)
}

// together reports whether two cubes could be readings of one thing: they are
// near, and their grids share a step, as two faces do along their common edge.
func together(a, b *grid.Cube) bool {
	if !near(a, b, 1.6) {
		return false
	}
	for _, u := range cellSteps(a) {
		for _, v := range cellSteps(b) {
			if min(u.Sub(v).Len(), u.Add(v).Len()) < 0.22*u.Len() {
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

// crowded reports whether the place of c has had its half of a budget.
func crowded(done []grid.Cube, c *grid.Cube, budget int) bool {
	count := 0
	for i := range done {
		if together(&done[i], c) {
			count++
		}
	}
	return 2*count >= budget
}
