package search

import (
	"math"

	"github.com/cubecoach/cubecoach/internal/detect/blob"
	"github.com/cubecoach/cubecoach/internal/detect/grid"
)

// thinnestTile is the least width, in pixels, at which the holes between tiles show.
const thinnestTile = 9

// bandWindows takes one blob for whole rows of a stickerless face, up to all of
// them, since tiles of one colour merge. It appends the squares that this suggests
// and that have holes where the tiles would meet.
func (s *Searcher) bandWindows(out []window, b *blob.Blob, size int) []window {
	long, short, tiles := b.Right, b.Down, float64(size)
	if long.Len() < short.Len() {
		long, short = short, long.Scale(-1)
	}
	tile := long.Len() / tiles
	if tile < thinnestTile {
		return out
	}
	// A tilt may shorten the rows, so they are rounded up sooner than down.
	rows := min(tiles, math.Ceil(short.Len()/tile-0.35))
	if rows < 1 {
		return out
	}
	right, down := long.Scale(1/tiles), short.Scale(1/rows)
	band := lattice{origin: b.Centre.Sub(right.Scale((tiles - 1) / 2)).Sub(down.Scale((rows - 1) / 2)), right: right, down: down, vivid: true}
	for row := int(rows) - size; row <= 0; row++ {
		w := window{lattice: &band, row: row, size: size}
		if pierced := grid.Pierced(&s.Pyramid, w.rough(), size); pierced >= 0.5 {
			w.promise = 0.5 * pierced * tiles * rows
			out = append(out, w)
		}
	}
	return out
}
