package calibrate

import (
	"math"
	"slices"
)

// starts returns several first guesses, since a fit finds only the nearest optimum.
// Some trust what cubes usually look like, and some only the samples.
func (s *scene) starts() []*clustering {
	var starts []*clustering
	for _, r := range s.likelyRooms() {
		starts = append(starts, s.seenIn(r))
	}
	// Merging takes cubic time, and with this many stickers the rooms do well enough.
	const mostMerged = 200
	if len(slices.Concat(s.views...)) > mostMerged {
		return starts
	}
	for _, labels := range s.merged(starts[0].lights) {
		starts = append(starts, s.labelled(labels))
	}
	return starts
}

// likelyRooms returns rooms that suit the samples and differ from one another.
func (s *scene) likelyRooms() []*room {
	const wanted, apart, mostSamples = 3, 0.12, 24
	all := slices.Concat(s.views...)
	stride := 1 + len(all)/mostSamples
	costs := make([]float64, len(s.rooms))
	for i := range s.rooms {
		costs[i] = s.rooms[i].cost
		for k := 0; k < len(all); k += stride {
			costs[i] += all[k].weight * s.rooms[i].nearestCost(all[k].rgb)
		}
	}
	var chosen []*room
	for range wanted {
		best := &s.rooms[slices.Index(costs, slices.Min(costs))]
		chosen = append(chosen, best)
		for i := range s.rooms {
			if d := s.rooms[i].centres[White].plus(-1, best.centres[White]); d.dot(d) < apart*apart {
				costs[i] = math.Inf(1)
			}
		}
	}
	return chosen
}

// nearestCost is a quick stand-in for the cost of a sample's best colour.
func (r *room) nearestCost(rgb vector) float64 {
	least := float64(strayCost)
	for c := range r.looks {
		l := &r.looks[c]
		away := rgb.plus(-1, l.mean)
		least = min(least, l.base+l.precision.apply(away).dot(away)/2)
	}
	return least
}

// seenIn starts from the colours that a room would show.
func (s *scene) seenIn(r *room) *clustering {
	c := &clustering{scene: s, colors: colors{centres: r.centres, spread: usualSpread}, lights: make([]light, len(s.views))}
	if len(s.views) > 1 {
		for v, view := range s.views {
			c.lights[v] = c.colors.readings(view, viewDrift, []float64{0, -0.25, 0.25, -0.5, 0.5})[0].light
		}
	}
	c.relabel()
	return c
}

// labelled starts from labels, with each centre at the median of its stickers.
func (s *scene) labelled(labels [][]Color) *clustering {
	c := &clustering{scene: s, colors: colors{centres: makes[0], spread: usualSpread}, lights: make([]light, len(s.views)), labels: labels, closed: true}
	var members [colorCount][]point
	for v, view := range s.views {
		for i, sticker := range view {
			members[labels[v][i]] = append(members[labels[v][i]], sticker)
		}
	}
	for color, stickers := range members {
		if len(stickers) > 0 {
			c.colors.centres[color] = medoid(stickers)
		}
	}
	return c
}

// medoid returns the sample that lies nearest to the others.
func medoid(stickers []point) (best vector) {
	least := math.Inf(1)
	for _, a := range stickers {
		total := 0.0
		for _, b := range stickers {
			d := a.rgb.plus(-1, b.rgb)
			total += b.weight * math.Sqrt(d.dot(d))
		}
		if total < least {
			best, least = a.rgb, total
		}
	}
	return best
}

// group is a cluster of Ward's method.
type group struct {
	centre  vector
	weight  float64
	members []int
}

// merged joins the most alike stickers again and again, and returns the
// labellings on the way that have a plausible number of colours.
func (s *scene) merged(lights []light) (labellings [][][]Color) {
	fewest := 1
	if s.whole || len(s.views) > 3 {
		fewest = colorCount - 1
	}
	var groups []group
	for v, view := range s.views {
		undo := light(vector(lights[v]).scaled(-1)).gain()
		for _, sticker := range view {
			groups = append(groups, group{hueOf(sticker.rgb.times(undo)), sticker.weight, []int{len(groups)}})
		}
	}
	for ; len(groups) >= fewest; groups = mergeNearest(groups) {
		if len(groups) <= colorCount {
			labellings = append(labellings, s.labelsOf(groups))
		}
		if len(groups) == 1 {
			break
		}
	}
	return labellings
}

// hueOf places a colour in Lab with most of its shade taken out.
func hueOf(rgb vector) vector {
	lab := labOf(rgb.scaled(0.8 / math.Pow(0.05+max(rgb[0], rgb[1], rgb[2]), 0.7)))
	return vector{1.5 * lab.L, lab.A, lab.B}
}

func mergeNearest(groups []group) []group {
	first, second, least := 0, 1, math.Inf(1)
	for j, b := range groups {
		for i, a := range groups[:j] {
			d := a.centre.plus(-1, b.centre)
			if cost := d.dot(d) * a.weight * b.weight / (a.weight + b.weight); cost < least {
				first, second, least = i, j, cost
			}
		}
	}
	a, b := groups[first], groups[second]
	weight := a.weight + b.weight
	groups[first] = group{a.centre.scaled(a.weight/weight).plus(b.weight/weight, b.centre), weight, append(a.members, b.members...)}
	return slices.Delete(groups, second, second+1)
}

func (s *scene) labelsOf(groups []group) (labels [][]Color) {
	flat := make([]Color, len(slices.Concat(s.views...)))
	color := White
	for _, g := range groups {
		for _, member := range g.members {
			flat[member] = color
		}
		color++
	}
	for _, view := range s.views {
		labels, flat = append(labels, flat[:len(view)]), flat[len(view):]
	}
	return labels
}
