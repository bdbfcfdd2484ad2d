package calibrate

import (
	"math"
	"math/bits"
	"sync"
)

// typical holds the colours of an average cube under neutral light, as sRGB.
var typical = [colorCount]vector{
	White:  {0.80, 0.80, 0.80},
	Red:    {0.70, 0.12, 0.14},
	Green:  {0.14, 0.60, 0.30},
	Yellow: {0.80, 0.77, 0.17},
	Orange: {0.90, 0.40, 0.14},
	Blue:   {0.08, 0.30, 0.64},
}

// variety is how the colours differ from cube to cube under the same light.
var variety = [colorCount]matrix{
	White:  differing(White, 0.05, vector{0.02, 0, -0.02}),
	Red:    differing(Red, 0.14, vector{0, 0.01, 0.06}),
	Green:  differing(Green, 0.16, vector{0.08, 0, -0.09}, vector{0.05, 0, 0.05}),
	Yellow: differing(Yellow, 0.06, vector{0.04, -0.04, 0}, vector{0, 0, 0.11}),
	Orange: differing(Orange, 0.07, vector{0, 0.07, 0}, vector{0, 0, 0.06}),
	Blue:   differing(Blue, 0.17, vector{0, 0.06, 0}),
}

func differing(c Color, brightness float64, hues ...vector) matrix {
	return sphere(0.03).plus(1, scatter(append(hues, typical[c].scaled(brightness))...))
}

// Some cubes have black stickers in place of white ones.
var black = vector{0.12, 0.12, 0.12}

const blackCost = 5

// anyRoom is the light to expect of a picture about which nothing is known.
var anyRoom = drift(0.35, 0.12, 0.06)

// room is one way in which a lamp and a camera may show a typical cube.
type room struct {
	cost    float64
	centres [colorCount]vector
	looks   looks
	black   look
}

// rooms shows a typical cube under many lamps, through cameras that boost its
// colours (negative haze) or wash them out.
var rooms = sync.OnceValue(func() []room {
	return (&colors{centres: typical}).rooms(1, -0.17, 0, 0.17, 0.34)
})

// rooms shows a known cube, whose colours vary far less, under many lamps.
func (p *Palette) rooms() []room {
	c := p.colors()
	return c.rooms(0.25, 0)
}

func (c *colors) rooms(varied float64, hazes ...float64) (all []room) {
	for _, exposure := range []float64{-1.2, -1, -0.8, -0.6, -0.45, -0.3, -0.15, 0, 0.15, 0.3, 0.45} {
		for _, warmth := range []float64{-0.3, -0.2, -0.1, 0, 0.1, 0.2, 0.32} {
			for _, tint := range []float64{-0.14, -0.06, 0, 0.06, 0.16} {
				l := light(ones.scaled(exposure).plus(warmth, warmer).plus(tint, greener))
				for _, haze := range hazes {
					all = append(all, c.room(l, varied, haze))
				}
			}
		}
	}
	return all
}

func (c *colors) room(l light, varied, haze float64) room {
	const usualHaze = 0.17
	r := room{cost: anyRoom.cost(l) + haze*haze/(2*usualHaze*usualHaze)}
	gain := l.gain()
	for color, centre := range c.centres {
		centre = bounded(centre.scaled(1-haze).plus(haze, c.centres[White]))
		r.centres[color] = centre.times(gain)
		r.looks[color] = newLook(centre, gain, usualSpread, matrix{}.plus(varied, variety[color]))
	}
	r.black = newLook(black, gain, usualSpread, scatter(ones.scaled(0.08)))
	return r
}

// centreCost is the cost of giving a colour's name to a cluster.
func (r *room) centreCost(c Color, rgb vector) float64 {
	cost := r.looks[c].centreCost(rgb)
	if c == White {
		return min(cost, blackCost+r.black.centreCost(rgb))
	}
	return cost
}

// centreCost is the cost of a cluster's centre under a look: glare and strays play no part.
func (l *look) centreCost(rgb vector) float64 {
	away := rgb.plus(-1, l.mean)
	return l.base + tailCost(l.precision.apply(away).dot(away))
}

// naming gives each cluster a colour of its own.
type naming struct {
	names []Color
	room  *room
	cost  float64
}

// name finds the room, and the names, that make up to six clusters most likely.
func name(centres []vector, among []room) naming {
	best := naming{cost: math.Inf(1)}
	costs := make([]Costs, len(centres))
	for i := range among {
		r := &among[i]
		if !r.price(centres, costs, best.cost) {
			continue
		}
		if names, cost := distinctNames(costs); r.cost+cost < best.cost {
			best = naming{names, r, r.cost + cost}
		}
	}
	return best
}

// price fills in costs, and gives up once they cannot total less than limit.
func (r *room) price(centres []vector, costs []Costs, limit float64) bool {
	const cheapest = -7 // no centre costs less
	bound := r.cost + cheapest*float64(len(centres))
	for i, centre := range centres {
		seen := centre.each(respond)
		for c := White; c <= Blue; c++ {
			costs[i][c] = r.centreCost(c, seen)
		}
		if bound += costs[i][costs[i].Best()] - cheapest; bound >= limit {
			return false
		}
	}
	return true
}

// distinctNames solves the small assignment over the subsets of colours.
func distinctNames(costs []Costs) (names []Color, total float64) {
	var least [1 << colorCount]float64
	var last [1 << colorCount]Color
	best := 0
	for used := 1; used < len(least); used++ {
		cluster := bits.OnesCount(uint(used)) - 1
		if cluster >= len(costs) {
			continue
		}
		least[used] = math.Inf(1)
		for c := White; c <= Blue; c++ {
			if cost := least[used&^(1<<c)] + costs[cluster][c]; used&(1<<c) != 0 && cost < least[used] {
				least[used], last[used] = cost, c
			}
		}
		if cluster == len(costs)-1 && (best == 0 || least[used] < least[best]) {
			best = used
		}
	}
	names, total = make([]Color, len(costs)), least[best]
	for cluster := len(costs) - 1; cluster >= 0; cluster-- {
		names[cluster] = last[best]
		best &^= 1 << last[best]
	}
	return names, total
}
