package colored

import (
	"slices"
	"sync"

	"github.com/cubecoach/cubecoach/calibrate"
	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/model/grip"
)

// Scheme gives the colour of each face of a solved cube.
type Scheme [6]calibrate.Color

// The schemes that cubes are sold in.
var (
	Western  = Scheme{calibrate.White, calibrate.Red, calibrate.Green, calibrate.Yellow, calibrate.Orange, calibrate.Blue}
	Japanese = Scheme{calibrate.White, calibrate.Red, calibrate.Green, calibrate.Blue, calibrate.Orange, calibrate.Yellow}
)

// Face returns the face that has a colour. For anything but a colour it is no face.
func (s Scheme) Face(color calibrate.Color) cube.Face { return cube.Face(slices.Index(s[:], color)) }

// Spell writes a state's stickers in [calibrate.Letters].
func (s Scheme) Spell(state cube.State) string { return state.Spell(s.Letters()) }

// Letters writes the colours of U R F D L B in [calibrate.Letters].
func (s Scheme) Letters() string {
	var letters [6]byte
	for face, color := range s {
		letters[face] = calibrate.Letters[color]
	}
	return string(letters[:])
}

// Mirrored returns the scheme as a mirror shows it.
func (s Scheme) Mirrored() Scheme {
	s[cube.R], s[cube.L] = s[cube.L], s[cube.R]
	return s
}

// Same reports whether two schemes differ only in how the cube is held.
func (s Scheme) Same(other Scheme) bool {
	for _, g := range grip.All {
		var held Scheme
		for side := cube.U; side <= cube.B; side++ {
			held[side] = s[g[side]]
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
