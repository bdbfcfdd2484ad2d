package revenge

import (
	"math/bits"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/solve/internal/pocket"
)

// A light scramble, too long for the direct search, leaves many stickers beside
// their old neighbours. Following the turns that reunite the most often undoes it.

const (
	beamTurns = 18
	beamWidth = 200
	// maxMismatches is where a cube counts as fully scrambled. A random cube has about 121 of a possible 144.
	maxMismatches = 110
	// maxHeuristic is above any sum that heuristic can make.
	maxHeuristic = 256
)

// faces holds four bits for each sticker.
type faces [6]uint64

func facesOf(state cube.State) (f faces) {
	for sticker := range 6 * size * size {
		f[sticker/16] |= uint64(state.At(sticker)) << (sticker % 16 * 4)
	}
	return f
}

// mismatches counts the neighbours that differ in colour.
func (f *faces) mismatches() (count int) {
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

// beamNode is a cube and the anchored moves that led to it.
type beamNode struct {
	faces   faces
	corners pocket.Position
	colours [axes]centreSet
	moves   [1 + beamTurns]move // noMove first
}

// heuristic is 0 only for a solved cube. A turn of distance counts as two mismatches.
func (s *Solver) heuristic(c *beamNode) int {
	distances := s.pocket.Distance(c.corners)
	for _, set := range c.colours {
		distances += s.gather.distance(set)
	}
	return c.faces.mismatches() + 2*distances
}

// beamSearch may well find nothing.
func (s *Solver) beamSearch(state cube.State) (moves cube.Moves, ticks int64) {
	start := beamNode{facesOf(state), pocket.PositionOf(state), piecesOf(state).colours, [1 + beamTurns]move{noMove}}
	if start.faces.mismatches() >= maxMismatches {
		return nil, 0
	}
	beam := []beamNode{start}
	var byHeuristic [maxHeuristic][]beamNode
	for turns := 1; turns <= beamTurns; turns++ {
		ticks += beamCost * s.branch(beam, turns, &byHeuristic)
		if solved := byHeuristic[0]; len(solved) > 0 {
			return anchoredMoves(solved[0].moves[1 : 1+turns]), ticks
		}
		beam = beam[:0]
		for heuristic, nodes := range byHeuristic {
			beam = append(beam, nodes[:min(len(nodes), beamWidth-len(beam))]...)
			byHeuristic[heuristic] = nodes[:0]
		}
	}
	return nil, ticks
}

// branch makes every next turn on every node, and returns how many it made.
func (s *Solver) branch(beam []beamNode, turn int, byHeuristic *[maxHeuristic][]beamNode) (made int64) {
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
			heuristic := s.heuristic(&next)
			byHeuristic[heuristic] = append(byHeuristic[heuristic], next)
			made++
		}
	}
	return made
}
