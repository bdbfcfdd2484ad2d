// Package viewpoint says where the camera stands. Moves and states are always in
// the holder's frame: F faces the person, U is up and R is in their right hand.
package viewpoint

import (
	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/geometry"
)

// Viewpoint is the camera's place. The zero Viewpoint is Facing.
type Viewpoint uint8

const (
	// Facing is a webcam that looks at the person, and sees the side that they cannot.
	Facing Viewpoint = iota
	// Shared is a camera over the shoulder, which sees the side that they see.
	Shared
)

// Front returns the side toward the camera. A state lists its stickers as an
// unmirrored picture shows them, from the top left.
func (v Viewpoint) Front() cube.Face { return [...]cube.Face{Facing: cube.B, Shared: cube.F}[v] }

// Across returns the side beyond one edge of the front. Edges 0 to 3 are the top,
// right, bottom and left of an unmirrored picture.
func (v Viewpoint) Across(edge int) cube.Face {
	return cube.Face(geometry.Across(int(v.Front()), edge))
}

// Other returns the viewpoint on the opposite side of the cube.
func (v Viewpoint) Other() Viewpoint { return Facing + Shared - v }
