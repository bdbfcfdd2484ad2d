package calibrate

import "slices"

// swatches are the six colours of one family of cubes under neutral light, as sRGB.
type swatches [colorCount]vector

// families are the groups into which cubes fall. One's red is another's orange,
// so a sticker can be named only beside the others.
var families = []swatches{
	{ // modern stickers and plastics
		White: {0.80, 0.81, 0.83}, Red: {0.75, 0.15, 0.17}, Green: {0.22, 0.63, 0.27},
		Yellow: {0.83, 0.80, 0.21}, Orange: {0.89, 0.45, 0.15}, Blue: {0.09, 0.31, 0.66},
	},
	{ // classic vinyl, with a blue-green and a deep blue
		White: {0.80, 0.81, 0.84}, Red: {0.64, 0.10, 0.11}, Green: {0.04, 0.47, 0.37},
		Yellow: {0.74, 0.68, 0.09}, Orange: {0.79, 0.35, 0.08}, Blue: {0.05, 0.19, 0.56},
	},
	{ // fluorescent, with a scarlet red and a lime yellow
		White: {0.79, 0.80, 0.84}, Red: {0.93, 0.19, 0.09}, Green: {0.13, 0.78, 0.17},
		Yellow: {0.80, 0.88, 0.07}, Orange: {0.97, 0.52, 0.04}, Blue: {0.02, 0.37, 0.85},
	},
	{ // tiles, with a crimson red, a reddish orange and a grass green
		White: {0.78, 0.80, 0.82}, Red: {0.68, 0.08, 0.16}, Green: {0.04, 0.56, 0.13},
		Yellow: {0.77, 0.72, 0.12}, Orange: {0.78, 0.24, 0.08}, Blue: {0.02, 0.25, 0.58},
	},
	{ // a dark red beside a neon orange
		White: {0.77, 0.80, 0.84}, Red: {0.47, 0.03, 0.04}, Green: {0.09, 0.57, 0.27},
		Yellow: {0.79, 0.81, 0.21}, Orange: {0.88, 0.18, 0.05}, Blue: {0.05, 0.27, 0.62},
	},
	{ // plastics with an amber yellow and a reddish orange
		White: {0.76, 0.76, 0.76}, Red: {0.62, 0.09, 0.10}, Green: {0.17, 0.60, 0.24},
		Yellow: {0.92, 0.66, 0.13}, Orange: {0.93, 0.35, 0.15}, Blue: {0.04, 0.20, 0.54},
	},
	{ // cheap stickers, with a vermilion red and an amber orange
		White: {0.80, 0.80, 0.80}, Red: {0.80, 0.27, 0.14}, Green: {0.14, 0.38, 0.24},
		Yellow: {0.78, 0.73, 0.12}, Orange: {0.80, 0.50, 0.06}, Blue: {0.08, 0.38, 0.64},
	},
	{ // speedcubers' bright stickers, with a sky blue
		White: {0.86, 0.85, 0.82}, Red: {0.93, 0.25, 0.04}, Green: {0.25, 0.82, 0.15},
		Yellow: {0.83, 0.90, 0.28}, Orange: {0.96, 0.66, 0.05}, Blue: {0.50, 0.77, 0.86},
	},
}

// familyCosts holds the prior cost of each family, in nats.
var familyCosts = []float64{0, 0.2, 0.7, 1, 1.5, 1.5, 1.5, 2}

// withinFamily is the covariance of each colour among cubes of one family, under the
// same light: from a deviation in brightness, as a share, and some in hue, as sRGB.
var withinFamily = [colorCount]matrix{
	White:  colorCovariance(White, 0.05, vector{0.015, 0, -0.02}),
	Red:    colorCovariance(Red, 0.08, vector{0, 0.005, 0.05}),
	Green:  colorCovariance(Green, 0.14, vector{0.06, 0, -0.07}, vector{0.04, 0, 0.04}),
	Yellow: colorCovariance(Yellow, 0.05, vector{0.03, -0.03, 0}, vector{0, 0, 0.1}),
	Orange: colorCovariance(Orange, 0.05, vector{0, 0.055, 0}, vector{0, 0.01, 0.05}),
	Blue:   colorCovariance(Blue, 0.17, vector{0, 0.07, 0}),
}

// average and acrossFamilies describe a cube whose family is unknown.
var average, acrossFamilies = func() (mean swatches, spread [colorCount]matrix) {
	const common = 5 // the rest lie too far out to stand for an unknown cube
	share := 1.0 / common
	for c := range mean {
		for _, m := range families[:common] {
			mean[c] = mean[c].plus(share, m[c])
		}
		spread[c] = withinFamily[c]
		for _, m := range families[:common] {
			spread[c] = spread[c].plus(share, scatter(m[c].plus(-1, mean[c])))
		}
	}
	return mean, spread
}()

// orderCost is the cost of names that run against what holds under any light:
// orange is yellower than red, white bluer than yellow, and blue bluer than green.
func orderCost(clusters []observation, names []Color) (cost float64) {
	const (
		maxCost = 8    // nats for each rule
		plain   = 0.04 // the breach that costs that much, as a share of the brightest channel
	)
	for _, rule := range []struct {
		more, less Color
		axis       vector
	}{
		{Orange, Red, vector{0, 1, -0.4}},
		{White, Yellow, vector{0, 0, 1}},
		{Blue, Green, vector{0, -1, 1}},
	} {
		more, less := slices.Index(names, rule.more), slices.Index(names, rule.less)
		if more >= 0 && less >= 0 {
			share := func(i int) float64 {
				return clusters[i].rgb.dot(rule.axis) / (2*blackLevel + slices.Max(clusters[i].rgb[:]))
			}
			cost += maxCost * min(max((share(less)-share(more))/plain, 0), 1)
		}
	}
	return cost
}

func colorCovariance(c Color, brightness float64, hues ...vector) matrix {
	return isotropic(minSpread).plus(1, scatter(append(hues, families[0][c].scaled(brightness))...))
}

// Some cubes have black stickers in place of white ones.
var (
	black           = vector{0.12, 0.12, 0.12}
	blackCovariance = isotropic(0.01).plus(1, scatter(ones.scaled(0.08)))
)

// blackCost is the prior cost of such a cube, in nats.
const blackCost = 5

// anyLight is the light to expect of a picture about which nothing is known.
var anyLight = drift(0.3, 0.1, 0.05)
