package assemble

import (
	"cmp"
	"slices"

	"github.com/cubecoach/cubecoach/calibrate"
	"github.com/cubecoach/cubecoach/internal/assemble/arrange"
	"github.com/cubecoach/cubecoach/internal/model/colored"
)

const (
	// sureMargin is how many nats worse every other cube must be for a scan to be certain.
	sureMargin = 4
	// rivalMargin is how close a cube must come to be given colours of its own:
	// a palette fitted to one cube is unfair to the rest.
	rivalMargin = 12
)

// candidate is a cube together with the colours and lights that suit it best.
type candidate struct {
	arrange.Cube
	labels [][]calibrate.Color
	model  calibrate.Model
	score  float64
}

// verdict is the best cube, and the reasons to doubt it.
type verdict struct {
	candidate
	// rivals are other cubes that fit nearly as well.
	rivals []candidate
	// strain is how much better the colours would fit if they need not make a cube.
	strain float64
	// repeat names two photographs that might show one face, if any do.
	repeat []Picture
}

// judge weighs the cubes that the captures could show. It fails if they make none within a limit of cost.
func (e *evidence) judge(models []calibrate.Model, limit float64) (v verdict, ok bool) {
	e.limit = limit
	var pool []candidate
	for _, model := range models {
		if len(pool) == 0 || model.Misfit < pool[0].model.Misfit+rivalMargin {
			pool = e.admit(pool, model, e.searches())
		}
	}
	if len(pool) == 0 {
		return v, false
	}
	pool = e.admitRenamed(pool)
	// The best cube's own colours may bring a better one to light.
	for tried := models[0]; !slices.EqualFunc(pool[0].labels, plainLabels(tried), slices.Equal); {
		best := pool[0]
		if pool = e.admit(pool, best.model, searchesOf(pool)); pool[0].score > best.score-1 {
			break
		}
		tried = best.model
	}
	v = decide(pool)
	v.strain = v.model.Misfit - min(models[0].Misfit, e.refit(plainLabels(v.model)).Misfit)
	return v, true
}

// admitRenamed allows that an odd scheme may only mean that two alike colours got each other's names.
func (e *evidence) admitRenamed(pool []candidate) []candidate {
	best := pool[0]
	if best.Layout.Scheme.Same(colored.Western) {
		return pool
	}
	for _, pair := range [][2]calibrate.Color{{calibrate.Red, calibrate.Orange}, {calibrate.White, calibrate.Yellow}} {
		if model := e.refit(exchanged(best.labels, pair)); model.Misfit < best.model.Misfit+best.Layout.Prior+sureMargin {
			pool = e.admit(pool, model, e.searches())
		}
	}
	return pool
}

// searchesOf lists the searches that found the candidates.
func searchesOf(pool []candidate) (searches []arrange.Search) {
	for _, c := range pool {
		same := func(s arrange.Search) bool { return s.Scheme == c.Layout.Scheme && s.Mirrored == c.Layout.Mirrored }
		if !slices.ContainsFunc(searches, same) {
			searches = append(searches, *c.Layout.Search)
		}
	}
	return searches
}

// admit adds the best few cubes under a model to the pool, and keeps it in order.
func (e *evidence) admit(pool []candidate, model calibrate.Model, searches []arrange.Search) []candidate {
	const most = 6
	var taken []arrange.Cube
	for _, c := range e.cubes(model, searches) {
		if len(taken) == most {
			break
		}
		if slices.ContainsFunc(taken, func(other arrange.Cube) bool { return sameCube(c, other) }) {
			continue
		}
		taken = append(taken, c)
		next := candidate{Cube: c, labels: e.labels(c, model)}
		if i := slices.IndexFunc(pool, next.sameLabels); i >= 0 {
			next.model = pool[i].model
		} else {
			next.model = e.refit(next.labels)
		}
		next.score = next.model.Misfit + c.Prior()
		pool = append(pool, next)
	}
	slices.SortStableFunc(pool, func(a, b candidate) int { return cmp.Compare(a.score, b.score) })
	return pool
}

func (c candidate) sameLabels(other candidate) bool {
	return slices.EqualFunc(c.labels, other.labels, slices.Equal)
}

// labels gives each sample its colour on a cube, or its plain colour if it was not believed.
func (e *evidence) labels(c arrange.Cube, model calibrate.Model) [][]calibrate.Color {
	labels, colors := plainLabels(model), c.Colors()
	e.eachSample(c.Layout, func(s sampleAt) {
		if s.sticker >= 0 {
			labels[s.view][s.index] = colors[s.sticker]
		}
	})
	return labels
}

func exchanged(labels [][]calibrate.Color, pair [2]calibrate.Color) [][]calibrate.Color {
	other := make([][]calibrate.Color, len(labels))
	for v, view := range labels {
		for _, label := range view {
			if i := slices.Index(pair[:], label); i >= 0 {
				label = pair[1-i]
			}
			other[v] = append(other[v], label)
		}
	}
	return other
}

// decide picks the best cube of a sorted pool. It calls a cube faulty only if no legal one comes close.
func decide(pool []candidate) verdict {
	limit := pool[0].score + sureMargin
	near := slices.DeleteFunc(slices.Clone(pool), func(c candidate) bool { return c.score >= limit })
	v := verdict{candidate: near[max(0, slices.IndexFunc(near, func(c candidate) bool { return !c.Faulty }))]}
	v.rivals = slices.DeleteFunc(near, func(c candidate) bool { return sameCube(c.Cube, v.Cube) })
	return v
}

// sameCube reports whether two cubes look alike, or are alike once any mirroring is undone.
func sameCube(a, b arrange.Cube) bool {
	return len(differences(a.Colors(), b.Colors())) == 0 ||
		a.Layout.Mirrored != b.Layout.Mirrored && len(differences(a.Colors(), arrange.Reflected(b.Colors()))) == 0
}

// differences lists the stickers of a that differ from b, with b held to match as well as it can.
func differences(a, b []calibrate.Color) (fewest []int) {
	for pose := range arrange.Pose(arrange.Poses) {
		var differing []int
		for i, color := range arrange.Held(b, pose) {
			if color != a[i] {
				differing = append(differing, i)
			}
		}
		if pose == 0 || len(differing) < len(fewest) {
			fewest = differing
		}
	}
	return fewest
}

// grace is how far a cube may trail an explanation that leaves some face unseen.
const grace = 3

// outdone returns a layout with a face unseen that explains the captures better
// than a verdict does by over grace, and its lead. With none, the lead is 0.
func (e *evidence) outdone(v *verdict, free calibrate.Model) (partial *arrange.Layout, lead float64) {
	partial = v.Layout
	cost := v.Prior()
	e.eachSample(v.Layout, func(s sampleAt) {
		if _, pinned := s.capture.pins[s.position]; s.sticker >= 0 && !pinned {
			cost += v.model.Costs[s.view][s.index][v.labels[s.view][s.index]]
		}
	})
	try := func(model calibrate.Model, cost float64) {
		if l := e.likeliest(model, cost-grace); l != nil && l.Faces() < 6 && cost-l.Bound > lead {
			partial, lead = l, cost-l.Bound
		}
	}
	try(v.model, cost)
	// One plain face shown twice can be made into two colours, at a price that only free colours reveal.
	if !slices.EqualFunc(plainLabels(free), plainLabels(v.model), slices.Equal) {
		try(free, v.score-free.Misfit)
	}
	return partial, lead
}
