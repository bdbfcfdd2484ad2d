package calibrate

import (
	"math"
	"slices"
)

const (
	// Above the knee a camera's response flattens toward 1.
	knee = 0.9
	// maxChannel bounds a centre's channels, which may lie past where the camera clips.
	maxChannel = 1.6
	// shading is the standard deviation of the light across one face, as a share.
	shading = 0.11
	// specular is the standard deviation of the share of the lamp that a sticker mirrors.
	specular = 0.035
	// stickerFreedom is the degrees of freedom of the Student's t that stickers follow.
	stickerFreedom = 5
	// Glare washes a sticker toward the colour of the lamp, and a finger's shadow
	// toward black, by about artefactDepth of the way. Either is rare enough to
	// cost artefactCost, in nats, and such a sample has artefactWeight in a fit.
	artefactDepth  = 0.3
	artefactCost   = 2.5
	artefactWeight = 0.3
	// outlierCost is the cost, in nats, of a sample that is no sticker, such as a finger.
	outlierCost = 3.5
)

// toneCurve returns what a camera records of a channel.
func toneCurve(x float64) float64 {
	if x <= knee {
		return x
	}
	over := (x - knee) / (1 - knee)
	return knee + (1-knee)*over/math.Sqrt(1+over*over)
}

// toneSlope is the derivative of toneCurve, smoothed over about a sticker's scatter and
// kept above zero so that a fit can leave the flat part.
func toneSlope(x float64) float64 {
	const minSlope, h = 0.15, 0.08
	return max(minSlope, (toneCurve(x+h)-toneCurve(x-h))/(2*h))
}

// appearance is the distribution of one colour's stickers under one light.
type appearance struct {
	lit       vector // before the camera clips it
	mean      vector
	artefacts [2]vector // one standard deviation of glare, and of shadow
	precision matrix
	base      float64 // the cost of a sample at the mean
}

// newAppearance lights a centre that is itself uncertain, with the given covariance.
func newAppearance(centre, gain vector, spread float64, centreCovariance matrix) appearance {
	lit := centre.times(gain)
	slope := lit.each(toneSlope)
	mean := lit.each(toneCurve)
	// A dim picture has smaller differences, and noise that shrinks less than they do.
	const noiseAtBlack, noisePerValue = 0.25, 0.85 // as shares of a bright picture's
	const lampOverLevel = 1.25                     // glare is brighter than the sticker that it falls on
	level := min(1, noiseAtBlack+noisePerValue*max(mean[0], mean[1], mean[2]))
	toLamp := ones.scaled(min(1, lampOverLevel*level)).plus(-1, mean)
	covariance := isotropic(spread*level).
		plus(1, scatter(lit.times(slope).scaled(shading), toLamp.scaled(specular))).
		plus(1, centreCovariance.stretched(gain.times(slope)))
	precision, determinant := covariance.inverse()
	return appearance{
		lit: lit, mean: mean, precision: precision,
		artefacts: [2]vector{toLamp.scaled(artefactDepth)},
		base:      math.Log(determinant)/2 + 3*math.Log(2*math.Pi)/2,
	}
}

// match is how a sample fits an appearance.
type match struct {
	cost     float64
	residual vector  // what neither the colour nor an artefact explains
	weight   float64 // its weight in a least-squares fit
}

func (l *appearance) match(rgb vector) match {
	residual := rgb.plus(-1, l.mean)
	whitened := l.precision.apply(residual)
	distance := whitened.dot(residual)
	m := match{studentCost(distance), residual, 1}
	unexplained := distance
	for _, artefact := range l.artefacts {
		if along := whitened.dot(artefact); along > 0 && m.cost > artefactCost {
			depth := along / (1 + l.precision.apply(artefact).dot(artefact))
			rest := distance - depth*along - depth*depth
			if cost := artefactCost + depth*depth/2 + studentCost(rest); cost < m.cost {
				m, unexplained = match{cost, residual.plus(-depth, artefact), artefactWeight}, rest
			}
		}
	}
	m.cost += l.base
	m.weight *= studentWeight(unexplained)
	return m
}

// studentCost is the negative log-likelihood of a squared Mahalanobis distance.
func studentCost(distance float64) float64 {
	return (stickerFreedom + 3) / 2 * math.Log(1+distance/stickerFreedom)
}

// studentWeight is the weight of a squared Mahalanobis distance in reweighted least squares.
func studentWeight(distance float64) float64 {
	return (stickerFreedom + 3) / (stickerFreedom + distance)
}

// appearances holds all six colours under one light.
type appearances [colorCount]appearance

// mixtureCosts returns the cost of each colour for a sample that may also be an outlier.
func (ls *appearances) mixtureCosts(rgb vector) (costs Costs) {
	for c := range ls {
		costs[c] = orOutlier(ls[c].match(rgb).cost)
	}
	return costs
}

// orOutlier mixes a cost with that of an outlier, which caps it softly.
func orOutlier(cost float64) float64 {
	return min(cost, outlierCost) - math.Log1p(math.Exp(-math.Abs(cost-outlierCost)))
}

func (ls *appearances) costs(view []observation) []Costs {
	all := make([]Costs, len(view))
	for i, p := range view {
		costs := ls.mixtureCosts(p.rgb)
		lowest := slices.Min(costs[:])
		for c, cost := range costs {
			all[i][c] = p.weight * (cost - lowest)
		}
	}
	return all
}

func (ls *appearances) strays(view []observation) []float64 {
	all := make([]float64, len(view))
	for i, p := range view {
		costs := ls.mixtureCosts(p.rgb)
		all[i] = p.weight * math.Exp(slices.Min(costs[:])-outlierCost)
	}
	return all
}
