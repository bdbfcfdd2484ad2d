// Package plan chooses the moves that the coach asks for, and keeps them right
// as the person follows them, slips or regrips.
package plan

import (
	"slices"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/model/grip"
	"github.com/cubecoach/cubecoach/internal/model/viewpoint"
)

// Plan is a way from a cube, as it is held, to solved or to another goal. Plans are values.
type Plan struct {
	From  cube.State
	Moves cube.Moves
	// To, unless zero, is the goal, in any grip.
	To cube.State

	// lesson is set when the moves are being taught, and so stay as they are written.
	// Moves then leads back to the lesson, if the cube has left it, and goes on from its move at.
	lesson *lesson
	at     int
	// viewpoint is where the camera stands.
	viewpoint viewpoint.Viewpoint
}

// horizon is how many moves someone may plausibly run ahead.
const horizon = 24

// Reached reports whether a cube, however it is held, is the goal. The zero goal is a solved cube.
func Reached(state, goal cube.State) bool {
	if goal.Size() == 0 {
		return state.IsSolved()
	}
	return grip.Same(state, goal)
}

// After returns the plan once these moves have been made, whatever they were: it
// goes on from where they lead, or undoes them first.
func (p Plan) After(made cube.Moves) Plan {
	if p.lesson != nil {
		return p.rejoin(made)
	}
	state := p.From
	p.From = p.From.Apply(made...)
	for i, m := range p.Moves[:min(len(p.Moves), horizon)] {
		if state = state.Apply(m); state == p.From {
			p.Moves = p.Moves[i+1:]
			return p
		}
	}
	for _, m := range made {
		p.Moves = prepend(m.Inverse(), p.Moves)
	}
	p.Moves = grip.Without(p.Moves).Simplified()
	return p.shortcut()
}

// Ahead returns the moves after the first few that the person may go on to unasked.
func (p Plan) Ahead(asked int) cube.Moves {
	const usual = 6
	end := asked + usual
	if p.lesson != nil {
		end = max(end, len(p.undo())+p.lesson.endOfRun(p.at)-p.at+1)
	}
	return slices.Clone(p.Moves[min(asked, len(p.Moves)):min(end, len(p.Moves))])
}

// prepend puts m before moves, merging it with a turn of the same layers there.
func prepend(m cube.Move, moves cube.Moves) cube.Moves {
	axial := 0
	for axial < len(moves) && moves[axial].Face%3 == m.Face%3 {
		axial++
	}
	for i, next := range moves[:axial] {
		if merged := (cube.Moves{m, next}).Simplified(); len(merged) < 2 {
			return slices.Concat(moves[:i], merged, moves[i+1:])
		}
	}
	return slices.Concat(cube.Moves{m}, moves)
}

// shortcut skips to the last point in the plan that the cube has already reached,
// however it is held.
func (p Plan) shortcut() Plan {
	grips, moves, state := gripsOf(p.From), p.Moves, p.From
	for i, m := range moves[:min(len(moves), horizon)] {
		state = state.Apply(m)
		rotations, reached := grips[state]
		if reached && len(rotations)+len(moves)-i-1 < len(p.Moves) {
			p.Moves = slices.Concat(rotations, moves[i+1:])
		}
	}
	if Reached(p.From, p.To) {
		p.Moves = nil
	} else {
		p.Moves = inSight(p.From.Size(), p.viewpoint.Front(), p.Moves)
	}
	return p
}

// gripsOf returns the rotations that lead to each way of holding a cube.
func gripsOf(state cube.State) map[cube.State]cube.Moves {
	grips := map[cube.State]cube.Moves{}
	for _, rotations := range grip.Routes {
		grips[state.Apply(rotations...)] = rotations
	}
	return grips
}

// Passes reports whether the plan leads through state, however it is held.
func (p Plan) Passes(state cube.State) bool { return p.Reaches(state, horizon) }

// Reaches reports whether it does so within some moves.
func (p Plan) Reaches(state cube.State, moves int) bool {
	at := p.From
	for _, m := range p.Moves[:min(len(p.Moves), moves)] {
		if at = at.Apply(m); grip.Same(state, at) {
			return true
		}
	}
	return false
}

// Led returns the plan that makes the moves first and then follows p, which
// starts where they end.
func (p Plan) Led(first cube.Moves) Plan {
	p.From, p.Moves = p.From.Apply(first.Inverse()...), slices.Concat(first, p.Moves)
	return p
}
