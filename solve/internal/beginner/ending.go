package beginner

import (
	"sync"

	"github.com/cubecoach/cubecoach/internal/model/position"
	"github.com/cubecoach/cubecoach/internal/teach/lesson"
	"github.com/cubecoach/cubecoach/solve/internal/stage"
)

// endingTable holds the last turns of every algorithm that upsets a finished first layer.
type endingTable struct {
	library *stage.Library
	stages  map[*stage.Action]*lesson.Stage
}

var endings = sync.OnceValue(func() endingTable {
	table := endingTable{stage.NewLibrary(lesson.Cross.Pieces()), map[*stage.Action]*lesson.Stage{}}
	for _, step := range steps()[twoLayersDone-1:] { // the last middle step stands for all four
		seen := map[position.Position]bool{}
		for _, action := range step.Moves.(stage.Algorithms) {
			for done := 1; done <= len(action.Turns); done++ {
				if rest := stage.NewAction(action.Turns[done:]); !seen[rest.Effect] {
					rest.Held, rest.Rotation = len(rest.Turns) > 0, action.Rotation
					seen[rest.Effect], table.stages[rest] = true, step.Stage
					table.library.Add(rest)
				}
			}
		}
	}
	return table
})

// finishAlgorithm looks for the rest of an algorithm, perhaps after undoing one wrong
// turn, that restores a broken first layer and more. Without it a cube that is a few
// turns from solved could be started all over again.
func finishAlgorithm(start *stage.Path) (best opening) {
	if stepsDone(start.Position) >= firstLayerDone {
		return best
	}
	try := func(mend ...position.Turn) {
		mended := start.Position.After(mend...)
		for _, rest := range endings().library.Solving(&mended) {
			s, end := endings().stages[rest], mended.Then(&rest.Effect)
			done := stepsDone(end)
			if done <= firstLayerDone || done < best.evidence || !s.Given.Met(&end) {
				continue
			}
			if turns := (position.Turns{}).Join(mend...).Join(rest.Turns...); done > best.evidence || len(turns) <= best.path.Length {
				best = opening{finishing(start, s, rest, turns), done}
			}
		}
	}
	try()
	for turn := range position.Turn(position.TurnCount) {
		try(turn)
	}
	return best
}

func finishing(start *stage.Path, s *lesson.Stage, rest *stage.Action, turns position.Turns) *stage.Path {
	action := stage.NewAction(turns)
	action.Held, action.Rotation = rest.Held, rest.Rotation
	action.Purpose = "finish what was begun, which brings back the lower layers"
	return &stage.Path{
		Parent: start, Stage: s, Turns: turns, Actions: []*stage.Action{action},
		Length: len(turns), Position: start.Position.Then(&action.Effect), Frame: start.Frame,
	}
}
