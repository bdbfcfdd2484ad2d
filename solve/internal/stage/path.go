package stage

import (
	"slices"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/model/grip"
	"github.com/cubecoach/cubecoach/internal/model/position"
	"github.com/cubecoach/cubecoach/internal/teach/lesson"
)

// Path is a partial solution: its latest step, and a link to those before.
type Path struct {
	Parent *Path
	Stage  *lesson.Stage
	// Goal is what the step achieved.
	Goal position.Goal
	// Turns are the step's turns.
	Turns position.Turns
	// Length counts the turns of the whole path, less those that merge.
	Length int
	// Position is the cube after the step; its inverse if Inverse is set.
	Position position.Position
	// Inverse says that the step was taken on the inverse of the cube.
	Inverse bool
	// Frame is the grip in which the goals, turns and position are given.
	Frame grip.Grip

	rank int // the beam keeps the lowest
}

// Start returns the empty path for a cube seen in a frame.
func Start(state cube.State, frame grip.Grip) *Path {
	return &Path{Frame: frame, Position: position.Of(state.Apply(grip.Home.To(frame)...))}
}

// Starts returns an empty path for each of the 24 frames.
func Starts(state cube.State) []*Path {
	paths := make([]*Path, grip.Count)
	for i, frame := range grip.All {
		paths[i] = Start(state, frame)
	}
	return paths
}

// Steps returns the path as it was after each step that made any turn.
func (p *Path) Steps() []*Path {
	var steps []*Path
	for ; p != nil; p = p.Parent {
		if len(p.Turns) > 0 {
			steps = append(steps, p)
		}
	}
	slices.Reverse(steps)
	return steps
}

// side returns the cube, or its inverse, as the path leaves it.
func (p *Path) side(inverse bool) position.Position {
	if inverse == p.Inverse {
		return p.Position
	}
	return p.Position.Inverse()
}

// tail returns the latest turns made on one side.
func (p *Path) tail(inverse bool) position.Turns {
	for ; p != nil; p = p.Parent {
		if len(p.Turns) > 0 && p.Inverse == inverse {
			return p.Turns
		}
	}
	return nil
}

// Part is a stage of a finished solution.
type Part struct {
	Key, Name, Why string
	Moves          cube.Moves
	// Pieces are named by their homes on the cube as it was handed over.
	Pieces position.Set
	Notes  []string
}

// Answer is a finished solution.
type Answer struct {
	Parts []Part
	// WriteUp, if not empty, explains the solution in the order in which it was found.
	WriteUp string
}

// Moves returns the moves of all the parts.
func (a Answer) Moves() cube.Moves {
	moves := cube.Moves{}
	for _, part := range a.Parts {
		moves = append(moves, part.Moves...)
	}
	return moves
}

// Stages groups the steps of a path by their stage.
func (p *Path) Stages() [][]*Path {
	var stages [][]*Path
	for _, step := range p.Steps() {
		if last := len(stages) - 1; last >= 0 && stages[last][0].Stage == step.Stage {
			stages[last] = append(stages[last], step)
		} else {
			stages = append(stages, []*Path{step})
		}
	}
	return stages
}
