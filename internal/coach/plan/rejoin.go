package plan

import (
	"slices"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/follow"
	"github.com/cubecoach/cubecoach/internal/model/grip"
)

// rejoin is After for a lesson. It finds the nearest point of the lesson, and the moves that
// lead back there. Those are never merged with the lesson's own, which stay whole.
func (p Plan) rejoin(made cube.Moves) Plan {
	written, from := p.lesson.moves, p.From.Apply(made...)
	grips, state, route := gripsOf(from), p.From.Apply(p.undo()...), slices.Concat(made.Inverse(), p.undo())
	wayBack := func() cube.Moves {
		if rotations, reached := grips[state]; reached {
			return rotations
		}
		return reduced(from, route)
	}
	left := state
	at, undo := p.at, wayBack()
	for next := at; next < min(len(written), p.at+horizon) && len(undo) > 0; next++ {
		m := written[next]
		state, route = state.Apply(m), append(route, m)
		way := wayBack()
		if gain := effort(undo) - effort(way); gain > 0 || gain == 0 && at == next && p.lesson.mayBeFinished(next) {
			at, undo = next+1, way
		}
	}
	if parts := p.lesson.from(p.at); len(parts) > 0 { // people take turns back, to begin a part again
		for earlier := p.at - 1; earlier >= parts[0].start && len(undo) > 0; earlier-- {
			if left = left.Apply(written[earlier].Inverse()); left == from {
				at, undo = earlier, nil
			}
		}
	}
	if Reached(from, p.To) {
		at, undo = len(written), nil
	}
	p.From, p.Moves, p.at = from, slices.Concat(undo, written[at:]), at
	return p
}

// mayBeFinished reports whether a move that has gone astray is better finished than undone, if
// either is as easy: a half turn that has been begun, or a regrip that is no part of an algorithm.
func (l *lesson) mayBeFinished(at int) bool {
	parts := l.from(at)
	return l.moves[at].Quarters == 2 || l.moves[at].IsRotation() && (len(parts) == 0 || parts[0].Algorithm == "")
}

// reduced cancels what it can of some moves, whatever regrips and wide turns lie between, and keeps their effect.
func reduced(from cube.State, moves cube.Moves) cube.Moves {
	size := from.Size()
	var split cube.Moves
	for _, m := range moves {
		blocks, rotation := grip.Split(m, size)
		split = append(append(split, blocks...), rotation...)
	}
	// Either half of an even cube turns against the other, so only one of each pair is kept.
	turns := grip.Rewrite(split, size, func(m cube.Move) bool { return 2*int(m.Last) != size || m.Face < cube.D }).Simplified()
	rotations, _ := grip.Between(from.Apply(turns...), from.Apply(moves...))
	return follow.Written(size, append(turns, rotations...))
}

// effort counts a quarter turn as two rotations.
func effort(moves cube.Moves) (total int) {
	for _, m := range moves {
		switch {
		case m.IsRotation():
			total++
		case m.Quarters == 2:
			total += 4
		default:
			total += 2
		}
	}
	return total
}
