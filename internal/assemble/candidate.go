package assemble

import (
	"cmp"
	"context"
	"slices"

	"github.com/cubecoach/cubecoach/calibrate"
	"github.com/cubecoach/cubecoach/internal/assemble/arrange"
	"github.com/cubecoach/cubecoach/internal/model/colored"
	"github.com/cubecoach/cubecoach/internal/model/grip"
)

// candidate is a cube together with the colour model that suits it best.
type candidate struct {
	arrange.Cube
	labels labelling
	model  calibrate.Model
	// score is the negative log-posterior: the model's misfit and the cube's prior.
	score float64
}

// labelCost is what it costs for a sample to have the colour that the candidate gives it.
func (c *candidate) labelCost(s sampleAt) float64 {
	return c.model.Costs[s.view][s.index][c.labels[s.view][s.index]]
}

// pool gathers the candidates for some evidence, the best first.
type pool struct {
	*evidence
	// limit is the most that a cube worth considering costs.
	limit      float64
	candidates []candidate
}

// add puts in the best few cubes under a model, each with a model refitted to itself.
func (p *pool) add(ctx context.Context, model calibrate.Model, searches []arrange.Search) {
	const maxAdded = 6
	var added []arrange.Cube
	for _, c := range p.bestCubes(ctx, model, searches, p.limit) {
		if len(added) == maxAdded || ctx.Err() != nil {
			break
		}
		if slices.ContainsFunc(added, func(other arrange.Cube) bool { return sameCube(c, other) }) {
			continue
		}
		added = append(added, c)
		next := candidate{Cube: c, labels: p.labelsOn(c, model)}
		if i := slices.IndexFunc(p.candidates, func(c candidate) bool { return c.labels.equal(next.labels) }); i >= 0 {
			next.model = p.candidates[i].model
		} else {
			next.model = p.refit(next.labels)
		}
		next.score = next.model.Misfit + c.Prior()
		p.candidates = append(p.candidates, next)
	}
	slices.SortStableFunc(p.candidates, func(a, b candidate) int { return cmp.Compare(a.score, b.score) })
}

// addRenamed allows that an odd scheme may only mean that two alike colours got each other's names.
func (p *pool) addRenamed(ctx context.Context) {
	best := p.candidates[0]
	if best.Layout.Scheme.Same(colored.Western) {
		return
	}
	for _, pair := range [][2]calibrate.Color{{calibrate.Red, calibrate.Orange}, {calibrate.White, calibrate.Yellow}} {
		if model := p.refit(best.labels.exchanged(pair)); model.Misfit < best.model.Misfit+best.Layout.Prior+certaintyMargin {
			p.add(ctx, model, p.searches())
		}
	}
}

// refine searches again under the best candidate's own model, for as long as that finds a better one.
func (p *pool) refine(ctx context.Context, tried calibrate.Model) {
	const minGain = 1 // nats
	for !p.candidates[0].labels.equal(cheapestLabels(tried)) {
		best := p.candidates[0]
		if p.add(ctx, best.model, p.fruitfulSearches()); p.candidates[0].score > best.score-minGain {
			return
		}
		tried = best.model
	}
}

// fruitfulSearches lists the searches that found the candidates.
func (p *pool) fruitfulSearches() (searches []arrange.Search) {
	for _, c := range p.candidates {
		same := func(s arrange.Search) bool { return s.Scheme == c.Layout.Scheme && s.Mirrored == c.Layout.Mirrored }
		if !slices.ContainsFunc(searches, same) {
			searches = append(searches, *c.Layout.Search)
		}
	}
	return searches
}

// sameCube reports whether two cubes look alike, or are alike once any mirroring is undone.
func sameCube(a, b arrange.Cube) bool {
	return len(differences(a.Colors(), b.Colors())) == 0 ||
		a.Layout.Mirrored != b.Layout.Mirrored && len(differences(a.Colors(), grip.Reflected(b.Colors()))) == 0
}

// differences lists the stickers of a that differ from b, with b held to match as well as it can.
func differences(a, b []calibrate.Color) (fewest []int) {
	for _, g := range grip.All {
		var differing []int
		for i, color := range grip.Held(b, g) {
			if color != a[i] {
				differing = append(differing, i)
			}
		}
		if g == grip.Home || len(differing) < len(fewest) {
			fewest = differing
		}
	}
	return fewest
}
