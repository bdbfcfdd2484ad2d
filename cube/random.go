package cube

import (
	"math/rand/v2"

	"github.com/cubecoach/cubecoach/internal/geometry"
)

// Random draws a cube uniformly from all that can be solved. It panics unless
// size is 2, 3 or 4.
func Random(size int, rng *rand.Rand) State {
	solved := Solved(size).stickers
	stickers := []byte(solved)
	layout := geometry.Of(size)
	put := func(slot, home []int, turn int) {
		for k, sticker := range home {
			stickers[slot[(k+turn)%len(slot)]] = solved[sticker]
		}
	}

	corners := rng.Perm(len(layout.Corners))
	for slot, twist := range balancedTurns(rng, len(corners), 3) {
		put(layout.Corners[slot][:], layout.Corners[corners[slot]][:], twist)
	}

	edges := rng.Perm(len(layout.Edges))
	flips := make([]int, len(edges))
	if size == 3 {
		if geometry.Odd(edges) != geometry.Odd(corners) {
			edges[0], edges[1] = edges[1], edges[0]
		}
		flips = balancedTurns(rng, len(edges), 2)
	} else {
		for slot, centre := range rng.Perm(len(layout.Centres)) {
			stickers[layout.Centres[slot]] = solved[layout.Centres[centre]]
		}
	}
	for slot, flip := range flips {
		put(layout.Edges[slot][:], layout.Edges[edges[slot]][:], flip)
	}
	return State{string(stickers)}.Relabelled()
}

// balancedTurns draws twists or flips that add up to whole turns.
func balancedTurns(rng *rand.Rand, pieces, ways int) []int {
	turns := make([]int, pieces)
	total := 0
	for i := 1; i < pieces; i++ {
		turns[i] = rng.IntN(ways)
		total += turns[i]
	}
	turns[0] = (ways - total%ways) % ways
	return turns
}
