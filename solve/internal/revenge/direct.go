package revenge

import (
	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/solve/internal/pocket"
)

// A cube that is a few turns from solved deserves just those turns, which the phases
// could miss. So a plain search goes first, bounded by the corners, as a 2x2, and by
// the table of phase 1. On a scrambled cube those bounds end it quickly.

const directTicks = 1 << 17

// anchored writes a move so that it leaves the DBL corner alone, as package pocket
// needs: three layers turn in place of the far face.
func anchored(m move) cube.Move {
	if m.isTurn() && m.block() == farFace {
		return cube.Move{Face: cube.Face(m.axis()), First: 1, Last: size - 1, Quarters: int8(m.quarters())}
	}
	return m.notation()
}

func anchoredMoves(turns []move) cube.Moves {
	moves := make(cube.Moves, len(turns))
	for i, m := range turns {
		moves[i] = anchored(m)
	}
	return moves
}

type directSearch struct {
	*Solver
	counter       counter
	start, solved pieces
	moves         []move
}

// solveDirectly looks for a shortest answer of fewer turns than below. With or
// without one, no answer is shorter than lowerBound.
func (s *Solver) solveDirectly(state cube.State, below int) (moves cube.Moves, lowerBound int, ticks int64) {
	d := directSearch{Solver: s, counter: counter{limit: directTicks}, start: piecesOf(state), solved: piecesOf(cube.Solved(size))}
	corners := pocket.PositionOf(state)
	for ; lowerBound < below; lowerBound++ {
		d.moves = make([]move, lowerBound)
		if d.search(corners, d.start.colours, lowerBound, noMove) {
			return anchoredMoves(d.moves), lowerBound, d.counter.ticks
		}
		if d.counter.spent() {
			break
		}
	}
	return nil, lowerBound, d.counter.ticks
}

func (d *directSearch) search(corners pocket.Position, colours [axes]centreSet, remaining int, last move) bool {
	if remaining == 0 {
		return d.pocket.Distance(corners) == 0 && d.solves()
	}
	for axisTurn := range axes * 3 {
		nextCorners := d.pocket.Turn(corners, axisTurn)
		if d.counter.ticks++; d.pocket.Distance(nextCorners) >= remaining {
			continue
		}
		const everyBlock turnSet = 1 | 1<<3 | 1<<6 // the corners cannot tell them apart
		for m := range (everyBlock << (axisTurn/3*9 + axisTurn%3) & follows[last]).all {
			if d.counter.spent() {
				return false
			}
			d.moves[len(d.moves)-remaining] = m
			if next, ok := d.centresInReach(colours, m, remaining-1); ok && d.search(nextCorners, next, remaining-1, m) {
				return true
			}
		}
	}
	return false
}

func (d *directSearch) centresInReach(colours [axes]centreSet, m move, remaining int) ([axes]centreSet, bool) {
	d.counter.ticks++
	for i, set := range colours {
		colours[i] = d.anchored.centres.after(set, m)
		if d.gather.distance(colours[i]) > remaining {
			return colours, false
		}
	}
	return colours, true
}

// solves checks the pieces that the bounds know nothing of.
func (d *directSearch) solves() bool {
	d.counter.ticks += candidateCost
	end := d.start
	d.anchored.apply(&end, d.moves...)
	for i := range end.colours {
		end.colours[i] &= allCentres
	}
	end.near &= allCentres
	return end == d.solved
}
