package pose

import (
	"math"

	"github.com/cubecoach/cubecoach/internal/geometry/space"
)

const unknowns = 11

// Fit accumulates the normal equations for observations of a cube's points, and
// takes one Gauss–Newton step from a starting pose.
type Fit struct {
	start    Pose
	normal   [unknowns][unknowns]float64
	gradient [unknowns]float64
}

// NewFit starts a fit. Each of the cube's corners is tied to its present place
// with the given weight, which settles whatever the observations leave open.
func NewFit(start Pose, damping float64) Fit {
	f := Fit{start: start}
	for corner := range 8 {
		v := space.Vector{X: float64(corner&1*2 - 1), Y: float64(corner&2 - 1), Z: float64(corner & 4 / 2)}
		weight := damping
		if v.Z > 0 {
			weight /= 16 // the depth is only ever a guess
		}
		f.Point(v, start.Project(v), weight)
	}
	return f
}

// Point records that a point of the cube was seen at a place in the picture.
func (f *Fit) Point(v space.Vector, seen space.Point, weight float64) {
	f.Edge(v, seen, space.Point{X: 1, Y: 0}, weight)
	f.Edge(v, seen, space.Point{X: 0, Y: 1}, weight)
}

// Edge records that a point of the cube lies on the line through seen with the
// given unit normal.
func (f *Fit) Edge(v space.Vector, seen, normal space.Point, weight float64) {
	h := f.start.apply(v, 1)
	k := 1 / h.Z
	at := space.Point{X: h.X * k, Y: h.Y * k}
	x, y, w := normal.X*k, normal.Y*k, -normal.Dot(at)*k
	jacobian := [unknowns]float64{x * v.X, x * v.Y, x * v.Z, x, y * v.X, y * v.Y, y * v.Z, y, w * v.X, w * v.Y, w * v.Z}
	residual := normal.Dot(seen.Sub(at))
	for i := range jacobian {
		a := jacobian[i] * weight
		if a == 0 {
			continue
		}
		f.gradient[i] += a * residual
		row := &f.normal[i]
		for j := 0; j <= i; j++ {
			row[j] += a * jacobian[j]
		}
	}
}

// Solve returns the fitted pose, or the starting one if the observations are
// degenerate. It uses the fit up.
func (f *Fit) Solve() Pose {
	l, x := &f.normal, &f.gradient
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
