package belief

import (
	"slices"
	"time"

	"github.com/cubecoach/cubecoach/internal/geometry"
)

const maxStickers = 6 * geometry.MaxSize * geometry.MaxSize

// All costs in this package are negative natural logarithms of likelihood.
const (
	// misreadCost bounds what one sticker can say: glare and fingers do fool the camera.
	misreadCost = 5.5
	// changeCost is the disagreement that shows two looks to be of different things.
	changeCost = 2.5
	// hintCost is the least disagreement that shows the same if it keeps up.
	hintCost = 0.6
	// noiseCost is the disagreement on one sticker that is put down to noise.
	noiseCost = 1.0
	// chanceSticker is the cost of a sticker's colour on an unknown cube: ln 6.
	chanceSticker = 1.8
)

// Sticker is what one frame says about one position in the holder's frame.
type Sticker struct {
	Position int
	// Costs holds the cost of each colour, already scaled by Weight.
	Costs [6]float64
	// Weight is 1 for a clear view and 0 for none.
	Weight float64
}

// Observation is what one frame says about the cube.
type Observation struct {
	Time time.Duration
	// Stickers is empty unless some face is whole.
	Stickers []Sticker
	// Glimpses are the stickers of faces that are out of true, as in mid-turn.
	Glimpses []Sticker
}

// view fuses consecutive looks at a cube that is not changing. Frames share
// their errors, so it averages them: staring does not make a misreading true.
type view struct {
	first, last time.Duration
	frames      int
	positions   []int
	looks       [maxStickers]int
	sums        [maxStickers][6]float64
	weights     [maxStickers]float64
	best        [maxStickers]float64 // the clearest single look
	costs       [maxStickers][6]float64
}

func newView(look Observation) *view {
	v := &view{first: look.Time}
	v.add(look)
	return v
}

func (v *view) add(look Observation) {
	v.last = look.Time
	v.frames++
	v.forgetGlimpses(look)
	for _, s := range look.Stickers {
		if s.Weight <= 0 {
			continue
		}
		at := s.Position
		if v.weights[at] == 0 {
			v.positions = append(v.positions, at)
		}
		v.looks[at]++
		v.weights[at] += s.Weight
		v.best[at] = max(v.best[at], s.Weight)
		for colour, cost := range relative(s.Costs) {
			v.sums[at][colour] += min(cost, misreadCost*s.Weight)
		}
		// One lucky frame among many poor ones does not make a clear view.
		scale := min(v.best[at], 2*v.weights[at]/float64(min(v.frames, 4))) / v.weights[at]
		for colour, sum := range relative(v.sums[at]) {
			v.costs[at][colour] = sum * scale
		}
	}
}

// forgetGlimpses drops a face that was in view for only a moment and is now gone.
// It was most likely a grid across the edge of a rotating cube.
func (v *view) forgetGlimpses(look Observation) {
	const fewestLooks = 3
	v.positions = slices.DeleteFunc(v.positions, func(at int) bool {
		if v.looks[at] >= fewestLooks || slices.ContainsFunc(look.Stickers, func(s Sticker) bool { return s.Position == at }) {
			return false
		}
		v.looks[at], v.weights[at], v.best[at], v.sums[at], v.costs[at] = 0, 0, 0, [6]float64{}, [6]float64{}
		return true
	})
}

func relative(costs [6]float64) [6]float64 {
	least := min(costs[0], costs[1], costs[2], costs[3], costs[4], costs[5])
	for colour := range costs {
		costs[colour] -= least
	}
	return costs
}

func (v *view) duration() time.Duration { return v.last - v.first }

// mismatch is the cost of seeing this view when the cube has those stickers.
func (v *view) mismatch(s *stickers) float64 {
	total := 0.0
	for _, at := range v.positions {
		total += v.costs[at][s[at]]
	}
	return total
}

// conflict is the cost of believing that two views show one colour at a position.
func (v *view) conflict(other *view, at int) float64 {
	least := misreadCost
	for colour, cost := range v.costs[at] {
		least = min(least, cost+other.costs[at][colour])
	}
	return least
}

// difference measures how plainly next shows something else than v. Where v saw
// nothing, next is held against the stickers believed to be there, if any are given.
func (v *view) difference(next *view, believed *stickers) float64 {
	total := 0.0
	for _, at := range next.positions {
		cost := v.conflict(next, at)
		if believed != nil && v.best[at] < 0.2 {
			cost = next.costs[at][believed[at]]
		}
		total += max(0, cost-noiseCost)
	}
	return total
}

// junkCost is the cost of dismissing a mismatch as a trick of a hand or of a layer
// in mid-turn. Such tricks are brief, and seldom change many stickers.
func (v *view) junkCost(mismatch float64) float64 {
	return 1.5 + 0.3*min(mismatch, 4*misreadCost) + 30*v.duration().Seconds()
}

// chanceCost is the cost of seeing this view after before on an unknown cube.
func (v *view) chanceCost(before *view) float64 {
	total := 1.0
	for _, at := range v.positions {
		if before == nil || before.weights[at] == 0 || before.conflict(v, at) > noiseCost {
			total += chanceSticker * v.best[at]
		}
	}
	return total
}
