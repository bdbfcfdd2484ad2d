package stage

import "github.com/cubecoach/cubecoach/internal/model/position"

// Action is a sequence that a search treats as one move, in the frame of the path.
type Action struct {
	Turns  position.Turns
	Effect position.Position
}

// NewAction returns the action that makes some turns.
func NewAction(turns position.Turns) *Action {
	return &Action{Turns: turns, Effect: position.Solved.After(turns...)}
}
