package arrange

import (
	"slices"

	"github.com/cubecoach/cubecoach/calibrate"
	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/geometry"
	"github.com/cubecoach/cubecoach/internal/model/colored"
)

// View is the evidence on one side of the holder's frame.
type View struct {
	Side cube.Face
	// Costs lists the side's stickers in the order of a state.
	Costs []calibrate.Costs
	// Glimpse marks a view too slanted to count as having seen the face.
	Glimpse bool
}

// Shot is the views of one moment, which move together. The first is the clearest.
type Shot struct {
	Views []View
	// Turned prices each rotation that the holder may have made since the shot
	// before, and Watched each that the camera may have seen. They differ in a mirror.
	Turned, Watched [Poses]float64
	// Unfit prices the shot's being no true picture of this cube.
	Unfit float64
}

// Placing says how the cube was held for a shot.
type Placing struct {
	Pose Pose
	// Views counts the views that were believed: all, the first, or none.
	Views int
}

// maxStickers is the number on the largest cube.
const maxStickers = 6 * geometry.MaxSize * geometry.MaxSize

// table holds what it costs for each sticker to belong to each face.
type table [maxStickers][6]float32

// stamp is the first few views of a shot, moved into the cube's frame.
type stamp struct {
	Placing
	stickers []uint8
	costs    [][6]float32
	// slots lists the slots that it touches, centres first since they are quickest to refute.
	slots []int
	seen  uint8 // a set of faces
	price float64
	// look is the same for stamps that allow the same colours in the same places.
	look uint64
}

// stamps lists every way to believe a shot.
func (shot *Shot) stamps(size int, scheme colored.Scheme) (all []stamp) {
	const sideUnfit = 0.4
	for pose := range Pose(Poses) {
		all = append(all, newStamp(shot.Views, size, scheme, pose, 0), newStamp(nil, size, scheme, pose, shot.Unfit))
		if len(shot.Views) > 1 {
			price := 0.0
			for _, view := range shot.Views[1:] {
				if price += sideUnfit * shot.Unfit; !view.Glimpse {
					price += (1 - sideUnfit) * shot.Unfit
				}
			}
			all = append(all, newStamp(shot.Views[:1], size, scheme, pose, price))
		}
	}
	return all
}

func newStamp(views []View, size int, scheme colored.Scheme, pose Pose, price float64) stamp {
	s := stamp{Placing: Placing{pose, len(views)}, price: price}
	sources, slotOf := pose.Sources(size), slotsOf(size).slotOf
	for _, view := range views {
		if !view.Glimpse {
			s.seen |= 1 << pose.Face(view.Side)
		}
		for i, costs := range view.Costs {
			sticker := sources[int(view.Side)*size*size+i]
			var byFace [6]float32
			for face, color := range scheme {
				byFace[face] = float32(costs[color])
			}
			s.stickers, s.costs = append(s.stickers, sticker), append(s.costs, byFace)
			s.slots = append(s.slots, slotOf[sticker])
			s.look += lookOf(sticker, byFace)
		}
	}
	slices.Sort(s.slots)
	s.slots = slices.Compact(s.slots)
	return s
}

// lookOf hashes a sticker's position with the colours that it may well be.
func lookOf(sticker uint8, costs [6]float32) uint64 {
	const plausible = 3
	h := uint64(sticker) + 1
	for _, cost := range costs {
		if h <<= 1; cost < plausible {
			h++
		}
	}
	return mix(h)
}

// mix spreads a number's bits over the whole word.
func mix(h uint64) uint64 {
	const odd = 0x9e3779b97f4a7c15
	h *= odd
	h = (h ^ h>>32) * odd
	return h ^ h>>29
}

func (t *table) add(s *stamp) {
	for i, sticker := range s.stickers {
		for face, cost := range s.costs[i] {
			t[sticker][face] += cost
		}
	}
}
