package belief

import (
	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/geometry"
)

// stickers is a cube.State that can be turned without allocating.
type stickers [maxStickers]cube.Face

func stickersOf(state cube.State) (s stickers) {
	for i := range 6 * state.Size() * state.Size() {
		s[i] = state.At(i)
	}
	return s
}

func (s *stickers) state(size int) cube.State {
	state, _ := cube.FromStickers(s[:6*size*size]) // they came from a State
	return state
}

func (s *stickers) solved(size int) bool {
	area := size * size
	for at := range 6 * area {
		if s[at] != s[at-at%area] {
			return false
		}
	}
	return true
}

func (s *stickers) moved(sources []uint8) (out stickers) {
	for i, source := range sources {
		out[i] = s[source]
	}
	return out
}

// sourcesOf returns where each sticker comes from after the moves.
func sourcesOf(size int, moves ...cube.Move) []uint8 {
	layout := geometry.Of(size)
	total := layout.Sources(0, 1, 1, 0)
	for _, m := range moves {
		first, last := m.Layers(size)
		next := make([]uint8, len(total))
		for i, source := range layout.Sources(int(m.Face), first, last, int(m.Quarters)) {
			next[i] = total[source]
		}
		total = next
	}
	return total
}
