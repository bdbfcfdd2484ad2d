package arrange

import (
	"slices"

	"github.com/cubecoach/cubecoach/internal/geometry"
	"github.com/cubecoach/cubecoach/internal/model/colored"
	"github.com/cubecoach/cubecoach/internal/model/grip"
)

// maxStickers is the number on the largest cube.
const maxStickers = 6 * geometry.MaxSize * geometry.MaxSize

// costTable holds what it costs for each sticker to belong to each face.
type costTable [maxStickers][6]float32

func (t *costTable) add(p *projection) {
	for i, sticker := range p.stickers {
		for face, cost := range p.costs[i] {
			t[sticker][face] += cost
		}
	}
}

// projection is an observation's inliers, carried onto the cube by one placement.
type projection struct {
	Placement
	stickers []uint8
	costs    [][6]float32
	// slots lists the slots that it touches, centres first since they are quickest to refute.
	slots []int
	seen  uint8 // a set of faces
	// outlierCost is that of the sides left out.
	outlierCost float64
	// signature is the same for projections that allow the same colours in the same places.
	signature uint64
}

// projections lists every placement of an observation.
func (o *Observation) projections(size int, scheme colored.Scheme) (all []projection) {
	// An oblique side is often misread, so it is left out for this share of the outlier cost.
	const obliqueShare = 0.4
	firstOnly := 0.0
	for _, side := range o.Sides[1:] {
		if side.Oblique {
			firstOnly += obliqueShare * o.OutlierCost
		} else {
			firstOnly += o.OutlierCost
		}
	}
	for _, g := range grip.All {
		all = append(all, project(o.Sides, size, scheme, g, 0), project(nil, size, scheme, g, o.OutlierCost))
		if len(o.Sides) > 1 {
			all = append(all, project(o.Sides[:1], size, scheme, g, firstOnly))
		}
	}
	return all
}

func project(inliers []Side, size int, scheme colored.Scheme, g grip.Grip, outlierCost float64) projection {
	p := projection{Placement: Placement{g, len(inliers)}, outlierCost: outlierCost}
	sources, slotOf := g.Sources(size), slotsOf(size).slotOf
	for _, side := range inliers {
		if !side.Oblique {
			p.seen |= 1 << g[side.Face]
		}
		for i, costs := range side.Costs {
			sticker := sources[int(side.Face)*size*size+i]
			var byFace [6]float32
			for face, color := range scheme {
				byFace[face] = float32(costs[color])
			}
			p.stickers, p.costs = append(p.stickers, sticker), append(p.costs, byFace)
			p.slots = append(p.slots, slotOf[sticker])
			p.signature += signature(sticker, byFace)
		}
	}
	slices.Sort(p.slots)
	p.slots = slices.Compact(p.slots)
	return p
}

// signature hashes a sticker's position with the colours that it may well be.
func signature(sticker uint8, costs [6]float32) uint64 {
	const plausibleCost = 3 // nats: one chance in twenty
	h := uint64(sticker) + 1
	for _, cost := range costs {
		if h <<= 1; cost < plausibleCost {
			h++
		}
	}
	return mix(h)
}

// mix spreads a number's bits over the whole word, so that signatures can be summed.
func mix(h uint64) uint64 {
	const odd = 0x9e3779b97f4a7c15
	h *= odd
	h = (h ^ h>>32) * odd
	return h ^ h>>29
}
