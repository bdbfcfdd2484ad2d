package calibrate

import (
	"math"
	"sync"
)

// setting is one way in which a lamp and a camera may show a cube.
type setting struct {
	shades *shades
	// rarity is the cost of the shades, and varied how far to expect a cube to differ from them.
	rarity, varied float64
	light          light
	// haze mixes white into the colours. It is negative for a camera that boosts them.
	haze float64
}

// room is a setting with its looks worked out.
type room struct {
	setting
	cost    float64
	centres [colorCount]vector
	looks   looks
	black   look
}

// room works out the looks, made more tolerant by blur.
func (s setting) room(blur float64) room {
	const usualHaze = 0.15
	r := room{setting: s, cost: s.rarity + anyRoom.cost(s.light) + s.haze*s.haze/(2*usualHaze*usualHaze)}
	gain := s.light.gain()
	for color, centre := range s.shades {
		centre = bounded(centre.scaled(1-s.haze).plus(s.haze, s.shades[White]))
		r.centres[color] = centre.times(gain)
		r.looks[color] = newLook(centre, gain, leastSpread, sphere(blur).plus(s.varied, variety[color]))
	}
	r.black = newLook(black, gain, leastSpread, blackVariety)
	return r
}

// rooms samples the settings coarsely; refined closes in from the nearest.
var rooms = sync.OnceValue(func() (all []room) {
	for i := range makes {
		for _, haze := range []float64{0, 0.25} {
			all = append(all, setting{shades: &makes[i], rarity: makeCosts[i], varied: 1, haze: haze}.underEachLamp()...)
		}
	}
	return all
})

// rooms samples the settings of a known cube, whose colours vary far less.
func (p *Palette) rooms() []room {
	known := shades(p.colors().centres)
	return setting{shades: &known, varied: 0.4}.underEachLamp()
}

func (s setting) underEachLamp() (all []room) {
	const blur = 0.04
	casts := []vector{{}, warmer.scaled(0.18), warmer.scaled(-0.18), greener.scaled(-0.13), greener.scaled(0.15).plus(-0.3, warmer)}
	for _, exposure := range []float64{-1, -0.68, -0.4, -0.16, 0.08, 0.36} {
		for _, cast := range casts {
			s.light = light(cast.plus(exposure, ones))
			all = append(all, s.room(blur))
		}
	}
	return all
}

// refined returns the setting near r that best explains named clusters, and their cost in it.
func (r *room) refined(clusters []point, names []Color) (best room, cost float64) {
	best = r.room(0)
	cost = best.price(clusters, names)
	try := func(s setting) {
		if next := s.room(0); next.price(clusters, names) < cost {
			best, cost = next, next.price(clusters, names)
		}
	}
	for _, step := range []float64{0.12, 0.08, 0.04} {
		s := best.setting
		s.light = anyRoom.improve(s.light, &best.looks, clusters, names)
		try(s)
		s = best.setting
		for _, s.haze = range []float64{s.haze - step, s.haze + step} {
			try(s)
		}
	}
	return best, cost
}

func (r *room) price(clusters []point, names []Color) float64 {
	cost := r.cost + misorder(clusters, names)
	for i, cluster := range clusters {
		cost += r.centreCost(names[i], cluster.rgb)
	}
	return cost
}

// centreCost is the cost of giving a colour's name to a cluster. Glare and strays play no part.
func (r *room) centreCost(c Color, rgb vector) float64 {
	const darkest = 0.35
	cost := r.looks[c].centreCost(rgb)
	if c == White && rgb.mean() < darkest {
		return min(cost, blackCost+r.black.centreCost(rgb))
	}
	return cost
}

func (l *look) centreCost(rgb vector) float64 {
	const tails = 9 // lighter than a sticker's, since a centre is an average
	away := rgb.plus(-1, l.mean)
	return l.base + (tails+3)/2*math.Log(1+l.precision.apply(away).dot(away)/tails)
}
