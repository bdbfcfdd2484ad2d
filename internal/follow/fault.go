package follow

import (
	"errors"
	"slices"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/follow/filter"
	"github.com/cubecoach/cubecoach/internal/follow/track"
	"github.com/cubecoach/cubecoach/internal/geometry"
)

// The cost of a piece that has been twisted, flipped or swapped. Someone who turns as they
// please is seen less clearly, and someone who has been told of a fault mends it.
const (
	ledFaultCost  = 11
	freeFaultCost = 24
	mendCost      = 3
)

// admitFaults offers the filter the leader with one piece changed, wherever that
// would explain a sticker that plainly contradicts it.
func (f *Follower) admitFaults() {
	// More contradictions than a swap of two corners could cause are a wrong turn.
	const plain, maxContradictions = 0.45, 6
	leader := &f.filter.Candidates()[0]
	var wrong []track.Sticker
	for _, s := range leader.Sighting.Stickers {
		if s.Against[leader.Colors[s.Position]] > plain {
			wrong = append(wrong, s)
		}
	}
	if len(wrong) == 0 || len(wrong) > maxContradictions {
		return
	}
	faulty := StateOf(f.size, &leader.Colors).Check() != nil
	own, _ := leader.Sighting.Misfit(&leader.Colors)
	var variants []filter.Candidate
	for _, changed := range mishaps(f.size, leader.Colors, wrong) {
		against, _ := leader.Sighting.Misfit(&changed)
		if own-against < plain {
			continue
		}
		cost := float64(freeFaultCost)
		if f.led {
			cost = ledFaultCost
		}
		if faulty {
			if cost = mendCost; StateOf(f.size, &changed).Check() != nil {
				continue // one fault at a time
			}
		}
		variants = append(variants, leader.Changed(changed, cost))
	}
	f.filter.Admit(variants)
}

// slots lists the stickers of each corner, and of each edge of a 3x3. The edges of
// a 4x4 cannot flip, and any order of them can be solved.
func slots(size int) (all [][]int) {
	layout := geometry.Of(size)
	for i := range layout.Corners {
		all = append(all, layout.Corners[i][:])
	}
	for i := 0; i < len(layout.Edges) && size == 3; i++ {
		all = append(all, layout.Edges[i][:])
	}
	return all
}

// mishaps lists the cubes in which a piece that shows one of some stickers has turned
// in its place, or changed places with another.
func mishaps(size int, colors track.Colors, at []track.Sticker) (changed []track.Colors) {
	put := func(into *track.Colors, to, from []int, turn int) {
		for k, sticker := range from {
			into[to[(k+turn)%len(to)]] = colors[sticker]
		}
	}
	all := slots(size)
	for i, slot := range all {
		if !slices.ContainsFunc(at, func(s track.Sticker) bool { return slices.Contains(slot, int(s.Position)) }) {
			continue
		}
		for turn := range slot {
			if turned := colors; turn > 0 {
				put(&turned, slot, slot, turn)
				changed = append(changed, turned)
			}
			for k, other := range all {
				// The other piece turns back by as much, so that the swap is the only fault.
				if swapped := colors; k != i && len(other) == len(slot) && size == 3 {
					put(&swapped, slot, other, turn)
					put(&swapped, other, slot, len(slot)-turn)
					changed = append(changed, swapped)
				}
			}
		}
	}
	return changed
}

// blame sets the fault of an estimate whose state is the leader's.
func (f *Follower) blame(e *Estimate) {
	fault, faulty := errors.AsType[*cube.Error](e.State.Check())
	if e.Fault, e.AnyPiece = fault, false; !faulty {
		return
	}
	fault.Stickers = nil
	for _, slot := range slots(f.size) {
		if slices.ContainsFunc(slot, f.filter.Candidates()[0].Altered) {
			fault.Stickers = append(fault.Stickers, slot...)
		}
	}
	if e.AnyPiece = fault.Stickers == nil; e.AnyPiece {
		fault.Stickers = f.menders(fault.Code)
	}
}

// menders returns the stickers of pieces toward the camera that would mend a fault: a corner, an edge or two edges.
func (f *Follower) menders(code string) (stickers []int) {
	each, wanted := 2, 2
	switch code {
	case "twisted_corner":
		each, wanted = 3, 3
	case "swapped_pieces":
		wanted = 4
	}
	inFront := func(at int) bool { return cube.Face(at/(f.size*f.size)) == f.tracker.Viewpoint.Front() }
	for _, slot := range slots(f.size) {
		if len(slot) == each && len(stickers) < wanted && slices.ContainsFunc(slot, inFront) {
			stickers = append(stickers, slot...)
		}
	}
	return stickers
}
