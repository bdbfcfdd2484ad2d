package overlay

import (
	"math"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/geometry/space"
	"github.com/cubecoach/cubecoach/internal/render/paint"
)

// quad is the outline of a face in the picture, from the corner of its first
// sticker and along its first row.
type quad [4]space.Point

func (q quad) side() float64 { return math.Sqrt(math.Abs(paint.Polygon(q[:]).Area())) }

// convex reports whether the outline could be that of a square, seen from either side.
func (q quad) convex() bool {
	turning := 0.0
	for i := range q {
		area := paint.Polygon{q[i], q[(i+1)%4], q[(i+2)%4]}.Area()
		if math.IsNaN(area) || math.Abs(area) < 1 || area*turning < 0 {
			return false
		}
		turning = area
	}
	return true
}

func (q quad) midpoint(edge int) space.Point { return q[edge%4].Add(q[(edge+1)%4]).Scale(0.5) }

// farEdge returns the middle of another face's far edge, if that face lies across one of q's edges.
func (q quad) farEdge(edge int, other quad) (space.Point, bool) {
	const tolerance = 0.12 // of q's side: less than half a sticker of a 4x4
	near := func(a, b space.Point) bool { return a.Sub(b).Len() < tolerance*q.side() }
	for i := range other {
		if near(other.midpoint(i), q.midpoint(edge)) && !near(other.midpoint(i+2), q.midpoint(edge+2)) {
			return other.midpoint(i + 2), true
		}
	}
	return space.Point{}, false
}

// pose recovers the cube's place from the outline of its front. Points of that face
// land exactly; the focal length, a guess, matters only for points behind it.
func (q quad) pose(front cube.Face, camera pinhole) perspective {
	var rays [4]space.Vector
	for i, corner := range q {
		at := corner.Sub(camera.principal).Scale(1 / camera.focal)
		rays[i] = space.Vector{X: at.X, Y: at.Y, Z: 1}
	}
	// Slide three corners along their rays until they make a parallelogram with the fourth.
	volume := func(a, b int) float64 { return rays[a].Dot(rays[2].Cross(rays[b])) }
	first := rays[0]
	second := rays[1].Times(volume(0, 3) / volume(1, 3))
	fourth := rays[3].Times(volume(1, 0) / volume(1, 3))

	right, down := second.Plus(-1, first).Times(0.5), fourth.Plus(-1, first).Times(0.5)
	middle := first.Plus(1, right).Plus(1, down)
	inward := right.Cross(down).Unit().Times(math.Sqrt(right.Length() * down.Length()))
	if inward.Dot(middle) < 0 { // a mirror image
		inward = inward.Times(-1)
	}
	return perspective{
		pinhole: camera, front: front, frontSide: q.side(),
		centre: middle.Plus(1, inward), right: right, down: down, inward: inward,
	}
}
