// Package plan chooses the moves that the coach asks for, and keeps them right
// as the person follows them, slips or regrips.
package plan

import (
	"slices"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/model/grip"
	"github.com/cubecoach/cubecoach/internal/model/viewpoint"
	"github.com/cubecoach/cubecoach/solve"
)

// Plan is a way from a cube, as it is held, to solved. Plans are values.
type Plan struct {
	From  cube.State
	Moves cube.Moves

	// lesson is set when the moves are being taught, and so keep their names.
	lesson bool
	stages []stage
	// viewpoint is where the camera stands.
	viewpoint viewpoint.Viewpoint
}

// horizon is how many moves someone may plausibly run ahead.
const horizon = 24

// stage is placed from the end of the plan, which mending never touches.
type stage struct {
	name, why  string
	movesAfter int
}

// Lesson returns the plan that teaches a solution stage by stage.
func Lesson(from cube.State, solution solve.Solution) Plan {
	p := Plan{From: from, Moves: solution.Moves, lesson: true}
	left := len(solution.Moves)
	for _, s := range solution.Stages {
		if left -= len(s.Moves); len(s.Moves) > 0 {
			p.stages = append(p.stages, stage{s.Name, s.Why, left})
		}
	}
	return p
}

// Stage names and explains the part of a lesson that the next move belongs to.
func (p Plan) Stage() (name, why string) {
	for _, s := range p.stages {
		if len(p.Moves) > s.movesAfter {
			return s.name, s.why
		}
	}
	return "", ""
}

// After returns the plan once these moves have been made, whatever they were: it
// goes on from where they lead, or undoes them first.
func (p Plan) After(made cube.Moves) Plan {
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
	if !p.lesson {
		p.Moves = grip.Without(p.Moves).Simplified()
	}
	return p.shortcut()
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
	grips := map[cube.State]cube.Moves{}
	for _, rotations := range grip.Routes {
		grips[p.From.Apply(rotations...)] = rotations
	}
	moves, state := p.Moves, p.From
	for i, m := range moves[:min(len(moves), horizon)] {
		state = state.Apply(m)
		rotations, reached := grips[state]
		if reached && len(rotations)+len(moves)-i-1 < len(p.Moves) {
			p.Moves = slices.Concat(rotations, moves[i+1:])
		}
	}
	if p.From.IsSolved() {
		p.Moves = nil
	} else if !p.lesson {
		p.Moves = inSight(p.From.Size(), p.viewpoint.Front(), p.Moves)
	}
	return p
}

// Passes reports whether the plan leads through state, however it is held.
func (p Plan) Passes(state cube.State) bool {
	at := p.From
	for _, m := range p.Moves[:min(len(p.Moves), horizon)] {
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
