package calibrate

import (
	"math"
	"sync"
)

// setting holds the parameters of a viewing condition: a cube, a lamp and a camera.
type setting struct {
	swatches *swatches
	// priorCost is that of the family, and varianceScale how far to expect a cube to differ from it.
	priorCost, varianceScale float64
	light                    light
	// flare mixes white into the colours. It is negative for a camera that boosts them.
	flare float64
}

// condition is a setting with its appearances worked out.
type condition struct {
	setting
	cost        float64
	centres     [colorCount]vector
	appearances appearances
	black       appearance
}

// condition works out the appearances, widened by a standard deviation in each channel.
func (s setting) condition(blur float64) condition {
	const usualFlare = 0.15 // a standard deviation
	r := condition{setting: s, cost: s.priorCost + anyLight.cost(s.light) + s.flare*s.flare/(2*usualFlare*usualFlare)}
	gain := s.light.gain()
	for color, centre := range s.swatches {
		centre = bounded(centre.scaled(1-s.flare).plus(s.flare, s.swatches[White]))
		r.centres[color] = centre.times(gain)
		r.appearances[color] = newAppearance(centre, gain, minSpread, isotropic(blur).plus(s.varianceScale, withinFamily[color]))
	}
	r.black = newAppearance(black, gain, minSpread, blackCovariance)
	return r
}

// The settings are sampled on a coarse grid, and refined closes in from the nearest.
var (
	gridExposures = []float64{-1, -0.68, -0.4, -0.16, 0.08, 0.36} // log gain
	gridFlares    = []float64{0, 0.25}
	// Neutral, tungsten, shade, magenta, and the cyan of a camera that overcorrects.
	gridCasts = []vector{{}, warmer.scaled(0.18), warmer.scaled(-0.18), greener.scaled(-0.13), greener.scaled(0.15).plus(-0.3, warmer)}
	// flareSteps are those of the pattern search in refined.
	flareSteps = []float64{0.12, 0.08, 0.04}
)

// gridBlur widens each appearance to cover the gaps in the grid, as a share of a channel's range.
const gridBlur = 0.04

// conditions samples the settings of every family.
var conditions = sync.OnceValue(func() (all []condition) {
	for i := range families {
		for _, flare := range gridFlares {
			all = append(all, setting{swatches: &families[i], priorCost: familyCosts[i], varianceScale: 1, flare: flare}.underEachLamp()...)
		}
	}
	return all
})

// conditions samples the settings of a known cube, whose colours vary far less.
func (p *Palette) conditions() []condition {
	const knownVariance = 0.4 // of a family's
	known := swatches(p.colors().centres)
	return setting{swatches: &known, varianceScale: knownVariance}.underEachLamp()
}

func (s setting) underEachLamp() (all []condition) {
	for _, exposure := range gridExposures {
		for _, cast := range gridCasts {
			s.light = light(cast.plus(exposure, ones))
			all = append(all, s.condition(gridBlur))
		}
	}
	return all
}

// refined returns the setting near r that best explains named clusters, and their cost in it.
func (r *condition) refined(clusters []observation, names []Color) (best condition, cost float64) {
	best = r.condition(0)
	cost = best.totalCost(clusters, names)
	try := func(s setting) {
		if next := s.condition(0); next.totalCost(clusters, names) < cost {
			best, cost = next, next.totalCost(clusters, names)
		}
	}
	for _, step := range flareSteps {
		s := best.setting
		s.light = anyLight.improve(s.light, &best.appearances, clusters, names)
		try(s)
		s = best.setting
		for _, s.flare = range []float64{s.flare - step, s.flare + step} {
			try(s)
		}
	}
	return best, cost
}

func (r *condition) totalCost(clusters []observation, names []Color) float64 {
	cost := r.cost + orderCost(clusters, names)
	for i, cluster := range clusters {
		cost += r.centreCost(names[i], cluster.rgb)
	}
	return cost
}

// centreCost is the cost of giving a colour's name to a cluster. Glare and outliers play no part.
func (r *condition) centreCost(c Color, rgb vector) float64 {
	const maxBlack = 0.35 // the mean channel above which a cluster cannot be black
	cost := r.appearances[c].centreCost(rgb)
	if c == White && rgb.mean() < maxBlack {
		return min(cost, blackCost+r.black.centreCost(rgb))
	}
	return cost
}

// misnaming is how much more a name costs for a cluster than its best name does.
func (r *condition) misnaming(name Color, rgb vector) (excess float64) {
	for other := White; other <= Blue; other++ {
		excess = max(excess, r.centreCost(name, rgb)-r.centreCost(other, rgb))
	}
	return excess
}

func (l *appearance) centreCost(rgb vector) float64 {
	const centreFreedom = 9 // tails lighter than a sticker's, since a centre is an average
	away := rgb.plus(-1, l.mean)
	return l.base + (centreFreedom+3)/2*math.Log(1+l.precision.apply(away).dot(away)/centreFreedom)
}
