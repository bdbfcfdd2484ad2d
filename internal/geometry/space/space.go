// Package space is the arithmetic of points in a picture and vectors in space.
//
// Unless a package says otherwise, the axes are the holder's, as in package
// geometry: x to their right, y up and z toward them. A cube spans -1 to 1.
package space

import (
	"math"

	"github.com/cubecoach/cubecoach/internal/geometry"
)

// Vector is a position or a direction.
type Vector struct{ X, Y, Z float64 }

// From converts a vector of whole numbers.
func From(v geometry.Vector) Vector { return Vector{float64(v[0]), float64(v[1]), float64(v[2])} }

// Plus returns v + times·w.
func (v Vector) Plus(times float64, w Vector) Vector {
	return Vector{v.X + times*w.X, v.Y + times*w.Y, v.Z + times*w.Z}
}

// Times scales v.
func (v Vector) Times(factor float64) Vector { return Vector{}.Plus(factor, v) }

// Dot is the scalar product.
func (v Vector) Dot(w Vector) float64 { return v.X*w.X + v.Y*w.Y + v.Z*w.Z }

// Cross is the vector product.
func (v Vector) Cross(w Vector) Vector {
	return Vector{v.Y*w.Z - v.Z*w.Y, v.Z*w.X - v.X*w.Z, v.X*w.Y - v.Y*w.X}
}

// Length returns the distance from the origin.
func (v Vector) Length() float64 { return math.Sqrt(v.Dot(v)) }

// Unit returns the direction of v.
func (v Vector) Unit() Vector { return v.Times(1 / v.Length()) }

// Turned rotates v about a unit axis, clockwise as seen from the axis's tip.
func (v Vector) Turned(axis Vector, degrees float64) Vector {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return v.Times(cos).Plus(sin, v.Cross(axis)).Plus((1-cos)*v.Dot(axis), axis)
}
