package search

import (
	"math"
	"slices"

	"github.com/cubecoach/cubecoach/vision/internal/grid"
	"github.com/cubecoach/cubecoach/vision/internal/pose"
)

// coincide reports whether two squares of size×size cells have the same corners,
// to within a third of a cell.
func coincide(a, b pose.Plane, size int) bool {
	right, down := a.Axes(0, 0)
	corners, near := a.Corners(), 0.66/float64(size)
	for _, corner := range b.Corners() {
		if !slices.ContainsFunc(corners[:], func(v pose.Vec) bool { return v.Sub(corner).In(right, down).Len() < near }) {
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

// explains reports whether the front of c is already one of the match's faces.
func (m *Match) explains(c *grid.Cube) bool {
	return m != nil && m.Size == c.Size && slices.ContainsFunc(m.Faces, func(f grid.Face) bool {
		return coincide(f.Plane, c.Front().Plane, c.Size)
	})
}

// together reports whether two cubes could be readings of one thing: their
// stickers are of like size, and their fronts are at most a face apart.
func together(a, b *grid.Cube) bool {
	frontA, frontB := a.Pose.Plane(pose.Front), b.Pose.Plane(pose.Front)
	_, widthA := frontA.Spans()
	_, widthB := frontB.Spans()
	ratio := widthA * float64(b.Size) / (widthB * float64(a.Size))
	return math.Max(ratio, 1/ratio) < 1.45 && frontA.At(0, 0).Sub(frontB.At(0, 0)).Len() < 1.1*max(widthA, widthB)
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
