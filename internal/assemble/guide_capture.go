package assemble

import (
	"slices"
	"time"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/assemble/arrange"
	"github.com/cubecoach/cubecoach/internal/assemble/keyframe"
	"github.com/cubecoach/cubecoach/internal/detect"
	"github.com/cubecoach/cubecoach/internal/geometry"
	"github.com/cubecoach/cubecoach/internal/model/grip"
	"github.com/cubecoach/cubecoach/internal/model/viewpoint"
	"github.com/cubecoach/cubecoach/internal/words"
)

const (
	// maxCaptures bounds the work of a job.
	maxCaptures = 14
	// maxRepeats is how many alike faces in a row may be different ones, as on a lightly scrambled cube.
	maxRepeats = 2
	// minAbsence is how long the cube must be out of view to count as having been put down.
	minAbsence = 700 * time.Millisecond
)

// capture takes a track that has become steady.
func (g *Guide) capture(t *keyframe.Track, presence detect.Presence) {
	size := t.Face.Size
	if size > geometry.MaxSize {
		g.fault = unsupportedSize(size)
		g.status.Notice, g.status.Steadiness = words.Sentence(g.fault.Error()), 0
		return
	}
	g.returned = g.selector.Gap() > minAbsence
	g.fuseLast()
	switch {
	case !g.selector.Repeats():
		g.repeats = 0
	case g.selector.Unrotated() || g.repeats == maxRepeats:
		if g.job == nil && (g.returned || len(g.status.Next) == 0) {
			g.instruct(g.asked)
		}
		g.selector.Capture() // the last capture goes on, with this track
		return
	default:
		g.repeats++
	}
	g.ageCaptures()
	asked := g.asked.next
	if g.options.Unguided || g.job != nil {
		asked = nil
	}
	e := &g.evidence
	e.Size, g.status.Size, g.provisional = size, size, presence != detect.Handled
	e.captures = append(e.captures, capture{
		views: t.Fused(), made: rotationPrior(asked, e.Viewpoint), seen: rotationLikelihood(g.selector.Capture()),
		outlierCost: defaultOutlierCost,
	})
	if g.job == nil {
		g.order()
	}
}

// fuseLast gives the last capture the frames that came after it was taken.
func (g *Guide) fuseLast() {
	if t := g.selector.Captured(); t != nil {
		g.evidence.captures[len(g.evidence.captures)-1].views = t.Fused()
	}
}

// ageCaptures makes all but the last six captures cheaper to leave out, in case a layer has been turned since.
func (g *Guide) ageCaptures() {
	const decay, minOutlierCost = 0.5, 7 // nats
	captures := g.evidence.captures
	for i := range max(0, len(captures)-6) {
		captures[i].outlierCost = max(minOutlierCost, captures[i].outlierCost-decay)
	}
}

// makeRoom drops the captures that add least, so that the next leaves at most maxCaptures.
func (g *Guide) makeRoom() {
	e, l := &g.evidence, *g.layout
	g.layout = &l
	for len(l.Placements) >= maxCaptures {
		spare := g.spareCapture()
		next := &e.captures[spare+1]
		next.made, next.seen = arrange.Uniform(0), arrange.Uniform(0)
		e.captures = slices.Delete(e.captures, spare, spare+1)
		l.Placements = slices.Delete(slices.Clone(l.Placements), spare, spare+1)
	}
}

// spareCapture returns the oldest outlier, or else the oldest uncorrected capture of
// a face that a later one shows too, or else the oldest. It is never the last.
func (g *Guide) spareCapture() int {
	placements, front := g.layout.Placements, g.options.Viewpoint.Front()
	if i := slices.IndexFunc(placements[:len(placements)-1], arrange.Placement.Outlier); i >= 0 {
		return i
	}
	for i, p := range placements {
		again := func(q arrange.Placement) bool { return q.Grip[front] == p.Grip[front] }
		if len(g.evidence.captures[i].corrections) == 0 && slices.ContainsFunc(placements[i+1:], again) {
			return i
		}
	}
	return 0
}

// rotationPrior gives the cost of what a person may have done when asked for a rotation, or for none.
func rotationPrior(asked cube.Moves, from viewpoint.Viewpoint) arrange.RotationCosts {
	// In nats.
	const (
		likelySlip   = 2.5 // no rotation, the wrong amount, or a quarter rotation when none was asked
		otherQuarter = 4
		anyOther     = 5.5
	)
	costs, quarter := arrange.Uniform(anyOther), float64(otherQuarter)
	if len(asked) == 0 {
		quarter = likelySlip
	}
	for _, edge := range revealOrder {
		costs.Set(grip.Of(keyframe.Revealing(edge, from)), quarter)
	}
	costs.Set(grip.Home, likelySlip)
	for _, move := range asked {
		for quarters := 1; quarters < 4; quarters++ {
			costs.Set(grip.Of(cube.Rotation(move.Face, quarters)), likelySlip)
		}
		costs.Set(grip.Of(move), 0)
	}
	return costs
}

// rotationLikelihood gives the cost of each rotation, given the one that the camera saw, if it saw one.
func rotationLikelihood(rotation grip.Grip, seen bool) (costs arrange.RotationCosts) {
	const misread = 4 // nats
	if seen {
		costs = arrange.Uniform(misread)
		costs.Set(rotation, 0)
	}
	return costs
}
