package calibrate

import (
	"math"
	"slices"

	"github.com/cubecoach/cubecoach/internal/assign"
)

// viewDrift is how far the light of one view differs from that of the others.
var viewDrift = drift(0.15, 0.04, 0.02)

// clustering is a fit in progress, by hard expectation-maximisation: it alternates between labelling the stickers
// and moving the centres and lights to suit the labels.
type clustering struct {
	*problem
	colors   colors
	lights   []light
	labels   [][]Color
	misfit   float64
	misnamed [colorCount]float64
	// closed forbids the colours that have no stickers yet.
	closed bool
}

// converge alternates until no label changes.
func (c *clustering) converge() {
	const maxRounds = 10
	for round := range maxRounds {
		c.improve()
		if before := c.labels; slices.EqualFunc(before, c.relabel(), slices.Equal) && round > 1 {
			break
		}
	}
}

// fitToLabels fits the centres and lights closely to the labels as they are.
func (c *clustering) fitToLabels() {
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
	const (
		spreadPrior = 8 // the weight of the usual spread, in stickers
		damping     = 4 // a precision, which holds the channels that are clipped
	)
	var fits [colorCount]normalEquations
	var support [colorCount]float64
	squares, count := spreadPrior*usualSpread*usualSpread, float64(spreadPrior)
	for v, view := range c.views {
		ls, gain := c.colors.under(c.lights[v]), c.lights[v].gain()
		for i, sticker := range view {
			color := c.labels[v][i]
			l := &ls[color]
			m := l.match(sticker.rgb)
			fits[color].add(sticker.weight*m.weight, l.precision, gain.times(l.lit.each(toneSlope)), m.residual)
			support[color] += sticker.weight
			distance := l.precision.apply(m.residual).dot(m.residual)
			squares += sticker.weight * m.weight * distance / 3 * c.colors.spread * c.colors.spread
			count += sticker.weight
		}
	}
	for color, fit := range fits {
		if support[color] > 0 {
			fit.add(damping, isotropic(1), ones, vector{})
			c.colors.centres[color] = bounded(c.colors.centres[color].plus(1, fit.step()))
			count -= min(1, support[color])
		}
	}
	count -= float64(len(c.views)-1) / 2
	c.colors.support = support
	c.colors.spread = min(max(math.Sqrt(squares/max(count, 1)), minSpread), maxSpread)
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
		columns, _ := assign.Cheapest(len(costs), len(costs), func(sticker, column int) float64 {
			return costs[sticker][column%colorCount]
		})
		for v, view := range c.views {
			for _, column := range columns[:len(view)] {
				c.labels[v] = append(c.labels[v], Color(column%colorCount))
			}
			columns = columns[len(view):]
		}
	}
	return c.labels
}

// distances are costs without the ceiling for outliers, so that far centres still attract.
func (ls *appearances) distances(view []observation) []Costs {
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

// minSupport is the weight, in stickers, below which a cluster is no evidence of a colour.
const minSupport = 0.25

// clusters returns the centres that have stickers, as the camera would record them, and their labels.
func (c *clustering) clusters() (clusters []observation, labels []Color) {
	for color := White; color <= Blue; color++ {
		if c.colors.support[color] >= minSupport {
			clusters, labels = append(clusters, observation{c.colors.centres[color].each(toneCurve), 1}), append(labels, color)
		}
	}
	return clusters, labels
}

// conclude names the clusters and scores the fit.
func (c *clustering) conclude() {
	c.improve()
	clusters, labels := c.clusters()
	n := name(clusters, c.conditions)
	c.adopt(n, labels)
	c.closed = false
	c.relabel()
	c.misfit = c.dataCost() + n.cost
}

// concludeAsLabelled scores the fit with its names as they are.
func (c *clustering) concludeAsLabelled() {
	clusters, labels := c.clusters()
	n := conditionFor(clusters, labels, c.conditions)
	c.adopt(n, labels)
	c.misfit = c.dataCost() + n.cost
}

// adopt renames the clusters, and guesses the colours that were not seen.
func (c *clustering) adopt(n naming, labels []Color) {
	named := colors{centres: n.condition.centres, spread: c.colors.spread}
	for i, label := range labels {
		named.centres[n.names[i]], named.support[n.names[i]] = c.colors.centres[label], c.colors.support[label]
		c.misnamed[n.names[i]] = n.condition.misnaming(n.names[i], c.meanOf(label))
	}
	c.colors = named
}

// meanOf is the mean of a cluster's stickers as they were recorded, with no light taken out.
func (c *clustering) meanOf(label Color) (sum vector) {
	total := minWeight
	for v, view := range c.views {
		for i, sticker := range view {
			if c.labels[v][i] == label {
				sum, total = sum.plus(sticker.weight, sticker.rgb), total+sticker.weight
			}
		}
	}
	return sum.scaled(1 / total)
}

// dataCost is the negative log-likelihood of the stickers about their centres, and of the lights.
func (c *clustering) dataCost() (total float64) {
	for v, view := range c.views {
		ls := c.colors.under(c.lights[v])
		total += viewDrift.cost(c.lights[v]) - plainFaceCredit(c.labels[v])
		for i, sticker := range view {
			total += sticker.weight * orOutlier(ls[c.labels[v][i]].match(sticker.rgb).cost)
		}
	}
	// A centre was fitted to its stickers, so its three parameters are charged for, as in the BIC.
	for color, l := range c.colors.under(light{}) {
		if support := c.colors.support[color]; support >= minSupport {
			total += 3*math.Log(max(support, 1))/2 - min(support, 1)*l.base
		}
	}
	return total
}

// plainFaceCredit is the credit, in nats, for a face of one colour, which is far commoner than chance would make it.
func plainFaceCredit(labels []Color) float64 {
	const (
		priorCost   = 2.5 // nats: about one face in twelve
		maxStickers = 6   // so that no large face is forced to one colour
	)
	if len(labels) < 2 || slices.Min(labels) != slices.Max(labels) {
		return 0
	}
	return min(float64(len(labels)-1), maxStickers)*math.Log(float64(colorCount)) - priorCost
}

func (c *clustering) model() Model {
	m := Model{Palette: c.colors.palette(), Misnamed: c.misnamed, Misfit: c.misfit}
	for v, view := range c.views {
		ls := c.colors.under(c.lights[v])
		m.Costs, m.Strays = append(m.Costs, ls.costs(view)), append(m.Strays, ls.strays(view))
	}
	return m
}
