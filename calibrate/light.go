package calibrate

import "math"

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
}

// drift returns the prior for light that strays from none by these standard deviations.
func drift(exposure, warmth, tint float64) lightPrior {
	precision, _ := scatter(ones.scaled(exposure), warmer.scaled(warmth), greener.scaled(tint)).inverse()
	return lightPrior{precision: precision}
}

func (p lightPrior) around(mean light) lightPrior { return lightPrior{mean, p.precision} }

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

// findLight estimates the light of a view whose labels are unknown. It starts
// from the best of several exposures, since a side face may be in deep shade.
func (c *colors) findLight(view []point, prior lightPrior, exposures []float64) light {
	var best light
	var bestLooks *looks
	var bestLabels []Color
	least := math.Inf(1)
	for _, exposure := range exposures {
		l := light(vector(prior.mean).plus(exposure, ones))
		ls := c.under(l)
		if labels, cost := ls.nearest(view); cost+prior.cost(l) < least {
			best, bestLooks, bestLabels, least = l, ls, labels, cost+prior.cost(l)
		}
	}
	best = prior.improve(best, bestLooks, view, bestLabels)
	ls := c.under(best)
	labels, _ := ls.nearest(view)
	return prior.improve(best, ls, view, labels)
}
