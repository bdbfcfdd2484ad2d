package cubie

import "github.com/cubecoach/cubecoach/cube"

// Resized returns a cube of another size with the same corners, and the same edges
// and centres where both have them. A 2x2 cannot be made larger, and a 4x4 must
// have its centres built and its edges paired.
func Resized(state cube.State, size int) cube.State {
	from := state.Size()
	line := func(i int) int {
		if i == size-1 {
			return from - 1
		}
		return min(i, 1)
	}
	stickers := make([]cube.Face, 6*size*size)
	for i := range stickers {
		face, row, column := i/(size*size), i/size%size, i%size
		stickers[i] = state.At((face*from+line(row))*from + line(column))
	}
	resized, _ := cube.FromStickers(stickers) // the count is that of a cube
	return resized
}
