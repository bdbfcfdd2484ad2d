package revenge

import (
	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/model/cubie"
	"github.com/cubecoach/cubecoach/internal/model/grip"
)

// Stage is one step of a solution.
type Stage struct {
	Name, Why string
	Moves     cube.Moves
}

var phaseLabels = [phases]Stage{
	{Name: "gather centres", Why: "Brings the centres of two opposite colours onto two opposite faces."},
	{Name: "sort centres", Why: "Sorts the other centres onto opposite faces, and readies the edges so that none ends up flipped."},
	{Name: "pair edges", Why: "Pairs all twelve edges and finishes the centres, leaving no two edges swapped."},
	{Name: "solve as a 3x3", Why: "Turns outer faces only, which keeps the centres and edge pairs together."},
}

func directStages(moves cube.Moves) []Stage {
	if len(moves) == 0 {
		return nil
	}
	return []Stage{{Name: "direct", Why: "The cube is only a few turns from solved.", Moves: Plain(moves)}}
}

// stagesOf joins a reduction to the solution of its 3x3. Stages with no moves are left out.
func stagesOf(reduction path, finish []uint8) []Stage {
	moves := reduction.notation()
	for _, turn := range finish {
		moves = append(moves, cubie.Move(int(turn)))
	}
	whole := Plain(moves)
	var stages []Stage
	phase, start := 0, 0
	for i := 0; i <= len(moves); i++ {
		if i < len(moves) && !moves[i].IsRotation() {
			continue
		}
		// Turns that cancel across the boundary shorten the stage before it.
		stage, end := phaseLabels[phase], min(len(Plain(moves[:i])), len(whole))
		if phase++; end > start {
			stage.Moves, start = whole[start:end:end], end
			stages = append(stages, stage)
		}
	}
	return stages
}

// Plain writes moves with no rotations, and no wide turns but Uw, Rw and Fw.
func Plain(moves cube.Moves) cube.Moves {
	return grip.Rewrite(moves, size, func(m cube.Move) bool {
		return m.Last == 1 || m.Last == 2 && m.Face < cube.D
	}).Simplified()
}
