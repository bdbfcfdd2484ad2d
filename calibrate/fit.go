package calibrate

import (
	"cmp"
	"math"
	"slices"
)

// Options says what is known before a fit. The zero Options knows nothing.
type Options struct {
	// Whole promises that the views show each sticker of one cube exactly once,
	// so that every colour has a sixth of them.
	Whole bool
	// Palette, if set, names the colours in place of those of a typical cube.
	Palette *Palette
}

// Model explains some views by a palette and a light for each.
type Model struct {
	Palette Palette
	// Costs holds those of every sticker of every view.
	Costs [][]Costs
	// Strays holds, for every sticker, the probability that it is of none of
	// the six colours, times its weight. Costs cannot show that.
	Strays [][]float64
	// Misnamed says for each Color how much better, in nats, another name would
	// suit its centre. It is large when two clusters look like one colour.
	Misnamed [colorCount]float64
	// Misfit is the negative log-likelihood of the views and of the model, in
	// nats. It compares models of the same views.
	Misfit float64
}

// Fit clusters the stickers of some views into at most six colours, each view
// under its own exposure and white balance, and names the clusters. It returns
// at least one model: the best, then rivals that label some sticker otherwise.
func Fit(views [][]Sample, opts Options) []Model {
	s := newProblem(views, opts)
	var fits []*clustering
	for _, c := range s.starts() {
		c.converge()
		if !slices.ContainsFunc(fits, c.sameClusters) {
			c.conclude()
			fits = append(fits, c)
		}
	}
	slices.SortStableFunc(fits, func(a, b *clustering) int { return cmp.Compare(a.misfit, b.misfit) })
	models := make([]Model, len(fits))
	for i, c := range fits {
		models[i] = c.model()
	}
	return models
}

// Refit returns the model for views whose stickers are known to be labels,
// which must have the same shape as views.
func Refit(views [][]Sample, labels [][]Color, opts Options) Model {
	c := newProblem(views, opts).labelled(labels)
	c.fitToLabels()
	c.concludeAsLabelled()
	return c.model()
}

// unclear is the weight below which a sample needs help from a prior.
const unclear = 0.5

// Name spells the stickers of the faces in one picture in [Letters], with no
// calibration. The faces help one another, since they share a cube and a lamp.
func Name(views ...[]Sample) []string {
	// A logo makes the middle of a 3x3 hard to read, and is nearly always on white.
	// Any hidden sticker of an otherwise plain face is most likely the same.
	const logoOdds, plainOdds = 3, 4 // nats for a sample of full weight
	const minPlainWeight = 0.1       // so that even a hidden sticker follows its face
	names := make([]string, len(views))
	model := slices.MinFunc(Fit(brightened(views), Options{}), func(a, b Model) int {
		return cmp.Compare(a.Misfit+a.unevenness(views), b.Misfit+b.unevenness(views))
	})
	for v, costs := range model.Costs {
		letters := make([]byte, len(costs))
		plain, isPlain := soleColor(views[v], costs)
		for i, cost := range costs {
			if isPlain && views[v][i].Weight < unclear {
				cost[plain] -= plainOdds * max(views[v][i].Weight, minPlainWeight)
			}
			if weight := views[v][i].Weight; len(costs) == 9 && i == 4 && weight < unclear {
				cost[White] -= logoOdds * max(weight, minWeight)
			}
			if !isPlain && isShadedWhite(views[v][i]) {
				cost[White] -= plainOdds * minPlainWeight
			}
			letters[i] = Letters[cost.Best()]
		}
		names[v] = string(letters)
	}
	return names
}

// unevenness is the cost of giving one name to clear stickers of one face that differ plainly. A fit
// allows each of them glare, but a lone picture has no other view to show that it was glare.
func (m *Model) unevenness(views [][]Sample) (cost float64) {
	const plainChroma, clearWeight, pairCost = 22, 0.9, 1.5 // Lab units; a weight; nats
	for v, view := range views {
		var worst [colorCount]float64
		for i, a := range view {
			name := m.Costs[v][i].Best()
			for k, b := range view[:i] {
				if m.Costs[v][k].Best() == name && min(a.Weight, b.Weight) > clearWeight && math.Hypot(a.A-b.A, a.B-b.B) > plainChroma {
					worst[name] = pairCost
				}
			}
		}
		for _, each := range worst {
			cost += each
		}
	}
	return cost
}

// isShadedWhite reports whether a sample is grey and has no edges, as a white sticker on a white body is.
// It may lie so deep in shade that it fits no colour.
func isShadedWhite(s Sample) bool {
	const maxWeight, maxChroma = 0.15, 8 // the chroma in Lab units
	return s.Weight < maxWeight && math.Hypot(s.A, s.B) < maxChroma
}

// brightened raises the exposure of a picture's faces if they are dimmer than any condition allows for.
func brightened(views [][]Sample) [][]Sample {
	const (
		dimmest = 0.55 // the strongest channel of any sticker
		gamma   = 0.7  // undoes the toe of a camera's tone curve, which crushes the darker colours
	)
	strongest := blackLevel
	for _, sample := range slices.Concat(views...) {
		rgb := sample.channels()
		strongest = max(strongest, slices.Max(rgb[:]))
	}
	if strongest >= dimmest {
		return views
	}
	raised := make([][]Sample, len(views))
	for v, view := range views {
		for _, sample := range view {
			raised[v] = append(raised[v], Sample{labOf(sample.channels().each(func(x float64) float64 { return dimmest * math.Pow(x/strongest, gamma) })), sample.Weight})
		}
	}
	return raised
}

// soleColor returns the colour of a view's clear stickers, if most are clear and those agree.
func soleColor(view []Sample, costs []Costs) (Color, bool) {
	var colors []Color
	for i, sample := range view {
		if sample.Weight >= unclear {
			colors = append(colors, costs[i].Best())
		}
	}
	if 2*len(colors) <= len(view) {
		return 0, false
	}
	return colors[0], slices.Min(colors) == slices.Max(colors)
}

// problem is the input of a fit.
type problem struct {
	views      [][]observation
	whole      bool
	conditions []condition
}

// minWeight is given even to a hidden sticker: it gets a label, and its colour is all there is to go by.
const minWeight = 0.01

func newProblem(views [][]Sample, opts Options) *problem {
	s := &problem{conditions: conditions()}
	if opts.Palette != nil {
		s.conditions = opts.Palette.conditions()
	}
	stickers := 0
	for _, view := range views {
		observations := observationsOf(view)
		for i := range observations {
			observations[i].weight = max(observations[i].weight, minWeight)
		}
		s.views = append(s.views, observations)
		stickers += len(view)
	}
	s.whole = opts.Whole && stickers%colorCount == 0
	return s
}
