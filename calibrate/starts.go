package calibrate

import (
	"math"
	"slices"
)

// starts returns several first guesses, since a fit finds only the nearest optimum.
// Some trust what cubes usually look like, and some only the samples.
func (s *problem) starts() []*clustering {
	var starts []*clustering
	for _, r := range s.likelyConditions() {
		starts = append(starts, s.startFrom(r))
	}
	// Merging takes cubic time, and with this many stickers the conditions do well enough.
	const maxMerged = 200
	if len(slices.Concat(s.views...)) > maxMerged {
		return starts
	}
	for _, labels := range s.merged(starts[0].lights) {
		starts = append(starts, s.labelled(labels))
	}
	return starts
}

// likelyConditions returns conditions that suit the samples and differ from one another.
func (s *problem) likelyConditions() []*condition {
	const wanted, maxSamples = 3, 24
	const apart = 0.12 // between their whites, as a share of a channel's range
	all := slices.Concat(s.views...)
	stride := 1 + len(all)/maxSamples
	costs := make([]float64, len(s.conditions))
	for i := range s.conditions {
		costs[i] = s.conditions[i].cost
		for k := 0; k < len(all); k += stride {
			costs[i] += all[k].weight * s.conditions[i].nearestCost(all[k].rgb)
		}
	}
	var chosen []*condition
	for range wanted {
		best := &s.conditions[slices.Index(costs, slices.Min(costs))]
		chosen = append(chosen, best)
		for i := range s.conditions {
			if d := s.conditions[i].centres[White].plus(-1, best.centres[White]); d.dot(d) < apart*apart {
				costs[i] = math.Inf(1)
			}
		}
	}
	return chosen
}

// nearestCost is a quick stand-in for the cost of a sample's best colour.
func (r *condition) nearestCost(rgb vector) float64 {
	minCost := float64(outlierCost)
	for c := range r.appearances {
		l := &r.appearances[c]
		away := rgb.plus(-1, l.mean)
		minCost = min(minCost, l.base+l.precision.apply(away).dot(away)/2)
	}
	return minCost
}

// viewExposures are the log gains from which each view's light is fitted.
var viewExposures = []float64{0, -0.25, 0.25, -0.5, 0.5}

// startFrom starts from the colours that a condition would show.
func (s *problem) startFrom(r *condition) *clustering {
	c := &clustering{problem: s, colors: colors{centres: r.centres, spread: usualSpread}, lights: make([]light, len(s.views))}
	if len(s.views) > 1 {
		for v, view := range s.views {
			c.lights[v] = c.colors.fitLights(view, viewDrift, viewExposures)[0].light
		}
	}
	c.relabel()
	return c
}

// labelled starts from labels, with each centre at the median of its stickers.
func (s *problem) labelled(labels [][]Color) *clustering {
	c := &clustering{problem: s, colors: colors{centres: families[0], spread: usualSpread}, lights: make([]light, len(s.views)), labels: labels, closed: true}
	var members [colorCount][]observation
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
func medoid(stickers []observation) (best vector) {
	minCost := math.Inf(1)
	for _, a := range stickers {
		total := 0.0
		for _, b := range stickers {
			d := a.rgb.plus(-1, b.rgb)
			total += b.weight * math.Sqrt(d.dot(d))
		}
		if total < minCost {
			best, minCost = a.rgb, total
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
func (s *problem) merged(lights []light) (labellings [][][]Color) {
	minGroups := 1
	if s.whole || len(s.views) > 3 {
		minGroups = colorCount - 1
	}
	var groups []group
	for v, view := range s.views {
		undo := light(vector(lights[v]).scaled(-1)).gain()
		for _, sticker := range view {
			groups = append(groups, group{unshaded(sticker.rgb.times(undo)), sticker.weight, []int{len(groups)}})
		}
	}
	for ; len(groups) >= minGroups; groups = mergeNearest(groups) {
		if len(groups) <= colorCount {
			labellings = append(labellings, s.labelsOf(groups))
		}
		if len(groups) == 1 {
			break
		}
	}
	return labellings
}

// unshaded places a colour in Lab with most of its shading taken out.
func unshaded(rgb vector) vector {
	const (
		value           = 0.8 // to which colours are brought: a well exposed sticker's
		removed         = 0.7 // the share of the shading; the rest parts a dark red from orange
		lightnessWeight = 1.5 // against a* and b*, since so much of it is gone
	)
	lab := labOf(rgb.scaled(value / math.Pow(blackLevel+max(rgb[0], rgb[1], rgb[2]), removed)))
	return vector{lightnessWeight * lab.L, lab.A, lab.B}
}

func mergeNearest(groups []group) []group {
	first, second, minCost := 0, 1, math.Inf(1)
	for j, b := range groups {
		for i, a := range groups[:j] {
			d := a.centre.plus(-1, b.centre)
			if cost := d.dot(d) * a.weight * b.weight / (a.weight + b.weight); cost < minCost {
				first, second, minCost = i, j, cost
			}
		}
	}
	a, b := groups[first], groups[second]
	weight := a.weight + b.weight
	groups[first] = group{a.centre.scaled(a.weight/weight).plus(b.weight/weight, b.centre), weight, append(a.members, b.members...)}
	return slices.Delete(groups, second, second+1)
}

func (s *problem) labelsOf(groups []group) (labels [][]Color) {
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
