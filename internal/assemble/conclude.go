package assemble

import (
	"cmp"
	"context"
	"slices"

	"github.com/cubecoach/cubecoach/calibrate"
	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/assemble/arrange"
	"github.com/cubecoach/cubecoach/internal/model/colored"
	"github.com/cubecoach/cubecoach/internal/model/grip"
	"github.com/cubecoach/cubecoach/internal/words"
)

// conclude states the cube, in the grip that held chooses, when no more captures will come.
func (e *evidence) conclude(ctx context.Context, held func(*arrange.Layout) grip.Grip) (Result, error) {
	est, err := e.finalEstimate(ctx)
	if ctx.Err() != nil {
		return Result{}, ctx.Err() // the searches were cut short, so neither answer holds
	}
	if err != nil {
		return Result{}, err
	}
	return e.result(est, held(est.Layout))
}

func (e *evidence) finalEstimate(ctx context.Context) (*estimate, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	if e.isGrey() {
		return nil, refusal(codeNoColour, words.RefusalGrey)
	}
	models := e.fit(false)
	unconstrained := models[0]
	if len(e.samples()) == 6 {
		models = e.fit(true)
	}
	est := e.estimate(ctx, models, e.layoutAllowance()+maxConstraintCost[e.Size])
	if est == nil {
		return nil, e.diagnose(ctx, unconstrained)
	}
	est.constraintCost = max(est.constraintCost, est.model.Misfit-unconstrained.Misfit)
	if !est.plausible() || est.Faulty && !est.fitsWell() {
		return nil, e.diagnose(ctx, unconstrained)
	}
	// Two pictures that look alike may be of two faces, or of one face twice.
	if partial, lead := e.betterPartial(ctx, est, unconstrained); partial != nil {
		const refusalLead = 5 // nats, beyond what the unseen faces save
		if lead > refusalLead+arrange.NewFaceCost*float64(6-partial.Faces()) {
			return nil, e.diagnose(ctx, unconstrained)
		}
		est.repeated = e.repeatedPictures(partial)
	}
	return est, nil
}

// layoutAllowance is the most that a plausible layout costs, apart from its stickers.
func (e *evidence) layoutAllowance() float64 {
	cost := 6.0 * arrange.NewFaceCost
	for _, c := range e.captures {
		if cost += slices.Max(c.made[:]); len(c.views) > 1 {
			cost += defaultOutlierCost
		}
	}
	spare := max(0, len(e.captures)-6)
	return cost + defaultOutlierCost*float64(min(spare, cmp.Or(e.maxOutliers, spare)))
}

// result states an estimate in a grip. It fails if the cube is faulty.
func (e *evidence) result(est *estimate, held grip.Grip) (Result, error) {
	l := est.Layout
	c, err := colored.FromColors(asHeld(est.Colors(), l, held))
	if c.State.Size() == 0 {
		return Result{}, err
	}
	r := Result{
		Cube: c.Relabelled(), Palette: est.model.Palette, Doubt: e.doubt(est, held), Unused: e.outliers(l),
		Mirrored: l.Mirrored, MirrorInferred: l.Mirrored && e.Mirrored != MirrorYes,
	}
	if e.mirrorInDoubt(l) {
		r.Question, r.Doubt.Kind = mirrorQuestion(r.Cube.Scheme), cmp.Or(r.Doubt.Kind, DoubtMirror)
	}
	return r, err
}

// asHeld moves a layout's stickers into the holder's frame for a grip, undoing any mirroring.
func asHeld[T any](stickers []T, l *arrange.Layout, held grip.Grip) []T {
	stickers = grip.Held(stickers, held)
	if l.Mirrored {
		return grip.Reflected(stickers)
	}
	return stickers
}

// upright returns the grip in which to state a cube that nobody is holding:
// white up and green front for a 3x3, otherwise the first capture in front.
func (e *evidence) upright(l *arrange.Layout) grip.Grip {
	if l.Size == 3 {
		return whiteUp(l.Scheme)
	}
	first := l.Placements[0].Grip
	return gripWith(first[cube.U], first[e.Viewpoint.Front()])
}

// whiteUp returns the grip with white up and green in front, or blue if green is opposite white.
func whiteUp(scheme colored.Scheme) grip.Grip {
	top, front := scheme.Face(calibrate.White), scheme.Face(calibrate.Green)
	if front == top.Opposite() {
		front = scheme.Face(calibrate.Blue)
	}
	return gripWith(top, front)
}

func gripWith(top, front cube.Face) grip.Grip {
	return grip.All[slices.IndexFunc(grip.All, func(g grip.Grip) bool { return g[cube.U] == top && g[cube.F] == front })]
}
