package arrange

import (
	"cmp"
	"context"
	"slices"

	"github.com/cubecoach/cubecoach/calibrate"
	"github.com/cubecoach/cubecoach/cube"
)

// Cube is a layout with a real piece in every slot.
type Cube struct {
	Layout   *Layout
	Stickers []cube.Face
	// Faulty marks a cube with a twisted corner, a flipped edge or a swap.
	Faulty bool
	// Cost is that of the stickers and of all that Prior counts.
	Cost float64
}

// faultCost is the prior, in nats, of a cube that has been put together wrongly.
const faultCost = 6

// Prior is the part of the cost that does not come from colours.
func (c Cube) Prior() float64 {
	if c.Faulty {
		return c.Layout.Cost + faultCost
	}
	return c.Layout.Cost
}

// Colors returns the colour of each sticker.
func (c Cube) Colors() []calibrate.Color {
	colors := make([]calibrate.Color, len(c.Stickers))
	for i, face := range c.Stickers {
		colors[i] = c.Layout.Scheme[face]
	}
	return colors
}

// Cubes fills layouts, which must be in order of Bound, and returns the cubes
// that cost at most limit and at most margin more than the best, in order of cost.
// It stops early once ctx has ended.
func Cubes(ctx context.Context, layouts []*Layout, limit, margin float64) (cubes []Cube) {
	const (
		maxFilled     = 48 // layouts
		maxRepairCost = 30 // nats: changing about three stickers makes any set of pieces legal
	)
	type bounded struct {
		*Layout
		least float64
	}
	var ranked []bounded
	for _, l := range layouts {
		if l.Bound > limit || ctx.Err() != nil {
			break
		}
		least := l.Cost + leastWithEachPieceOnce(l.Size, &l.costs)
		ranked, limit = append(ranked, bounded{l, least}), min(limit, least+maxRepairCost)
	}
	slices.SortStableFunc(ranked, func(a, b bounded) int { return cmp.Compare(a.least, b.least) })
	for _, p := range ranked[:min(len(ranked), maxFilled)] {
		if p.least > limit || ctx.Err() != nil {
			break
		}
		// Nearly always the cheapest pieces are legal, and a little slack finds them soonest.
		near := min(limit, p.least+margin)
		found := within(p.cubes(&p.costs, near-p.Bound), near)
		if near < limit && (len(found) == 0 || found[0].Faulty) {
			found = p.cubes(&p.costs, limit-p.Bound)
		}
		for _, c := range found {
			cubes, limit = append(cubes, c), min(limit, c.Cost+margin)
		}
	}
	return within(cubes, limit)
}

func within(cubes []Cube, limit float64) []Cube {
	cubes = slices.DeleteFunc(cubes, func(c Cube) bool { return c.Cost > limit })
	slices.SortStableFunc(cubes, func(a, b Cube) int { return cmp.Compare(a.Cost, b.Cost) })
	return cubes
}

func (l *Layout) cubes(t *costTable, slack float64) (cubes []Cube) {
	legal, faulty := fill(l.Size, t, slack)
	for _, c := range []Cube{legal, faulty} {
		if c.Stickers != nil {
			c.Layout = l
			c.Cost += c.Prior()
			cubes = append(cubes, c)
		}
	}
	return cubes
}

// Neighbours returns the cubes of the same layout that cost at most margin
// more: for each sticker, the best one in which that sticker differs.
func (c Cube) Neighbours(ctx context.Context, margin float64) (cubes []Cube) {
	l := c.Layout
	slack := c.Cost + margin - l.Bound
	for sticker, face := range c.Stickers {
		if ctx.Err() != nil {
			return nil
		}
		t := l.costs
		t[sticker][face] = forbidden
		i := slotsOf(l.Size).slotOf[sticker]
		if rise := float64(slotsOf(l.Size).all[i].least(&t) - l.slots[i]); rise <= slack {
			for _, other := range l.cubes(&t, slack-rise) {
				if !slices.ContainsFunc(cubes, func(known Cube) bool { return slices.Equal(known.Stickers, other.Stickers) }) {
					cubes = append(cubes, other)
				}
			}
		}
	}
	return within(cubes, c.Cost+margin)
}
