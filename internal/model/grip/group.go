package grip

import "github.com/cubecoach/cubecoach/cube"

// indices finds a grip in All by its U and F sides, which fix the rest.
var indices = func() (table [6][6]uint8) {
	for i, g := range All {
		table[g[cube.U]][g[cube.F]] = uint8(i)
	}
	return table
}()

// Index returns the grip's place in [All], for tables with an entry for each.
func (g Grip) Index() int { return int(indices[g[cube.U]][g[cube.F]]) }

// Of returns the grip that some rotations lead to from [Home]. It stands for
// those rotations, since the grips are the cube's rotation group.
func Of(rotations ...cube.Move) Grip { return Home.After(rotations...) }

// Then returns the grip after a further rotation, made in the holder's frame.
func (g Grip) Then(rotation Grip) (after Grip) {
	for side, from := range rotation {
		after[side] = g[from]
	}
	return after
}

// Mirrored returns how a rotation looks in a mirror that exchanges left and right.
func (g Grip) Mirrored() Grip {
	mirror := Grip{cube.U, cube.L, cube.F, cube.D, cube.R, cube.B}
	return mirror.Then(g).Then(mirror)
}
