package assemble

import (
	"slices"
	"sync"

	"github.com/cubecoach/cubecoach/calibrate"
	"github.com/cubecoach/cubecoach/cube"
)

// Scheme gives the colour of each face of a solved cube.
type Scheme [6]calibrate.Color

// The schemes that cubes are sold in.
var (
	Western  = Scheme{calibrate.White, calibrate.Red, calibrate.Green, calibrate.Yellow, calibrate.Orange, calibrate.Blue}
	Japanese = Scheme{calibrate.White, calibrate.Red, calibrate.Green, calibrate.Blue, calibrate.Orange, calibrate.Yellow}
)

// Mirrored returns the scheme as a mirror shows it.
func (s Scheme) Mirrored() Scheme {
	s[cube.R], s[cube.L] = s[cube.L], s[cube.R]
	return s
}

// Same reports whether two schemes differ only in how the cube is held.
func (s Scheme) Same(other Scheme) bool {
	for p := range Pose(Poses) {
		var held Scheme
		for side := cube.U; side <= cube.B; side++ {
			held[side] = s[p.Face(side)]
		}
		if held == other {
			return true
		}
	}
	return false
}

// Schemes returns all 30 ways to colour a cube, the Western one first.
var Schemes = sync.OnceValue(func() []Scheme {
	all := []Scheme{Western}
	for i := 0; i < len(all); i++ {
		for face := cube.F; face <= cube.B; face++ {
			next := all[i]
			next[face-1], next[face] = next[face], next[face-1]
			if !slices.ContainsFunc(all, next.Same) {
				all = append(all, next)
			}
		}
	}
	return all
})
