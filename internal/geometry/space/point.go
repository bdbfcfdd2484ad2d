package space

import "math"

// Point is a point or a step in a picture, in pixels.
type Point struct{ X, Y float64 }

// Pt is shorthand for a Point.
func Pt(x, y float64) Point { return Point{x, y} }

// Plus returns v + times·o.
func (v Point) Plus(times float64, o Point) Point { return Point{v.X + times*o.X, v.Y + times*o.Y} }

// Add returns v + o.
func (v Point) Add(o Point) Point { return Point{v.X + o.X, v.Y + o.Y} }

// Sub returns v − o.
func (v Point) Sub(o Point) Point { return Point{v.X - o.X, v.Y - o.Y} }

// Scale returns k times v.
func (v Point) Scale(k float64) Point { return Point{v.X * k, v.Y * k} }

// Dot returns the scalar product.
func (v Point) Dot(o Point) float64 { return v.X*o.X + v.Y*o.Y }

// Cross is positive when o lies clockwise from v in the picture.
func (v Point) Cross(o Point) float64 { return v.X*o.Y - v.Y*o.X }

// Len returns the length.
func (v Point) Len() float64 { return math.Sqrt(v.Dot(v)) }

// Normal returns the unit step a right angle clockwise from v, or zero if v is zero.
func (v Point) Normal() Point {
	length := max(v.Len(), 1e-12)
	return Point{-v.Y / length, v.X / length}
}

// In returns the coordinates of v along the axes a and b.
func (v Point) In(a, b Point) Point {
	k := 1 / a.Cross(b)
	return Point{v.Cross(b) * k, a.Cross(v) * k}
}
