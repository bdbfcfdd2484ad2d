package overlay

import (
	"math"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/geometry/space"
	"github.com/cubecoach/cubecoach/internal/model/rigid"
	"github.com/cubecoach/cubecoach/internal/render/paint"
)

// quad is the outline of the holder's B face on the screen, from the corner that
// it shares with U and R, by way of the one that it shares with U and L.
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

// pose projects points of the cube onto the screen.
type pose struct {
	// The cube's centre and axes, as the camera sees them.
	origin, x, y, z space.Vector
	middle          space.Point
	focal           float64
	// side is the length of the B face's edges in pixels.
	side float64
	// hidden marks the faces that are not known to be in view.
	hidden [6]bool
}

// newPose recovers the cube's place from one face. Points of that face land
// exactly; the focal length, a guess, matters only for points behind it.
func newPose(q quad, middle space.Point, focal float64) pose {
	var rays [4]space.Vector
	for i, corner := range q {
		rays[i] = space.Vector{X: (corner.X - middle.X) / focal, Y: (corner.Y - middle.Y) / focal, Z: 1}
	}
	// Slide three corners along their rays until they make a parallelogram with the fourth.
	volume := func(a, b int) float64 { return rays[a].Dot(rays[2].Cross(rays[b])) }
	first := rays[0]
	second := rays[1].Times(volume(0, 3) / volume(1, 3))
	fourth := rays[3].Times(volume(1, 0) / volume(1, 3))

	x, y := first.Plus(-1, second).Times(0.5), first.Plus(-1, fourth).Times(0.5)
	centre := first.Plus(-1, x).Plus(-1, y)
	z := x.Cross(y).Unit().Times(math.Sqrt(x.Length() * y.Length()))
	if z.Dot(centre) < 0 {
		z = z.Times(-1)
	}
	return pose{origin: centre.Plus(1, z), x: x, y: y, z: z, middle: middle, focal: focal, side: q.side()}
}

func (p pose) direction(v space.Vector) space.Vector {
	return p.x.Times(v.X).Plus(v.Y, p.y).Plus(v.Z, p.z)
}

func (p pose) project(v space.Vector) space.Point {
	seen := p.origin.Plus(1, p.direction(v))
	return p.middle.Plus(p.focal/max(seen.Z, 0.05), space.Pt(seen.X, seen.Y))
}

func (p pose) polygon(points []space.Vector) paint.Polygon {
	shape := make(paint.Polygon, len(points))
	for i, point := range points {
		shape[i] = p.project(point)
	}
	return shape
}

// facing reports whether a face is turned far enough toward the camera to draw on.
func (p pose) facing(face cube.Face) bool {
	const leastCosine = 0.1
	normal, _, _ := rigid.Axes(face)
	out := p.direction(normal)
	return face == cube.B || -out.Unit().Dot(p.origin.Plus(1, out).Unit()) > leastCosine
}

// leaning returns the pose with the F face slid across the picture, and B where it was.
func (p pose) leaning(by space.Point) pose {
	half := space.Vector{X: by.X, Y: by.Y}.Times(p.side * (p.origin.Z + p.z.Z) / p.focal / 2)
	p.origin, p.z = p.origin.Plus(1, half), p.z.Plus(1, half)
	return p
}
