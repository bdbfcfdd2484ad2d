package assemble

import (
	"slices"

	"github.com/cubecoach/cubecoach/calibrate"
	"github.com/cubecoach/cubecoach/internal/assemble/arrange"
)

// labelling has a colour for each sample of each view.
type labelling [][]calibrate.Color

func (l labelling) equal(other labelling) bool { return slices.EqualFunc(l, other, slices.Equal) }

// exchanged returns the labels with the names of two colours swapped.
func (l labelling) exchanged(pair [2]calibrate.Color) labelling {
	other := make(labelling, len(l))
	for v, view := range l {
		for _, label := range view {
			if i := slices.Index(pair[:], label); i >= 0 {
				label = pair[1-i]
			}
			other[v] = append(other[v], label)
		}
	}
	return other
}

// cheapestLabels gives each sample its cheapest colour, with no regard for pieces.
func cheapestLabels(model calibrate.Model) labelling {
	labels := make(labelling, len(model.Costs))
	for v, view := range model.Costs {
		for _, costs := range view {
			labels[v] = append(labels[v], costs.Best())
		}
	}
	return labels
}

// labelsOn gives each inlier its colour on a cube, and each outlier its cheapest.
func (e *evidence) labelsOn(c arrange.Cube, model calibrate.Model) labelling {
	labels, colors := cheapestLabels(model), c.Colors()
	for s := range e.inliers(c.Layout) {
		labels[s.view][s.index] = colors[s.sticker]
	}
	return labels
}

// fit returns the few best colour models. If whole is set, each colour gets a sixth of the stickers.
func (e *evidence) fit(whole bool) []calibrate.Model {
	const (
		maxModels   = 3
		modelMargin = 25 // nats behind the best
	)
	models := calibrate.Fit(e.samples(), calibrate.Options{Whole: whole, Palette: e.Palette})
	limit := models[0].Misfit + modelMargin
	return slices.DeleteFunc(models[:min(len(models), maxModels)], func(m calibrate.Model) bool { return m.Misfit > limit })
}

func (e *evidence) refit(labels labelling) calibrate.Model {
	return calibrate.Refit(e.samples(), labels, calibrate.Options{Palette: e.Palette})
}
