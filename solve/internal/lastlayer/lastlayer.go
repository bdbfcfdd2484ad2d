// Package lastlayer knows a short sequence for every state of the last layer.
//
// The 62,208 states fall into 1,212 families under turns of the top, rotation,
// reflection and inversion. The file sequences.txt holds one sequence for each
// family but the solved one.
package lastlayer

import (
	_ "embed" // for the sequences
	"strings"
	"sync"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/model/grip"
	"github.com/cubecoach/cubecoach/internal/model/position"
	"github.com/cubecoach/cubecoach/solve/internal/stage"
)

//go:generate go run ./generate sequences.txt

//go:embed sequences.txt
var sequences string

// Library returns the repertoire that solves any last layer, held on top.
var Library = sync.OnceValue(func() *stage.Library {
	library := stage.NewLibrary(position.Layer(cube.U))
	library.Add(stage.NewAction(nil))
	for line := range strings.Lines(sequences) {
		moves, err := cube.ParseMoves(line, 3)
		if err != nil {
			panic("lastlayer: " + err.Error())
		}
		if len(moves) == 0 {
			continue
		}
		for _, turns := range Family(position.TurnsOf(moves)) {
			library.Add(stage.NewAction(turns))
		}
	}
	return library
})

var quarterRound = grip.Home.After(cube.Rotation(cube.U, 1))

// Family returns a sequence from all four sides, mirrored or not, inverted or not.
func Family(turns position.Turns) []position.Turns {
	mirrored := turns.Mirrored()
	var family []position.Turns
	for _, member := range []position.Turns{turns, turns.Inverse(), mirrored, mirrored.Inverse()} {
		for range 4 {
			family, member = append(family, member), member.Unheld(quarterRound)
		}
	}
	return family
}
