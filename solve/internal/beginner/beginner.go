// Package beginner solves a 3x3 layer by layer, with seven short algorithms. The
// first layer stays at the bottom, and the cube is only ever rotated about y.
package beginner

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/model/grip"
	"github.com/cubecoach/cubecoach/internal/model/position"
	"github.com/cubecoach/cubecoach/solve/internal/stage"
)

// Method is the beginner method.
type Method struct {
	// First is the side to begin on, unless the cube is already part solved on another.
	First cube.Face
}

// Prepare builds the tables, so that a search can be timed without them.
func (Method) Prepare() {
	method()
	wholeCross()
	endings()
}

// Solve compares width orders of the pieces at a time, and returns the shortest.
func (m Method) Solve(work *stage.Work, state cube.State, width int) (stage.Answer, error) {
	paths, err := method().Search(work, []*stage.Path{resume(work, state, m.First)}, width)
	if err != nil {
		return stage.Answer{}, err
	}
	if len(paths) == 0 {
		return stage.Answer{}, errors.New("internal error: the beginner method has no algorithm for this cube; please report it")
	}
	w := writer{frame: paths[0].Frame, held: grip.Home}
	var answer stage.Answer
	for _, steps := range paths[0].Stages() {
		answer.Parts = append(answer.Parts, w.part(steps))
	}
	return answer, nil
}

// writer turns a path into what a person does, following their grip.
type writer struct {
	frame, held grip.Grip
}

func (w *writer) part(steps []*stage.Path) stage.Part {
	s := steps[0].Stage
	part := stage.Part{Name: s.Name, Why: s.Why, Pieces: s.Pieces().Unheld(w.frame)}
	for _, step := range steps {
		actions := step.Actions
		if len(actions) == 0 {
			edges := step.Goal.Placed &^ step.Parent.Goal.Placed & s.Pieces()
			actions = []*stage.Action{{Turns: step.Turns, Purpose: "fill " + edges.String()}}
		}
		for _, action := range actions {
			rotations, turns := w.perform(action)
			part.Moves = slices.Concat(part.Moves, rotations, turns.Moves())
			line := rotations.String() + " " + cmp.Or(action.Notation, turns.String()) + " // " + action.Purpose
			part.Notes = append(part.Notes, strings.TrimSpace(line))
		}
	}
	part.Moves = part.Moves.Simplified()
	return part
}

// perform takes the grip that an action needs, and returns the turns as seen from it.
func (w *writer) perform(action *stage.Action) (rotations cube.Moves, turns position.Turns) {
	if w.held[cube.D] != w.frame[cube.D] {
		rotations, w.held = w.held.To(w.frame), w.frame
	}
	if action.Held {
		needed := w.frame.After(cube.Rotation(cube.U, int(action.Rotation)))
		rotations, w.held = append(rotations, w.held.To(needed)...), needed
	}
	return rotations, action.Turns.Unheld(w.frame).Unheld(w.held.Inverse())
}
