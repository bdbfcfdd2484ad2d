package scan

import (
	"cmp"
	"math"
	"slices"

	"github.com/cubecoach/cubecoach/calibrate"
	"github.com/cubecoach/cubecoach/internal/scan/assemble"
)

// evidence is all that has been seen of one cube.
type evidence struct {
	Options
	captures []capture
	// width is the number of layouts that a search keeps.
	width int
}

// The surprise, in nats, of a cube that is not an unmirrored Western one.
const (
	mirroredPrior = 4.5
	japanesePrior = 4.5
	customPrior   = 10
)

func (e *evidence) samples() (views [][]calibrate.Sample) {
	for _, c := range e.captures {
		for _, v := range c.views {
			views = append(views, v.samples)
		}
	}
	return views
}

// models returns the few best ways to cluster the colours. If whole is set and
// there are just six views, each colour gets a sixth of the stickers.
func (e *evidence) models(whole bool) []calibrate.Model {
	const most, reach = 3, 25
	views := e.samples()
	models := calibrate.Fit(views, calibrate.Options{Whole: whole && len(views) == 6, Palette: e.Palette})
	limit := models[0].Misfit + reach
	return slices.DeleteFunc(models[:min(len(models), most)], func(m calibrate.Model) bool { return m.Misfit > limit })
}

func (e *evidence) refit(labels [][]calibrate.Color) calibrate.Model {
	return calibrate.Refit(e.samples(), labels, calibrate.Options{Palette: e.Palette})
}

func (e *evidence) shots(model calibrate.Model) (shots []assemble.Shot) {
	costs := model.Costs
	for _, c := range e.captures {
		shots, costs = append(shots, c.shot(costs)), costs[len(c.views):]
	}
	return shots
}

// searches lists the colour schemes and mirrorings to try, the likeliest first.
func (e *evidence) searches() (all []assemble.Search) {
	for _, scheme := range assemble.Schemes() {
		prior := float64(customPrior)
		if scheme == assemble.Western {
			prior = 0
		} else if scheme.Same(assemble.Japanese) {
			prior = japanesePrior
		}
		switch {
		case e.Mirrored == MirrorYes:
			all = append(all, assemble.Search{Scheme: scheme.Mirrored(), Mirrored: true, Prior: prior})
		case e.Mirrored != MirrorNo && prior < customPrior:
			all = append(all, assemble.Search{Scheme: scheme.Mirrored(), Mirrored: true, Prior: prior + mirroredPrior})
			fallthrough
		default:
			all = append(all, assemble.Search{Scheme: scheme, Prior: prior})
		}
	}
	slices.SortStableFunc(all, func(a, b assemble.Search) int { return cmp.Compare(a.Prior, b.Prior) })
	return all
}

// arrange runs one search, over layouts that cost at most limit.
func (e *evidence) arrange(shots []assemble.Shot, search assemble.Search, whole bool, limit float64) []*assemble.Layout {
	search.Size, search.Whole, search.Limit, search.Width = e.Size, whole, limit, e.width
	if search.Prior >= customPrior {
		search.Width /= 3
	}
	return assemble.Arrange(shots, search)
}

// layouts returns the likeliest ways to place the captures, with any number of
// faces seen, if the first costs less than limit. All within margin of it are there.
func (e *evidence) layouts(model calibrate.Model, limit, margin float64) (all []*assemble.Layout) {
	shots, least := e.shots(model), limit
	for _, search := range e.searches() {
		reach := margin
		if search.Prior >= customPrior {
			reach = 0 // only where it is the best, since there are so many
		}
		if found := e.arrange(shots, search, false, least+reach); len(found) > 0 {
			all, least = append(all, found...), min(least, found[0].Bound)
		}
	}
	slices.SortStableFunc(all, func(a, b *assemble.Layout) int { return cmp.Compare(a.Bound, b.Bound) })
	return all
}

// cubes returns the cubes with all six faces seen that come within margin of the best.
func (e *evidence) cubes(model calibrate.Model, searches []assemble.Search, margin float64) (all []assemble.Cube) {
	// Making real pieces into a whole cube costs no more than this in any scan worth believing.
	const mostRepair = 30
	shots, least := e.shots(model), math.Inf(1)
	for _, search := range searches {
		limit := least + margin
		if search.Prior >= customPrior {
			limit = least + sureMargin
		}
		layouts := e.arrange(shots, search, true, limit)
		if len(layouts) == 0 {
			continue
		}
		least = min(least, layouts[0].Bound+mostRepair)
		if found := assemble.Cubes(layouts, min(limit, least+margin), margin); len(found) > 0 {
			all, least = append(all, found...), min(least, found[0].Cost)
		}
	}
	if len(all) == 0 {
		return nil
	}
	byCost := func(a, b assemble.Cube) int { return cmp.Compare(a.Cost, b.Cost) }
	all = append(all, slices.MinFunc(all, byCost).Neighbours(margin)...)
	slices.SortStableFunc(all, byCost)
	return slices.DeleteFunc(all, func(c assemble.Cube) bool { return c.Cost > least+margin })
}

// eachSample visits every sample in the order of samples. Its sticker is its
// place on the cube under a layout, or -1 if the layout does not believe it.
func (e *evidence) eachSample(l *assemble.Layout, visit func(s sampleAt)) {
	s := sampleAt{}
	for i, placing := range l.Placings {
		s.capture = &e.captures[i]
		for k, v := range s.capture.views {
			for s.index = range v.samples {
				s.position, s.sticker = v.position(s.index), -1
				if k < placing.Views {
					s.sticker = int(placing.Pose.Sources(e.Size)[s.position])
				}
				visit(s)
			}
			s.view++
		}
	}
}

// sampleAt locates a sample: among all views, in the holder's frame, and on the cube.
type sampleAt struct {
	capture           *capture
	view, index       int
	position, sticker int
}

// plainLabels gives each sample its cheapest colour.
func plainLabels(model calibrate.Model) [][]calibrate.Color {
	labels := make([][]calibrate.Color, len(model.Costs))
	for v, view := range model.Costs {
		for _, costs := range view {
			labels[v] = append(labels[v], costs.Best())
		}
	}
	return labels
}
