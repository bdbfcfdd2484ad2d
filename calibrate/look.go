package calibrate

import (
	"math"
	"slices"
)

const (
	// Above the knee a camera's response flattens toward 1.
	knee            = 0.9
	brightestCentre = 1.6
	// shade is how much the light varies across one face.
	shade = 0.07
	// sheen is how much of the lamp every sticker reflects, more or less.
	sheen = 0.035
	// tails are the degrees of freedom of the Student's t that stickers follow.
	tails = 5
	// Glare washes a sticker toward the colour of the lamp, and a finger's shadow
	// toward black, by about flawDepth. Either is rare enough to cost flawCost.
	flawDepth = 0.3
	flawCost  = 2.5
	// strayCost is the cost of a sample that is no sticker, such as a finger.
	strayCost = 3.5
)

// respond returns what a camera records of a channel.
func respond(x float64) float64 {
	if x <= knee {
		return x
	}
	over := (x - knee) / (1 - knee)
	return knee + (1-knee)*over/math.Sqrt(1+over*over)
}

// response is the slope of respond, kept above zero so that a fit can leave the flat part.
func response(x float64) float64 { return max(0.15, (respond(x+0.08)-respond(x-0.08))/0.16) }

// look is how the stickers of one colour appear under one light.
type look struct {
	lit       vector // before the camera clips it
	mean      vector
	flaws     [2]vector // one standard deviation of glare, and of shadow
	precision matrix
	base      float64 // the cost of a sample at the mean
}

// newLook lights a centre that is itself known only to within doubt.
func newLook(centre, gain vector, spread float64, doubt matrix) look {
	lit := centre.times(gain)
	slope := lit.each(response)
	mean := lit.each(respond)
	// A dim picture has smaller differences, and noise that shrinks less than they do.
	level := min(1, 0.25+0.85*max(mean[0], mean[1], mean[2]))
	toLamp := ones.scaled(min(1, 1.25*level)).plus(-1, mean)
	covariance := sphere(spread*level).
		plus(1, scatter(lit.times(slope).scaled(shade), toLamp.scaled(sheen))).
		plus(1, doubt.stretched(gain.times(slope)))
	precision, determinant := covariance.inverse()
	return look{
		lit: lit, mean: mean, precision: precision,
		flaws: [2]vector{toLamp.scaled(flawDepth)},
		base:  math.Log(determinant)/2 + 1.5*math.Log(2*math.Pi),
	}
}

// match is how a sample fits a look.
type match struct {
	cost     float64
	residual vector  // what neither the colour nor a flaw explains
	trust    float64 // its weight in a least-squares fit
}

func (l *look) match(rgb vector) match {
	residual := rgb.plus(-1, l.mean)
	pull := l.precision.apply(residual)
	distance := pull.dot(residual)
	m := match{tailCost(distance), residual, 1}
	unexplained := distance
	for _, flaw := range l.flaws {
		if along := pull.dot(flaw); along > 0 && m.cost > flawCost {
			depth := along / (1 + l.precision.apply(flaw).dot(flaw))
			rest := distance - depth*along - depth*depth
			if cost := flawCost + depth*depth/2 + tailCost(rest); cost < m.cost {
				m, unexplained = match{cost, residual.plus(-depth, flaw), 0.3}, rest
			}
		}
	}
	m.cost += l.base
	m.trust *= (tails + 3) / (tails + unexplained)
	return m
}

// tailCost is the cost of a squared Mahalanobis distance.
func tailCost(distance float64) float64 { return (tails + 3) / 2 * math.Log(1+distance/tails) }

// looks holds all six colours under one light.
type looks [colorCount]look

// surprise returns the cost of each colour for a sample that may also be a stray.
func (ls *looks) surprise(rgb vector) (costs Costs) {
	for c := range ls {
		costs[c] = orStray(ls[c].match(rgb).cost)
	}
	return costs
}

func orStray(cost float64) float64 {
	return min(cost, strayCost) - math.Log1p(math.Exp(-math.Abs(cost-strayCost)))
}

func (ls *looks) costs(view []point) []Costs {
	all := make([]Costs, len(view))
	for i, p := range view {
		costs := ls.surprise(p.rgb)
		least := slices.Min(costs[:])
		for c, cost := range costs {
			all[i][c] = p.weight * (cost - least)
		}
	}
	return all
}
