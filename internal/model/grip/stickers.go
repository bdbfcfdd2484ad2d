package grip

import (
	"sync"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/geometry"
)

var sources = sync.OnceValue(func() (table [geometry.MaxSize + 1][Count][]uint8) {
	for size := geometry.MinSize; size <= geometry.MaxSize; size++ {
		turned := func(m cube.Move) []uint8 { return geometry.Of(size).Sources(int(m.Face), 1, size, int(m.Quarters)) }
		for i, route := range Routes {
			table[size][i] = turned(cube.Move{})
			for _, rotation := range route {
				table[size][i] = permuted(table[size][i], turned(rotation))
			}
		}
	}
	return table
})

// Sources returns the cube's sticker at each position of the holder's frame. The slice is shared.
func (g Grip) Sources(size int) []uint8 { return sources()[size][g.Index()] }

// Held returns a value for each of a cube's stickers, as they lie in a grip.
func Held[T any](stickers []T, g Grip) []T {
	return permuted(stickers, g.Sources(geometry.SizeOf(len(stickers))))
}

// Reflected returns a value for each of a cube's stickers, with left and right exchanged.
func Reflected[T any](stickers []T) []T {
	layout := geometry.Of(geometry.SizeOf(len(stickers)))
	reflected := make([]T, len(stickers))
	for i, p := range layout.Points {
		reflected[i] = stickers[layout.Sticker(geometry.Vector{-p[0], p[1], p[2]})]
	}
	return reflected
}

func permuted[T any](items []T, from []uint8) []T {
	moved := make([]T, len(items))
	for i, source := range from {
		moved[i] = items[source]
	}
	return moved
}
