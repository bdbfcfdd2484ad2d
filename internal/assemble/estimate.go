package assemble

import (
	"context"
	"slices"

	"github.com/cubecoach/cubecoach/calibrate"
	"github.com/cubecoach/cubecoach/internal/assemble/arrange"
)

// Margins between costs, in nats.
const (
	// certaintyMargin is how much worse every other cube must be for a scan to be certain.
	certaintyMargin = 4
	// rivalMargin is how close a cube must come to be given a colour model of its
	// own: a model fitted to one cube is unfair to the rest.
	rivalMargin = 12
	// partialMargin is how far a cube may trail a layout that leaves some face unseen.
	partialMargin = 3
)

// The constraint cost, in nats, that a cube of each size may have and be certain, and may
// have at all. Stickers thrown on at random come the closer to a legal cube the smaller it is.
var (
	certainConstraintCost = [...]float64{2: 7, 3: 16, 4: 22}
	maxConstraintCost     = [...]float64{2: 13, 3: 32, 4: 45}
)

// estimate is the most probable cube, and the reasons to doubt it.
type estimate struct {
	candidate
	// rivals are other cubes that fit nearly as well.
	rivals []candidate
	// constraintCost is how much better the colours would fit if they need not make a cube.
	constraintCost float64
	// dissent is the most clear stickers of one view that contradict it, and dissenting marks them all.
	dissent    float64
	dissenting []bool
	// repeated holds two photographs that might show one face, if any do.
	repeated []Picture
}

// plausible reports whether the colours make this cube, and were not only forced into it.
func (est *estimate) plausible() bool {
	return est.constraintCost <= maxConstraintCost[est.Layout.Size] && est.dissent < maxDissent
}

func (est *estimate) fitsWell() bool {
	return est.constraintCost <= certainConstraintCost[est.Layout.Size] && est.dissent < doubtfulDissent
}

func (est *estimate) certain() bool {
	return len(est.rivals) == 0 && est.repeated == nil && est.fitsWell()
}

// estimate weighs the cubes that the captures could show under some colour
// models. It returns nil if they make none within a limit of cost.
func (e *evidence) estimate(ctx context.Context, models []calibrate.Model, limit float64) *estimate {
	p := pool{evidence: e, limit: limit}
	for _, model := range models {
		if len(p.candidates) == 0 || model.Misfit < p.candidates[0].model.Misfit+rivalMargin {
			p.add(ctx, model, e.searches())
		}
	}
	if len(p.candidates) == 0 {
		return nil
	}
	p.addRenamed(ctx)
	p.refine(ctx, models[0])
	est := choose(p.candidates)
	est.constraintCost = est.model.Misfit - min(models[0].Misfit, e.refit(cheapestLabels(est.model)).Misfit)
	est.dissent, est.dissenting = e.dissent(&est.candidate)
	return est
}

// choose picks the best of sorted candidates. It calls a cube faulty only if no legal one comes close.
func choose(candidates []candidate) *estimate {
	limit := candidates[0].score + certaintyMargin
	near := slices.DeleteFunc(slices.Clone(candidates), func(c candidate) bool { return c.score >= limit })
	est := &estimate{candidate: near[max(0, slices.IndexFunc(near, func(c candidate) bool { return !c.Faulty }))]}
	est.rivals = slices.DeleteFunc(near, func(c candidate) bool { return sameCube(c.Cube, est.Cube) })
	return est
}

// betterPartial returns a layout with a face unseen that explains the captures better than
// an estimate does by over partialMargin, and its lead. With none, it returns nil and 0.
func (e *evidence) betterPartial(ctx context.Context, est *estimate, unconstrained calibrate.Model) (partial *arrange.Layout, lead float64) {
	cost := est.Prior()
	for s := range e.inliers(est.Layout) {
		if _, corrected := s.capture.corrections[s.position]; !corrected {
			cost += est.labelCost(s)
		}
	}
	try := func(model calibrate.Model, cost float64) {
		if l := e.bestLayout(ctx, model, cost-partialMargin); l != nil && l.Faces() < 6 && cost-l.Bound > lead {
			partial, lead = l, cost-l.Bound
		}
	}
	try(est.model, cost)
	// One plain face shown twice can be made into two colours, at a cost that only the unconstrained model reveals.
	if !cheapestLabels(unconstrained).equal(cheapestLabels(est.model)) {
		try(unconstrained, est.score-unconstrained.Misfit)
	}
	return partial, lead
}
