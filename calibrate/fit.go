package calibrate

import (
	"cmp"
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
	// Costs prices every sticker of every view.
	Costs [][]Costs
	// Misfit is the negative log-likelihood of the views and of the model, in
	// nats. It compares models of the same views.
	Misfit float64
}

// Fit clusters the stickers of some views into at most six colours, each view
// under its own exposure and white balance, and names the clusters. It returns
// at least one model: the best, then rivals that label some sticker otherwise.
func Fit(views [][]Sample, opts Options) []Model {
	s := newScene(views, opts)
	var fits []*clustering
	for _, c := range s.starts() {
		c.settle()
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
	c := newScene(views, opts).labelled(labels)
	c.polish()
	c.concludeAsLabelled()
	return c.model()
}

// Name spells the stickers of the faces in one picture in [Letters], with no
// calibration. The faces help one another, since they share a cube and a lamp.
func Name(views ...[]Sample) []string {
	// A logo makes the middle of a 3x3 hard to read, and is nearly always on white.
	// Any hidden sticker of an otherwise plain face is most likely the same.
	const unclear, logoOdds, plainOdds = 0.5, 3, 4
	names := make([]string, len(views))
	for v, costs := range Fit(views, Options{})[0].Costs {
		letters := make([]byte, len(costs))
		plain, isPlain := soleColor(views[v], costs, unclear)
		for i, cost := range costs {
			if isPlain && views[v][i].Weight < unclear {
				cost[plain] -= plainOdds * max(views[v][i].Weight, 0.1)
			}
			if weight := views[v][i].Weight; len(costs) == 9 && i == 4 && weight < unclear {
				cost[White] -= logoOdds * max(weight, leastWeight)
			}
			letters[i] = Letters[cost.Best()]
		}
		names[v] = string(letters)
	}
	return names
}

// soleColor returns the colour of a view's clear stickers, if most are clear and those agree.
func soleColor(view []Sample, costs []Costs, unclear float64) (Color, bool) {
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

// scene is the input of a fit.
type scene struct {
	views [][]point
	whole bool
	rooms []room
}

// Even a hidden sticker gets a label, and its look is all there is to go by.
const leastWeight = 0.01

func newScene(views [][]Sample, opts Options) *scene {
	s := &scene{rooms: rooms()}
	if opts.Palette != nil {
		s.rooms = opts.Palette.rooms()
	}
	stickers := 0
	for _, view := range views {
		points := pointsOf(view)
		for i := range points {
			points[i].weight = max(points[i].weight, leastWeight)
		}
		s.views = append(s.views, points)
		stickers += len(view)
	}
	s.whole = opts.Whole && stickers%colorCount == 0
	return s
}
