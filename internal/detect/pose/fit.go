package pose

import (
	"math"

	"github.com/cubecoach/cubecoach/internal/geometry/space"
)

const unknowns = 11

// Fit gathers sightings of a cube's points and finds the pose that suits them
// best: one Gauss–Newton step from a starting pose.
type Fit struct {
	start  Pose
	normal [unknowns][unknowns]float64
	right  [unknowns]float64
}

// NewFit starts a fit. Each of the cube's corners is tied to its present place
// with the given weight, which settles whatever the sightings leave open.
func NewFit(start Pose, inertia float64) Fit {
	f := Fit{start: start}
	for corner := range 8 {
		v := Vec3{float64(corner&1*2 - 1), float64(corner&2 - 1), float64(corner & 4 / 2)}
		weight := inertia
		if v[2] > 0 {
			weight /= 16 // the depth is only ever a guess
		}
		f.Point(v, start.Project(v), weight)
	}
	return f
}

// Point records that a point of the cube was seen at a place in the picture.
func (f *Fit) Point(v Vec3, seen space.Point, weight float64) {
	f.Edge(v, seen, space.Point{X: 1, Y: 0}, weight)
	f.Edge(v, seen, space.Point{X: 0, Y: 1}, weight)
}

// Edge records that a point of the cube lies on the line through seen with the
// given unit normal.
func (f *Fit) Edge(v Vec3, seen, normal space.Point, weight float64) {
	h := f.start.apply(v, 1)
	k := 1 / h[2]
	at := space.Point{X: h[0] * k, Y: h[1] * k}
	x, y, w := normal.X*k, normal.Y*k, -normal.Dot(at)*k
	slope := [unknowns]float64{x * v[0], x * v[1], x * v[2], x, y * v[0], y * v[1], y * v[2], y, w * v[0], w * v[1], w * v[2]}
	miss := normal.Dot(seen.Sub(at))
	for i := range slope {
		a := slope[i] * weight
		if a == 0 {
			continue
		}
		f.right[i] += a * miss
		row := &f.normal[i]
		for j := 0; j <= i; j++ {
			row[j] += a * slope[j]
		}
	}
}

// Solve returns the fitted pose, or the starting one if the sightings are
// degenerate. It uses the fit up.
func (f *Fit) Solve() Pose {
	l, x := &f.normal, &f.right
	for i := range unknowns { // Cholesky factor and forward substitution, in place
		for j := 0; j <= i; j++ {
			sum := l[i][j]
			for k := range j {
				sum -= l[i][k] * l[j][k]
			}
			switch {
			case j < i:
				l[i][j] = sum / l[j][j]
				x[i] -= l[i][j] * x[j]
			case sum > 0:
				l[i][i] = math.Sqrt(sum)
				x[i] /= l[i][i]
			default:
				return f.start
			}
		}
	}
	out := f.start
	for i := unknowns - 1; i >= 0; i-- {
		for k := i + 1; k < unknowns; k++ {
			x[i] -= l[k][i] * x[k]
		}
		x[i] /= l[i][i]
		out[i/4][i%4] += x[i]
	}
	return out
}
