// Package twizzle links to Twizzle, the web page that plays moves on a 3D cube.
//
// Twizzle starts from a solved cube in the Western colours, with white on top and
// green in front, makes the moves of setup-alg unseen, and then plays those of alg.
package twizzle

import (
	"fmt"
	"net/url"
	"slices"

	"github.com/cubecoach/cubecoach/calibrate"
	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/model/colored"
	"github.com/cubecoach/cubecoach/internal/model/grip"
)

// Link returns the address at which a cube, held as it is, plays its solution.
func Link(c colored.Cube, solution cube.Moves) string { return Playing(c, solution, solution.String()) }

// Playing returns the address at which a cube plays any moves, which may have comments. Twizzle cannot be
// given stickers, so it needs a solution of the cube as well.
func Playing(c colored.Cube, solution cube.Moves, moves string) string {
	setup := slices.Concat(rotationsTo(c.Apply(solution...)), solution.Inverse())
	return fmt.Sprintf("https://alpha.twizzle.net/edit/?puzzle=%[1]dx%[1]dx%[1]d&setup-alg=%s&alg=%s",
		c.State.Size(), url.QueryEscape(setup.String()), url.QueryEscape(moves))
}

// rotationsTo turns Twizzle's cube to look like a solved one. If that has another
// colour scheme, it matches white and then as many faces as it can.
func rotationsTo(solved colored.Cube) cube.Moves {
	area := solved.State.Size() * solved.State.Size()
	best, most := 0, 0
	for i, g := range grip.All {
		matches := 0
		for side, face := range g {
			switch colour := colored.Western[face]; {
			case colour != solved.At(side*area):
			case colour == calibrate.White:
				matches += len(g)
			default:
				matches++
			}
		}
		if matches > most {
			best, most = i, matches
		}
	}
	return grip.Routes[best]
}
