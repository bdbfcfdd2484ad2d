package revenge

import (
	"math/bits"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/solve/internal/pocket"
)

// A light scramble, too long for the direct search, leaves many stickers beside
// their old neighbours. Following the turns that reunite the most often undoes it.

const (
	unwindTurns = 18
	unwindWidth = 200
	// thoroughlyMixed is a number of clashes. A random cube has about 121 of a possible 144.
	thoroughlyMixed = 110
	// maxDisorder is above any sum that disorder can make.
	maxDisorder = 256
)

// faces holds four bits for each sticker.
type faces [6]uint64

func facesOf(state cube.State) (f faces) {
	for sticker := range 6 * size * size {
		f[sticker/16] |= uint64(state.At(sticker)) << (sticker % 16 * 4)
	}
	return f
}

// clashes counts the neighbours that differ in colour.
func (f *faces) clashes() (count int) {
	const besideAnother, aboveAnother = 0x0111_0111_0111_0111, 0x0000_1111_1111_1111
	for _, face := range f {
		across, down := face^face>>4, face^face>>16
		count += bits.OnesCount64((across|across>>1|across>>2)&besideAnother | (down|down>>1|down>>2)&aboveAnother<<1)
	}
	return count
}

// after fetches each sticker from its source.
func (f *faces) after(sources []uint8) (next faces) {
	for face := range next {
		for i, from := range sources[16*face:][:16] {
			next[face] |= f[from/16] >> (from % 16 * 4) & 15 << (i * 4)
		}
	}
	return next
}

// strand is a cube on its way back, turned by anchored moves.
type strand struct {
	faces   faces
	corners pocket.Position
	colours [axes]centreSet
	moves   [1 + unwindTurns]move // noMove first
}

// disorder is 0 only for a solved cube. A turn of distance counts as two clashes.
func (s *Solver) disorder(c *strand) int {
	distances := s.pocket.Distance(c.corners)
	for _, set := range c.colours {
		distances += s.gather.distance(set)
	}
	return c.faces.clashes() + 2*distances
}

// unwind is a beam search, which may well find nothing.
func (s *Solver) unwind(state cube.State) (moves cube.Moves, ticks int64) {
	start := strand{facesOf(state), pocket.PositionOf(state), piecesOf(state).colours, [1 + unwindTurns]move{noMove}}
	if start.faces.clashes() >= thoroughlyMixed {
		return nil, 0
	}
	beam := []strand{start}
	var byDisorder [maxDisorder][]strand
	for turns := 1; turns <= unwindTurns; turns++ {
		ticks += unwindCost * s.branch(beam, turns, &byDisorder)
		if solved := byDisorder[0]; len(solved) > 0 {
			return anchoredMoves(solved[0].moves[1 : 1+turns]), ticks
		}
		beam = beam[:0]
		for disorder, strands := range byDisorder {
			beam = append(beam, strands[:min(len(strands), unwindWidth-len(beam))]...)
			byDisorder[disorder] = strands[:0]
		}
	}
	return nil, ticks
}

// branch makes every next turn on every strand, and returns how many it made.
func (s *Solver) branch(beam []strand, turn int, byDisorder *[maxDisorder][]strand) (made int64) {
	for m := range allTurns.all {
		sources := sourcesOf(anchored(m))
		for _, next := range beam {
			if !follows[next.moves[turn-1]].has(m) {
				continue
			}
			next.moves[turn], next.faces = m, next.faces.after(sources)
			next.corners = s.pocket.Turn(next.corners, 3*m.axis()+m.quarters()-1)
			for i, set := range next.colours {
				next.colours[i] = s.anchored.centres.after(set, m)
			}
			disorder := s.disorder(&next)
			byDisorder[disorder] = append(byDisorder[disorder], next)
			made++
		}
	}
	return made
}
