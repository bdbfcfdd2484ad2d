package assemble

import (
	"cmp"
	"math"
	"slices"

	"github.com/cubecoach/cubecoach/calibrate"
	"github.com/cubecoach/cubecoach/internal/assemble/arrange"
	"github.com/cubecoach/cubecoach/internal/model/colored"
)

// evidence is all that has been seen of one cube.
type evidence struct {
	Options
	captures []capture
	// width is the number of layouts that a search keeps.
	width int
	// limit is the most that a cube worth considering costs.
	limit float64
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

// models returns the few best ways to cluster the colours. If whole is set,
// each colour gets a sixth of the stickers.
func (e *evidence) models(whole bool) []calibrate.Model {
	const most, reach = 3, 25
	views := e.samples()
	models := calibrate.Fit(views, calibrate.Options{Whole: whole, Palette: e.Palette})
	limit := models[0].Misfit + reach
	return slices.DeleteFunc(models[:min(len(models), most)], func(m calibrate.Model) bool { return m.Misfit > limit })
}

func (e *evidence) refit(labels [][]calibrate.Color) calibrate.Model {
	return calibrate.Refit(e.samples(), labels, calibrate.Options{Palette: e.Palette})
}

func (e *evidence) shots(model calibrate.Model) (shots []arrange.Shot) {
	costs := model.Costs
	for _, c := range e.captures {
		shots, costs = append(shots, c.shot(costs)), costs[len(c.views):]
	}
	return shots
}

// searches lists the colour schemes and mirrorings to try, the likeliest first.
func (e *evidence) searches() (all []arrange.Search) {
	for _, scheme := range colored.Schemes() {
		prior := float64(customPrior)
		if scheme == colored.Western {
			prior = 0
		} else if scheme.Same(colored.Japanese) {
			prior = japanesePrior
		}
		switch {
		case e.Mirrored == MirrorYes:
			all = append(all, arrange.Search{Scheme: scheme.Mirrored(), Mirrored: true, Prior: prior})
		case e.Mirrored != MirrorNo && prior < customPrior:
			all = append(all, arrange.Search{Scheme: scheme.Mirrored(), Mirrored: true, Prior: prior + mirroredPrior})
			fallthrough
		default:
			all = append(all, arrange.Search{Scheme: scheme, Prior: prior})
		}
	}
	slices.SortStableFunc(all, func(a, b arrange.Search) int { return cmp.Compare(a.Prior, b.Prior) })
	return all
}

// arrange runs one search.
func (e *evidence) arrange(shots []arrange.Shot, search arrange.Search) []*arrange.Layout {
	search.Size, search.Width = e.Size, e.width
	if search.Prior >= customPrior {
		search.Width /= 4
	}
	return arrange.Arrange(shots, search)
}

// likeliest returns the best way to place the captures, with any number of
// faces seen, or nil if none costs less than limit.
func (e *evidence) likeliest(model calibrate.Model, limit float64) (best *arrange.Layout) {
	shots := e.shots(model)
	for _, search := range e.searches() {
		if search.Limit = limit; best != nil {
			search.Faces = best.Faces()
		}
		if search.Prior+arrange.NewFace*float64(search.Faces) >= limit {
			continue
		}
		if found := e.arrange(shots, search); len(found) > 0 {
			best, limit = found[0], found[0].Bound
		}
	}
	return best
}

// cubes returns the cubes with all six faces seen that come within rivalMargin of the best.
func (e *evidence) cubes(model calibrate.Model, searches []arrange.Search) (all []arrange.Cube) {
	shots, least := e.shots(model), e.limit
	for _, search := range searches {
		search.Faces, search.Limit = 6, least+rivalMargin
		if search.Prior >= customPrior {
			search.Limit = least + sureMargin
		}
		if found := e.cubesOf(shots, search); len(found) > 0 {
			all, least = append(all, found...), min(least, found[0].Cost)
		}
	}
	if len(all) == 0 {
		return nil
	}
	byCost := func(a, b arrange.Cube) int { return cmp.Compare(a.Cost, b.Cost) }
	all = append(all, slices.MinFunc(all, byCost).Neighbours(rivalMargin)...)
	slices.SortStableFunc(all, byCost)
	return slices.DeleteFunc(all, func(c arrange.Cube) bool { return c.Cost > least+rivalMargin })
}

// cubesOf runs one search. The best layout nearly always makes a cube at about
// its bound; if it does not, the search must look further.
func (e *evidence) cubesOf(shots []arrange.Shot, search arrange.Search) (cubes []arrange.Cube) {
	const slight = 2
	for _, search.Margin = range []float64{rivalMargin + slight, math.Inf(1)} {
		layouts := e.arrange(shots, search)
		cubes = arrange.Cubes(layouts, search.Limit, rivalMargin)
		if len(layouts) == 0 || layouts[0].Limit == search.Limit || len(cubes) > 0 && cubes[0].Cost <= layouts[0].Bound+slight {
			break
		}
		if len(cubes) > 0 {
			search.Limit = min(search.Limit, cubes[0].Cost+rivalMargin)
		}
	}
	return cubes
}

// eachSample visits every sample in the order of samples. Its sticker is its
// place on the cube under a layout, or -1 if the layout does not believe it.
func (e *evidence) eachSample(l *arrange.Layout, visit func(s sampleAt)) {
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
