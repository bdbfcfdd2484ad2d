package follow

import (
	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/follow/filter"
	"github.com/cubecoach/cubecoach/internal/follow/track"
	"github.com/cubecoach/cubecoach/internal/geometry"
	"github.com/cubecoach/cubecoach/internal/model/grip"
)

// proof collects, since the latest turn, the stickers that have been seen to be as believed.
type proof struct {
	trail *filter.Trail
	// frames counts, for each position, the frames that have shown it so.
	frames [track.MaxStickers]uint8
}

const (
	// A sticker is verified by so many frames, each at least this clear.
	proofFrames  = 2
	proofClarity = 0.4
)

// add takes the leader after a frame. Only one at rest adds anything.
func (p *proof) add(size int, leader *filter.Candidate, resting bool) {
	if leader.Trail != p.trail {
		unmade, made := leader.Trail.Since(p.trail)
		moves := append(filter.Moves(unmade).Inverse(), filter.Moves(made)...)
		if p.trail = leader.Trail; grip.Without(moves).Simplified().Length() > 0 {
			p.frames = [track.MaxStickers]uint8{}
		}
		p.frames = track.Colors(p.frames).From(filter.Sources(size, moves...))
	}
	for _, s := range leader.Sighting.Stickers {
		switch frames := &p.frames[s.Position]; {
		case !resting || s.Clarity < proofClarity:
		case s.Face == leader.Colors[s.Position]:
			*frames = min(*frames+1, 2*proofFrames)
		case *frames > 0:
			*frames--
		}
	}
}

// open lists the positions that must still be seen before a solved cube is proved:
// those whose pieces could be turned or out of place, for all that has been verified.
func (p *proof) open(state cube.State) (positions []int) {
	layout := geometry.Of(state.Size())
	verified := func(at int) bool { return p.frames[at] >= proofFrames }
	var corners, edges, centres [][]int
	for i := range layout.Corners {
		corners = append(corners, layout.Corners[i][:])
	}
	for i := range layout.Edges {
		edges = append(edges, layout.Edges[i][:])
	}
	for i := 0; i < len(layout.Centres) && state.Size() > 3; i++ {
		centres = append(centres, layout.Centres[i:i+1])
	}
	for _, slots := range [][][]int{corners, edges, centres} {
		for i, loose := range looseSlots(slots, state, verified) {
			for _, at := range slots[i] {
				if loose && !verified(at) {
					positions = append(positions, at)
				}
			}
		}
	}
	return positions
}

// looseSlots marks the slots of one kind of piece that might look otherwise: those
// on a cycle of pieces, each of which could lie unseen in the next one's place.
func looseSlots(slots [][]int, state cube.State, verified func(int) bool) []bool {
	// fits holds for each piece the slots that it could be in, and changes those of them that it would alter.
	fits, changes := make([]uint32, len(slots)), make([]uint32, len(slots))
	for piece, from := range slots {
		for slot, to := range slots {
			for turn := range to {
				fit, change := true, false
				for k, sticker := range from {
					if at := to[(k+turn)%len(to)]; state.At(at) != state.At(sticker) {
						fit, change = fit && !verified(at), true
					}
				}
				if fit {
					fits[piece] |= 1 << slot
				}
				if fit && change {
					changes[piece] |= 1 << slot
				}
			}
		}
	}
	for via := range slots { // the transitive closure
		for piece := range slots {
			if fits[piece]&(1<<via) != 0 {
				fits[piece] |= fits[via]
			}
		}
	}
	loose := make([]bool, len(slots))
	for piece := range slots {
		for slot := range slots {
			loose[slot] = loose[slot] || changes[piece]&(1<<slot) != 0 && fits[slot]&(1<<piece) != 0
		}
	}
	return loose
}

// Proved reports whether the views leave no doubt that the latest estimate is right about every piece.
func (f *Follower) Proved() bool {
	const chance = 0.9 // the rest is a turn out of sight, since the faces were seen
	e := &f.estimate
	return e.Explained && !e.Unsure && e.InLine() && e.TurnsChance > chance && len(f.Unproved()) == 0
}

// Tally returns the stickers that have been seen to be as believed, since the latest turn.
func (f *Follower) Tally() Tally { return Tally{f.proof} }

// Tally counts, for each position of a cube, the frames that have shown it as it should be.
type Tally struct{ proof proof }

// Add takes a sighting of the cube at rest.
func (t *Tally) Add(size int, colors *track.Colors, s *filter.Sighting) {
	t.proof.add(size, &filter.Candidate{Colors: *colors, Sighting: s, Trail: t.proof.trail}, true)
}

// Carry takes the counts along with their stickers through some moves.
func (t *Tally) Carry(size int, moves cube.Moves) {
	t.proof.frames = track.Colors(t.proof.frames).From(filter.Sources(size, moves...))
}

// Proves reports whether no piece of a state could be other than it is, by the rule of [Follower.Unproved].
func (t Tally) Proves(state cube.State) bool { return len(t.proof.open(state)) == 0 }

// Sides counts the sides of which most stickers have been verified.
func (t Tally) Sides(size int) (sides int) {
	for side := range 6 {
		verified := 0
		for _, frames := range t.proof.frames[side*size*size:][:size*size] {
			if frames >= proofFrames {
				verified++
			}
		}
		if 2*verified > size*size {
			sides++
		}
	}
	return sides
}
