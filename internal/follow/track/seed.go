package track

import (
	"math"

	"github.com/cubecoach/cubecoach/internal/detect"
	"github.com/cubecoach/cubecoach/internal/geometry/space"
	"github.com/cubecoach/cubecoach/internal/model/rigid"
)

// focalLength is that of a usual lens, as a share of the picture's long side.
const focalLength, minNearness, maxNearness = 0.85, 0.1, 0.22

// Nearness guesses a cube's nearness from its scale in a picture, for a usual lens.
// The floor allows for pictures that were padded, and for wide lenses.
func Nearness(scale float64, width, height int) float64 {
	return min(maxNearness, max(minNearness, scale/(focalLength*float64(max(width, height)))))
}

// Seeds returns the two poses that give a detected face its outline as the F face.
// They lean opposite ways, which one outline hardly tells apart.
func Seeds(outline detect.Quad, width, height int) (seeds [2]rigid.Pose) {
	side := outline.Side()
	across := outline[1].Sub(outline[0]).Add(outline[2].Sub(outline[3])).Scale(0.5 / side)
	up := outline[0].Sub(outline[3]).Add(outline[1].Sub(outline[2])).Scale(0.5 / side)
	x, y := space.Vector{X: across.X, Y: -across.Y}, space.Vector{X: up.X, Y: -up.Y}
	// Both axes have unit length and are square to each other.
	x.Z = math.Sqrt(max(0, 1-x.Dot(x)))
	y.Z = math.Copysign(math.Sqrt(max(0, 1-y.Dot(y))), -across.Dot(up))
	for i := range seeds {
		p := rigid.Pose{X: x.Unit(), Z: x.Cross(y).Unit(), Nearness: Nearness(side/2, width, height)}
		p.Y, p.Scale = p.Z.Cross(p.X), side/2*(1-p.Nearness*p.Z.Z)
		p.Centre = outline.Centre().Sub(p.Project(space.Vector{Z: 1}))
		seeds[i], x.Z, y.Z = p, -x.Z, -y.Z
	}
	return seeds
}
