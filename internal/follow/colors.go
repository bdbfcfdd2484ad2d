package follow

import (
	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/follow/track"
)

// ColorsOf returns the stickers of a state.
func ColorsOf(state cube.State) (colors track.Colors) {
	for i := range 6 * state.Size() * state.Size() {
		colors[i] = uint8(state.At(i))
	}
	return colors
}

// StateOf undoes ColorsOf. A blank cube gives the zero State.
func StateOf(size int, colors *track.Colors) cube.State {
	faces := make([]cube.Face, 6*size*size)
	for i := range faces {
		faces[i] = cube.Face(colors[i])
	}
	state, _ := cube.FromStickers(faces)
	return state
}
