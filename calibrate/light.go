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

// drift returns a prior about the zero light with these standard deviations of log gain.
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
	return studentCost(p.precision.apply(away).dot(away))
}

// improve takes one Gauss-Newton step toward the light that best explains a
// labelled view. The appearances are those under the light now.
func (p lightPrior) improve(now light, ls *appearances, view []observation, labels []Color) light {
	const maxStep = 0.3 // log gain: about as far as the linearisation holds
	var fit normalEquations
	back := vector(p.mean).plus(-1, vector(now))
	fit.add(studentWeight(p.precision.apply(back).dot(back)), p.precision, ones, back)
	for i, sticker := range view {
		l := &ls[labels[i]]
		m := l.match(sticker.rgb)
		fit.add(sticker.weight*m.weight, l.precision, l.lit.times(l.lit.each(toneSlope)), m.residual)
	}
	step := fit.step()
	return light(vector(now).plus(maxStep/max(maxStep, math.Sqrt(step.dot(step)/3)), step))
}

// nearest labels each sticker with its cheapest colour, and totals their costs.
func (ls *appearances) nearest(view []observation) (labels []Color, total float64) {
	labels = make([]Color, len(view))
	for i, sticker := range view {
		var costs Costs
		for c := range ls {
			costs[c] = ls[c].match(sticker.rgb).cost
		}
		labels[i] = costs.Best()
		total += sticker.weight * min(costs[labels[i]], outlierCost)
	}
	return labels, total
}

// lightFit is one way to explain a view: a light, and the labels that it gives.
type lightFit struct {
	light       light
	appearances *appearances
	labels      []Color
	cost        float64
}

func (c *colors) labelUnder(view []observation, prior lightPrior, l light) lightFit {
	r := lightFit{light: l, appearances: c.under(l)}
	r.labels, r.cost = r.appearances.nearest(view)
	r.cost += prior.cost(l)
	return r
}

// fitLights returns the likeliest few explanations of a view whose labels are
// unknown, the best first. It starts from several exposures, since a side face
// may be in deep shade.
func (c *colors) fitLights(view []observation, prior lightPrior, exposures []float64) (best []lightFit) {
	const (
		maxFits, steps = 3, 2
		beam           = 20 // nats behind the best start, which no steps would make up
		minGain        = 1  // nats gained by a step, below which it was the last
	)
	rough := make([]lightFit, len(exposures))
	for i, exposure := range exposures {
		rough[i] = c.labelUnder(view, prior, light(vector(prior.mean).plus(exposure, prior.brighter)))
	}
	byCost := func(a, b lightFit) int { return cmp.Compare(a.cost, b.cost) }
	slices.SortStableFunc(rough, byCost)
	for i, r := range rough {
		tried := func(other lightFit) bool { return slices.Equal(other.labels, r.labels) }
		if len(best) == maxFits || r.cost > rough[0].cost+beam || slices.ContainsFunc(rough[:i], tried) {
			continue
		}
		for range steps {
			before := r.cost
			if r = c.labelUnder(view, prior, prior.improve(r.light, r.appearances, view, r.labels)); r.cost > before-minGain {
				break
			}
		}
		best = append(best, r)
	}
	slices.SortStableFunc(best, byCost)
	return best
}
