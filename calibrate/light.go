package calibrate

import (
	"cmp"
	"math"
	"slices"
)

// light is a view's exposure and white balance: the logarithm of each
// channel's gain. The zero light shows a palette as it is.
type light vector

func (l light) gain() vector { return vector(l).each(math.Exp) }

// The ways in which light changes.
var (
	warmer  = vector{1, 0, -1}
	greener = vector{-0.5, 1, -0.5}
)

// lightPrior says what light to expect.
type lightPrior struct {
	mean      light
	precision matrix
	// brighter is what one unit more of exposure does to the light.
	brighter vector
}

// drift returns the prior for light that strays from none by these standard deviations.
func drift(exposure, warmth, tint float64) lightPrior {
	return driftAlong(ones, exposure, warmth, tint)
}

func driftAlong(brighter vector, exposure, warmth, tint float64) lightPrior {
	precision, _ := scatter(brighter.scaled(exposure), warmer.scaled(warmth), greener.scaled(tint)).inverse()
	return lightPrior{precision: precision, brighter: brighter}
}

func (p lightPrior) around(mean light) lightPrior {
	p.mean = mean
	return p
}

func (p lightPrior) cost(l light) float64 {
	away := vector(l).plus(-1, vector(p.mean))
	return tailCost(p.precision.apply(away).dot(away))
}

// improve takes one Gauss-Newton step toward the light that best explains a
// labelled view. The looks are those under the light now.
func (p lightPrior) improve(now light, ls *looks, view []point, labels []Color) light {
	const longestStep = 0.3
	var fit leastSquares
	back := vector(p.mean).plus(-1, vector(now))
	fit.add((tails+3)/(tails+p.precision.apply(back).dot(back)), p.precision, ones, back)
	for i, sticker := range view {
		l := &ls[labels[i]]
		m := l.match(sticker.rgb)
		fit.add(sticker.weight*m.trust, l.precision, l.lit.times(l.lit.each(response)), m.residual)
	}
	step := fit.step()
	return light(vector(now).plus(longestStep/max(longestStep, math.Sqrt(step.dot(step)/3)), step))
}

// nearest labels each sticker with its cheapest colour, and totals their costs.
func (ls *looks) nearest(view []point) (labels []Color, total float64) {
	labels = make([]Color, len(view))
	for i, sticker := range view {
		var costs Costs
		for c := range ls {
			costs[c] = ls[c].match(sticker.rgb).cost
		}
		labels[i] = costs.Best()
		total += sticker.weight * min(costs[labels[i]], strayCost)
	}
	return labels, total
}

// reading is one way to explain a view: a light, and the labels that it gives.
type reading struct {
	light  light
	looks  *looks
	labels []Color
	cost   float64
}

func (c *colors) read(view []point, prior lightPrior, l light) reading {
	r := reading{light: l, looks: c.under(l)}
	r.labels, r.cost = r.looks.nearest(view)
	r.cost += prior.cost(l)
	return r
}

// readings returns the likeliest few explanations of a view whose labels are
// unknown, the best first. It starts from several exposures, since a side face
// may be in deep shade.
func (c *colors) readings(view []point, prior lightPrior, exposures []float64) (best []reading) {
	const most, reach, steps, slight = 3, 20, 2, 1
	rough := make([]reading, len(exposures))
	for i, exposure := range exposures {
		rough[i] = c.read(view, prior, light(vector(prior.mean).plus(exposure, prior.brighter)))
	}
	byCost := func(a, b reading) int { return cmp.Compare(a.cost, b.cost) }
	slices.SortStableFunc(rough, byCost)
	for i, r := range rough {
		tried := func(other reading) bool { return slices.Equal(other.labels, r.labels) }
		if len(best) == most || r.cost > rough[0].cost+reach || slices.ContainsFunc(rough[:i], tried) {
			continue
		}
		for range steps {
			before := r.cost
			if r = c.read(view, prior, prior.improve(r.light, r.looks, view, r.labels)); r.cost > before-slight {
				break
			}
		}
		best = append(best, r)
	}
	slices.SortStableFunc(best, byCost)
	return best
}
