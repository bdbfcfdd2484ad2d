package arrange

import (
	"math/bits"
	"slices"

	"github.com/cubecoach/cubecoach/calibrate"
	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/model/grip"
)

// Layout is one way to place the observations on a cube.
type Layout struct {
	*Search
	Placements []Placement
	// Cost is the sum of the prior and of the costs of rotations, new faces and
	// outliers. Bound adds the least that the stickers can cost.
	Cost, Bound float64

	seen      uint8
	outliers  int
	signature uint64
	costs     costTable
	slots     [maxSlots]float32 // the least cost of each
}

// Sees reports whether some observation shows a face of the cube squarely.
func (l *Layout) Sees(face cube.Face) bool { return l.seen&(1<<face) != 0 }

// Faces counts the faces shown squarely.
func (l *Layout) Faces() int { return bits.OnesCount8(l.seen) }

// Grip returns how the cube was held for the last observation.
func (l *Layout) Grip() grip.Grip { return l.Placements[len(l.Placements)-1].Grip }

// Cheapest returns a sticker's cheapest colour, with no regard for pieces, and
// whether anything is known of it.
func (l *Layout) Cheapest(sticker int) (color calibrate.Color, known bool) {
	const minSpread = 1 // nats between the best colour and the worst
	costs := l.costs[sticker][:]
	least := slices.Min(costs)
	return l.Scheme[slices.Index(costs, least)], slices.Max(costs)-least > minSpread
}

// nextGripCosts returns the cost of each grip for the next observation, by its index.
func (l *Layout) nextGripCosts(rotations *RotationCosts) (costs RotationCosts) {
	switch {
	case len(l.Placements) > 0:
		held := l.Grip()
		for i, rotation := range grip.All {
			costs.Set(held.Then(rotation), rotations[i])
		}
	case l.Size != 3:
		// With no fixed centres, the first observation may as well set the frame.
		costs = Uniform(forbidden)
		costs.Set(grip.Home, 0)
	}
	return costs
}

// rise returns what a projection adds to the slots' costs, or gives up once that passes room.
func (l *Layout) rise(p *projection, slots *slotSet, room float64) float64 {
	var before [maxStickers / 2][6]float32
	saved := before[:0]
	for _, sticker := range p.stickers {
		saved = append(saved, l.costs[sticker])
	}
	l.costs.add(p)
	rise := 0.0
	for _, i := range p.slots {
		if rise += float64(slots.all[i].least(&l.costs) - l.slots[i]); rise > room {
			break
		}
	}
	for i, sticker := range p.stickers {
		l.costs[sticker] = saved[i]
	}
	return rise
}
