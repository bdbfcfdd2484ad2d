package position

import (
	"sync"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/geometry"
	"github.com/cubecoach/cubecoach/internal/model/grip"
)

// rotations holds, for each grip, where taking it carries the pieces, and the reverse.
var rotations = sync.OnceValue(func() (all *[grip.Count][2]Position) {
	all = new([grip.Count][2]Position)
	for i, route := range grip.Routes {
		turned := cube.Solved(3).Apply(route...)
		stickers := make([]cube.Face, len(geometry.Of(3).Points))
		for sticker := range stickers {
			stickers[sticker] = turned.At(sticker)
		}
		for face, centre := range geometry.Of(3).Centres { // pieces are named by the centres, so those stay
			stickers[centre] = cube.Face(face)
		}
		state, _ := cube.FromStickers(stickers) // 54 faces are always accepted
		all[i] = [2]Position{Of(state), Of(state).Inverse()}
	}
	return all
})

// Held returns the position as a holder with that grip sees it. Pieces are named
// by where that holder sees their homes.
func (p Position) Held(g grip.Grip) Position {
	rotation := &rotations()[g.Index()]
	return rotation[1].Then(&p).Then(&rotation[0])
}

// Held returns where a holder with that grip sees some slots of the cube.
func (s Set) Held(g grip.Grip) Set { return rotations()[g.Index()][0].Slots(s) }
