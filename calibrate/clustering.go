package calibrate

import (
	"math"
	"slices"

	"github.com/cubecoach/cubecoach/internal/assign"
)

// viewDrift is how far the light of one view strays from that of the others.
var viewDrift = drift(0.15, 0.04, 0.02)

// clustering is a fit in progress: it alternates between labelling the stickers
// and moving the centres and lights to suit the labels.
type clustering struct {
	*scene
	colors colors
	lights []light
	labels [][]Color
	misfit float64
	// closed forbids the colours that have no stickers yet.
	closed bool
}

// settle alternates until no label changes.
func (c *clustering) settle() {
	const mostRounds = 10
	for round := range mostRounds {
		c.improve()
		if before := c.labels; slices.EqualFunc(before, c.relabel(), slices.Equal) && round > 1 {
			break
		}
	}
}

// polish fits the centres and lights closely to the labels as they are.
func (c *clustering) polish() {
	const rounds = 4
	for range rounds {
		c.improve()
	}
}

func (c *clustering) improve() {
	c.moveCentres()
	if len(c.views) < 2 {
		return
	}
	var mean vector
	for v, view := range c.views {
		c.lights[v] = viewDrift.improve(c.lights[v], c.colors.under(c.lights[v]), view, c.labels[v])
		mean = mean.plus(1/float64(len(c.views)), vector(c.lights[v]))
	}
	// What all lights share belongs in the centres.
	for v := range c.lights {
		c.lights[v] = light(vector(c.lights[v]).plus(-1, mean))
	}
	for i, centre := range c.colors.centres {
		c.colors.centres[i] = bounded(centre.times(light(mean).gain()))
	}
}

// moveCentres takes one Gauss-Newton step for each centre, and measures the spread.
func (c *clustering) moveCentres() {
	// The spread starts with the say of this many stickers.
	const spreadPrior = 8
	var fits [colorCount]leastSquares
	var support [colorCount]float64
	squares, count := spreadPrior*usualSpread*usualSpread, float64(spreadPrior)
	for v, view := range c.views {
		ls, gain := c.colors.under(c.lights[v]), c.lights[v].gain()
		for i, sticker := range view {
			color := c.labels[v][i]
			l := &ls[color]
			m := l.match(sticker.rgb)
			fits[color].add(sticker.weight*m.trust, l.precision, gain.times(l.lit.each(response)), m.residual)
			support[color] += sticker.weight
			distance := l.precision.apply(m.residual).dot(m.residual)
			squares += sticker.weight * m.trust * distance / 3 * c.colors.spread * c.colors.spread
			count += sticker.weight
		}
	}
	for color, fit := range fits {
		if support[color] > 0 {
			fit.add(1, sphere(2), ones, vector{}) // damps the channels that are clipped
			c.colors.centres[color] = bounded(c.colors.centres[color].plus(1, fit.step()))
			count -= min(1, support[color])
		}
	}
	count -= float64(len(c.views)-1) / 2
	c.colors.support = support
	c.colors.spread = min(max(math.Sqrt(squares/max(count, 1)), leastSpread), mostSpread)
}

// relabel gives each sticker its cheapest colour, in equal numbers on a whole cube.
func (c *clustering) relabel() [][]Color {
	c.labels = make([][]Color, len(c.views))
	var costs []Costs
	for v, view := range c.views {
		ls := c.colors.under(c.lights[v])
		for color, support := range c.colors.support {
			if c.closed && !c.whole && support == 0 {
				ls[color].base = math.Inf(1)
			}
		}
		if c.whole {
			costs = append(costs, ls.distances(view)...)
		} else {
			c.labels[v], _ = ls.nearest(view)
		}
	}
	if c.whole {
		seats, _ := assign.Cheapest(len(costs), len(costs), func(sticker, seat int) float64 {
			return costs[sticker][seat%colorCount]
		})
		for v, view := range c.views {
			for _, seat := range seats[:len(view)] {
				c.labels[v] = append(c.labels[v], Color(seat%colorCount))
			}
			seats = seats[len(view):]
		}
	}
	return c.labels
}

// distances are costs without the ceiling for strays, so that far centres still attract.
func (ls *looks) distances(view []point) []Costs {
	costs := make([]Costs, len(view))
	for i, sticker := range view {
		for c := range ls {
			costs[i][c] = sticker.weight * ls[c].match(sticker.rgb).cost
		}
	}
	return costs
}

// sameClusters reports whether two fits group the stickers alike, whatever the names.
func (c *clustering) sameClusters(other *clustering) bool {
	var forth, back [colorCount]Color // each holds a colour plus one
	for v, labels := range c.labels {
		for i, a := range labels {
			b := other.labels[v][i]
			if forth[a] == 0 && back[b] == 0 {
				forth[a], back[b] = b+1, a+1
			}
			if forth[a] != b+1 {
				return false
			}
		}
	}
	return true
}

// leastSupport is the weight below which a cluster is no evidence of a colour.
const leastSupport = 0.25

// clusters returns the centres that have stickers, as the camera would record them, and their labels.
func (c *clustering) clusters() (clusters []point, labels []Color) {
	for color := White; color <= Blue; color++ {
		if c.colors.support[color] >= leastSupport {
			clusters, labels = append(clusters, point{c.colors.centres[color].each(respond), 1}), append(labels, color)
		}
	}
	return clusters, labels
}

// conclude names the clusters and scores the fit.
func (c *clustering) conclude() {
	c.improve()
	clusters, labels := c.clusters()
	n := name(clusters, c.rooms)
	c.adopt(n, labels)
	c.closed = false
	c.relabel()
	c.misfit = c.strain() + n.cost
}

// concludeAsLabelled scores the fit with its names as they are.
func (c *clustering) concludeAsLabelled() {
	clusters, labels := c.clusters()
	n := justify(clusters, labels, c.rooms)
	c.adopt(n, labels)
	c.misfit = c.strain() + n.cost
}

// adopt renames the clusters, and guesses the colours that were not seen.
func (c *clustering) adopt(n naming, labels []Color) {
	named := colors{centres: n.room.centres, spread: c.colors.spread}
	for i, label := range labels {
		named.centres[n.names[i]], named.support[n.names[i]] = c.colors.centres[label], c.colors.support[label]
	}
	c.colors = named
}

// strain is the cost of the stickers about their centres, and of the lights.
func (c *clustering) strain() (total float64) {
	for v, view := range c.views {
		ls := c.colors.under(c.lights[v])
		total += viewDrift.cost(c.lights[v]) - plainness(c.labels[v])
		for i, sticker := range view {
			total += sticker.weight * orStray(ls[c.labels[v][i]].match(sticker.rgb).cost)
		}
	}
	// A centre was fitted to its stickers, which flatters them by about one sticker's worth.
	for color, l := range c.colors.under(light{}) {
		if support := c.colors.support[color]; support >= leastSupport {
			total += 1.5*math.Log(max(support, 1)) - min(support, 1)*l.base
		}
	}
	return total
}

// plainness is the credit for a face of one colour, which is far commoner than chance would make it.
func plainness(labels []Color) float64 {
	const rarity = 2.5
	if len(labels) < 2 || slices.Min(labels) != slices.Max(labels) {
		return 0
	}
	return min(float64(len(labels)-1), 6)*math.Log(float64(colorCount)) - rarity
}

func (c *clustering) model() Model {
	m := Model{Palette: c.colors.palette(), Misfit: c.misfit}
	for v, view := range c.views {
		m.Costs = append(m.Costs, c.colors.under(c.lights[v]).costs(view))
	}
	return m
}
