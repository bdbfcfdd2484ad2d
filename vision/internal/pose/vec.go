package pose

import "math"

// Vec is a point or a step in a picture, in pixels.
type Vec struct{ X, Y float64 }

// Add returns v + o.
func (v Vec) Add(o Vec) Vec { return Vec{v.X + o.X, v.Y + o.Y} }

// Sub returns v − o.
func (v Vec) Sub(o Vec) Vec { return Vec{v.X - o.X, v.Y - o.Y} }

// Scale returns k times v.
func (v Vec) Scale(k float64) Vec { return Vec{v.X * k, v.Y * k} }

// Dot returns the scalar product.
func (v Vec) Dot(o Vec) float64 { return v.X*o.X + v.Y*o.Y }

// Cross is positive when o lies clockwise from v in the picture.
func (v Vec) Cross(o Vec) float64 { return v.X*o.Y - v.Y*o.X }

// Len returns the length.
func (v Vec) Len() float64 { return math.Sqrt(v.Dot(v)) }

// In returns the coordinates of v along the axes a and b.
func (v Vec) In(a, b Vec) Vec {
	k := 1 / a.Cross(b)
	return Vec{v.Cross(b) * k, a.Cross(v) * k}
}

// Vec3 is a point or a step in the cube's own space.
type Vec3 [3]float64

func (v Vec3) plus(o Vec3, k float64) Vec3 {
	return Vec3{v[0] + k*o[0], v[1] + k*o[1], v[2] + k*o[2]}
}

func (v Vec3) cross(o Vec3) Vec3 {
	return Vec3{v[1]*o[2] - v[2]*o[1], v[2]*o[0] - v[0]*o[2], v[0]*o[1] - v[1]*o[0]}
}
