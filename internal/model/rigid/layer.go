// Package rigid places a cube, its faces and its layers in space.
package rigid

import (
	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/geometry"
	"github.com/cubecoach/cubecoach/internal/geometry/space"
)

// Axes returns the directions out of a face, along its rows and down its columns.
func Axes(face cube.Face) (normal, right, down space.Vector) {
	return space.From(geometry.Normal[face]), space.From(geometry.Right[face]), space.From(geometry.Down[face])
}

// Slab returns where a move's layers begin and end along its face's normal.
func Slab(move cube.Move, size int) (low, high float64) {
	first, last := move.Layers(size)
	return 1 - 2*float64(last)/float64(size), 1 - 2*float64(first-1)/float64(size)
}

// Degrees returns how far a move turns clockwise by the shortest way: 90, 180 or -90.
func Degrees(move cube.Move) float64 { return [4]float64{0, 90, 180, -90}[move.Quarters&3] }
