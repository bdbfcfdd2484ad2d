package scan

import (
	"cmp"
	"slices"

	"github.com/cubecoach/cubecoach/calibrate"
	"github.com/cubecoach/cubecoach/internal/scan/assemble"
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
	assemble.Cube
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
}

// judge weighs the cubes that the captures could show. It fails if they cannot show six faces.
func (e *evidence) judge(models []calibrate.Model) (v verdict, ok bool) {
	const mostRounds = 3
	var pool []candidate
	for _, model := range models {
		pool = e.admit(pool, model)
	}
	if len(pool) == 0 {
		return v, false
	}
	if !pool[0].Layout.Scheme.Same(assemble.Western) {
		// An odd scheme may only mean that two alike colours got each other's names.
		for _, pair := range [][2]calibrate.Color{{calibrate.Red, calibrate.Orange}, {calibrate.White, calibrate.Yellow}} {
			if model := e.refit(exchanged(pool[0].labels, pair)); model.Misfit < pool[0].score-pool[0].Layout.Cost+pool[0].Layout.Prior+sureMargin {
				pool = e.admit(pool, model)
			}
		}
	}
	for range mostRounds {
		best := pool[0].score
		if pool = e.admit(pool, pool[0].model); pool[0].score == best {
			break
		}
	}
	v = decide(pool)
	v.strain = v.model.Misfit - min(models[0].Misfit, e.refit(plainLabels(v.model)).Misfit)
	return v, true
}

// admit adds the best few cubes under a model to the pool, and keeps it in order.
func (e *evidence) admit(pool []candidate, model calibrate.Model) []candidate {
	const most = 6
	var taken []assemble.Cube
	for _, c := range e.cubes(model, rivalMargin) {
		if len(taken) == most {
			break
		}
		if slices.ContainsFunc(taken, func(other assemble.Cube) bool { return sameCube(c, other) }) {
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
func (e *evidence) labels(c assemble.Cube, model calibrate.Model) [][]calibrate.Color {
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
func sameCube(a, b assemble.Cube) bool {
	return len(differences(a.Colors(), b.Colors())) == 0 ||
		a.Layout.Mirrored != b.Layout.Mirrored && len(differences(a.Colors(), assemble.Reflected(b.Colors()))) == 0
}

// differences lists the stickers of a that differ from b, with b held to match as well as it can.
func differences(a, b []calibrate.Color) (fewest []int) {
	for pose := range assemble.Pose(assemble.Poses) {
		var differing []int
		for i, color := range assemble.Held(b, pose) {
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

// costUnder returns what a verdict's cube costs under its own model, on the scale of a layout's Bound.
func (e *evidence) costUnder(v *verdict) float64 {
	total := v.Prior()
	e.eachSample(v.Layout, func(s sampleAt) {
		if _, pinned := s.capture.pins[s.position]; s.sticker >= 0 && !pinned {
			total += v.model.Costs[s.view][s.index][v.labels[s.view][s.index]]
		}
	})
	return total
}
