package assemble

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/cubecoach/cubecoach/calibrate"
	"github.com/cubecoach/cubecoach/internal/assemble/arrange"
	"github.com/cubecoach/cubecoach/internal/model/colored"
)

// The prior cost, in nats, of a cube that is not an unmirrored Western one.
const (
	mirroredPrior = 4.5
	japanesePrior = 4.5
	customPrior   = 10
)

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

// layouts runs one search. The many custom schemes get a narrower beam, the more so the dearer each layout is.
func (e *evidence) layouts(ctx context.Context, observations []arrange.Observation, search arrange.Search) []*arrange.Layout {
	const minWidth = 8
	search.Size, search.Width, search.MaxOutliers = e.Size, e.beamWidth, e.maxOutliers
	if search.Prior >= customPrior {
		search.Width = max(minWidth, search.Width/max(4, len(observations)-2))
	}
	return slices.DeleteFunc(arrange.Arrange(ctx, observations, search), func(l *arrange.Layout) bool { return e.admits != nil && !e.admits(l) })
}

// bestLayout returns the best way to place the captures, with any number of
// faces seen, or nil if none costs less than limit.
func (e *evidence) bestLayout(ctx context.Context, model calibrate.Model, limit float64) (best *arrange.Layout) {
	observations := e.observations(model)
	for _, search := range e.searches() {
		if search.Limit = limit; best != nil {
			search.MinFaces = best.Faces()
		}
		if search.Prior+arrange.NewFaceCost*float64(search.MinFaces) >= limit {
			continue
		}
		if found := e.layouts(ctx, observations, search); len(found) > 0 {
			best, limit = found[0], found[0].Bound
		}
	}
	return best
}

// bestCubes returns the cubes with all six faces seen that come within
// rivalMargin of the best, or of limit if that is less.
func (e *evidence) bestCubes(ctx context.Context, model calibrate.Model, searches []arrange.Search, limit float64) (all []arrange.Cube) {
	observations := e.observations(model)
	for _, search := range searches {
		search.MinFaces, search.Limit = 6, limit+rivalMargin
		if search.Prior >= customPrior {
			search.Limit = limit + certaintyMargin
		}
		if found := e.cubesOf(ctx, observations, search); len(found) > 0 {
			all, limit = append(all, found...), min(limit, found[0].Cost)
		}
	}
	if len(all) == 0 {
		return nil
	}
	byCost := func(a, b arrange.Cube) int { return cmp.Compare(a.Cost, b.Cost) }
	all = append(all, slices.MinFunc(all, byCost).Neighbours(ctx, rivalMargin)...)
	slices.SortStableFunc(all, byCost)
	return slices.DeleteFunc(all, func(c arrange.Cube) bool { return c.Cost > limit+rivalMargin })
}

// cubesOf runs one search. The best layout nearly always makes a cube at about
// its bound; if it does not, the search must look further.
func (e *evidence) cubesOf(ctx context.Context, observations []arrange.Observation, search arrange.Search) (cubes []arrange.Cube) {
	const boundSlack = 2 // nats
	for _, search.Margin = range []float64{rivalMargin + boundSlack, math.Inf(1)} {
		layouts := e.layouts(ctx, observations, search)
		cubes = arrange.Cubes(ctx, layouts, search.Limit, rivalMargin)
		if len(layouts) == 0 || layouts[0].Limit == search.Limit || len(cubes) > 0 && cubes[0].Cost <= layouts[0].Bound+boundSlack {
			break
		}
		if len(cubes) > 0 {
			search.Limit = min(search.Limit, cubes[0].Cost+rivalMargin)
		}
	}
	return cubes
}
