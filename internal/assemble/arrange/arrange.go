package arrange

import (
	"cmp"
	"context"
	"math/bits"
	"slices"

	"github.com/cubecoach/cubecoach/internal/model/colored"
	"github.com/cubecoach/cubecoach/internal/model/grip"
)

// Search says what Arrange should look for.
type Search struct {
	Size   int
	Scheme colored.Scheme
	// Mirrored says that rotations look as they do in a mirror.
	Mirrored bool
	// MinFaces is the fewest faces that a layout must show.
	MinFaces int
	// MaxOutliers, unless 0, is the most observations that a layout may leave out.
	MaxOutliers int
	// Prior is the cost of assuming this scheme and mirroring.
	Prior float64
	// No layout is of interest that costs over Limit, or Margin more than the best.
	Limit, Margin float64
	// Width is the most layouts kept.
	Width int
}

// Costs, in nats.
const (
	// NewFaceCost is paid for each face seen. It makes a picture that looks like
	// an earlier one a repeat, unless the rotations or the pieces say otherwise.
	NewFaceCost = 4
	// beamMargin is how far behind the best a layout may fall and still be kept.
	beamMargin = 24
	// forbidden is more than any search allows.
	forbidden = 1e4
)

// Arrange places the observations one after another, in a beam search that scores each
// slot by the real piece that fits it best. It returns the best first, or none once ctx has ended.
func Arrange(ctx context.Context, observations []Observation, search Search) []*Layout {
	// A narrow search first is quick, and sets a limit that makes the wide one quick too.
	const pilotWidth = 8
	projections := make([][]projection, len(observations))
	pilot := search
	pilot.Width = pilotWidth
	if found := pilot.run(ctx, observations, projections); len(found) > 0 {
		search.Limit = min(search.Limit, found[0].Bound+search.Margin)
		search.MinFaces = max(search.MinFaces, found[0].Faces()-1)
	}
	return search.run(ctx, observations, projections)
}

// run projects each observation when it first needs to.
func (s *Search) run(ctx context.Context, observations []Observation, projections [][]projection) []*Layout {
	beam := []*Layout{{Search: s, Cost: s.Prior, Bound: s.Prior}}
	sidesToCome := 0
	for _, o := range observations {
		sidesToCome += o.squareSides()
	}
	for i := 0; i < len(observations) && len(beam) > 0; i++ {
		if ctx.Err() != nil {
			return nil
		}
		o := &observations[i]
		if sidesToCome -= o.squareSides(); projections[i] == nil {
			projections[i] = o.projections(s.Size, s.Scheme)
		}
		beam = s.extend(beam, projections[i], s.rotationCosts(o), sidesToCome)
	}
	return beam
}

// rotationCosts returns the cost of each rotation as the pictures show it.
func (s *Search) rotationCosts(o *Observation) *RotationCosts {
	costs := o.Seen
	for made, rotation := range grip.All {
		if s.Mirrored {
			rotation = rotation.Mirrored()
		}
		costs[rotation.Index()] += o.Made[made]
	}
	return &costs
}

// branch is a layout that has not been built yet.
type branch struct {
	parent      *Layout
	projection  *projection
	cost, bound float64
}

func (s *Search) extend(beam []*Layout, projections []projection, rotations *RotationCosts, sidesToCome int) []*Layout {
	slots := slotsOf(s.Size)
	var branches []branch
	limit := s.Limit
	for _, parent := range beam {
		gripCosts := parent.nextGripCosts(rotations)
		for i := range projections {
			p := &projections[i]
			if p.Outlier() && parent.outliers == s.MaxOutliers && s.MaxOutliers > 0 {
				continue
			}
			faces := bits.OnesCount8(parent.seen | p.seen)
			added := gripCosts[p.Grip.Index()] + p.outlierCost + NewFaceCost*float64(faces-parent.Faces())
			// The faces still to be shown are a lower bound on the cost to come.
			toCome := NewFaceCost * float64(max(0, s.MinFaces-faces))
			room := limit - parent.Bound - added - toCome
			if room < 0 || faces+sidesToCome < s.MinFaces {
				continue
			}
			if rise := parent.rise(p, slots, room); rise <= room {
				b := branch{parent, p, parent.Cost + added, parent.Bound + added + rise}
				branches, limit = append(branches, b), min(limit, b.bound+toCome+beamMargin)
			}
		}
	}
	return s.prune(branches, slots)
}

// prune builds the cheapest branches. Of those with one signature, as the four
// turns of a plain face have, it keeps one for each grip that they end in.
func (s *Search) prune(branches []branch, slots *slotSet) (beam []*Layout) {
	slices.SortFunc(branches, func(a, b branch) int { return cmp.Compare(a.bound, b.bound) })
	type outcome struct {
		signature uint64
		grip      int
	}
	built := map[outcome]bool{}
	for _, b := range branches {
		if len(beam) == s.Width || b.bound > branches[0].bound+beamMargin {
			break
		}
		if o := (outcome{b.parent.signature + b.projection.signature, b.projection.Grip.Index()}); !built[o] {
			built[o] = true
			beam = append(beam, b.build(slots))
		}
	}
	return beam
}

func (b branch) build(slots *slotSet) *Layout {
	l := *b.parent
	l.Placements = append(slices.Clip(l.Placements), b.projection.Placement)
	l.Cost, l.Bound = b.cost, b.bound
	if b.projection.Outlier() {
		l.outliers++
	}
	l.seen |= b.projection.seen
	l.signature += b.projection.signature
	l.costs.add(b.projection)
	for _, i := range b.projection.slots {
		l.slots[i] = slots.all[i].least(&l.costs)
	}
	return &l
}
