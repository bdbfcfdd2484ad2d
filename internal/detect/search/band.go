package search

import (
	"math"

	"github.com/cubecoach/cubecoach/internal/detect/blob"
	"github.com/cubecoach/cubecoach/internal/detect/grid"
)

const (
	// minTilePixels is the least width at which the holes between tiles show.
	minTilePixels = 9
	// rowRounding is the part of a row that counts as one: under half, since a tilt shortens rows.
	rowRounding = 0.35
	// bandTileWeight is what a merged tile adds to a window's score, where a blob of its own adds about 1.
	bandTileWeight = 0.5
)

// bandWindows takes one blob for whole rows of a stickerless face, up to all of
// them, since tiles of one colour merge. It appends the squares that this suggests
// and that have holes at most of the places where tiles would meet.
func (s *Searcher) bandWindows(out []window, b *blob.Blob, size int) []window {
	long, short, tiles := b.Right, b.Down, float64(size)
	if long.Len() < short.Len() {
		long, short = short, long.Scale(-1)
	}
	tile := long.Len() / tiles
	if tile < minTilePixels {
		return out
	}
	rows := min(tiles, math.Ceil(short.Len()/tile-rowRounding))
	if rows < 1 {
		return out
	}
	right, down := long.Scale(1/tiles), short.Scale(1/rows)
	band := lattice{origin: b.Centre.Sub(right.Scale((tiles - 1) / 2)).Sub(down.Scale((rows - 1) / 2)), right: right, down: down, coloured: true, shrink: 1}
	for row := int(rows) - size; row <= 0; row++ {
		w := window{lattice: &band, row: row, size: size}
		if holes := grid.HoleShare(&s.Pyramid, w.affinePose(), size); holes >= 0.5 {
			w.score = bandTileWeight * holes * tiles * rows
			out = append(out, w)
		}
	}
	return out
}
