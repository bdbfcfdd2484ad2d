package fmc

import (
	"slices"
	"sync"

	"github.com/cubecoach/cubecoach/internal/model/position"
	"github.com/cubecoach/cubecoach/internal/teach/lesson"
	"github.com/cubecoach/cubecoach/solve/internal/blocks"
	"github.com/cubecoach/cubecoach/solve/internal/stage"
)

var (
	allButOnePair = lesson.Stage{
		Name: "F2L-1",
		Why:  "A square completes two layers but for one pair, whose empty slot leaves room to work on the rest.",
	}
	lastPair = lesson.Stage{
		Name: "Last pair",
		Why:  "The last pair is put in so as to leave an easy last layer.",
	}
	skeleton = lesson.Stage{
		Name: "Skeleton",
		Why:  "These turns solve the remaining edges and most corners; corners are cheaper to fix by insertion.",
	}
)

// withTricks lets a step be found on either scramble, and merge with its neighbours.
func withTricks(step stage.Step, s *lesson.Stage) stage.Step {
	step.Stage, step.Switch, step.Merge = s, true, true
	return step
}

var blockBuilding = sync.OnceValue(func() *stage.Method {
	return stage.NewMethod(
		withTricks(blocks.SmallBlock, &lesson.SmallBlock),
		withTricks(blocks.LongBlock, &lesson.LongBlock),
		withTricks(blocks.Square, &allButOnePair))
})

// toSkeleton solves the edges, and prices the corners left for insertions.
var toSkeleton = sync.OnceValue(func() *stage.Method {
	const longest = 9
	step := stage.Step{Direct: true, Price: insertionPrice}
	library := stage.NewLibrary(position.Edges)
	library.Add(stage.NewAction(nil))
	for _, goal := range blocks.Square.Goals {
		step.Goals = append(step.Goals, goal.And(position.Solving(position.Edges)))
		for _, loop := range shortestLoops(stage.Loops{Keep: goal.Placed, Longest: longest, Stored: longest / 2}) {
			library.Add(loop)
		}
	}
	step.Moves = library
	return stage.NewMethod(withTricks(step, &skeleton))
})

// toLastLayer is the ending that never fails, and now and then is the luckier.
var toLastLayer = sync.OnceValue(func() *stage.Method {
	return stage.NewMethod(withTricks(blocks.LastPair, &lastPair), withTricks(blocks.LastLayer(), &lesson.LastLayer))
})

// shortestLoops keeps one shortest loop for each effect.
func shortestLoops(loops stage.Loops) (actions []*stage.Action) {
	index := map[position.Position]int{}
	loops.Each(func(turns position.Turns) {
		effect := position.Solved.After(turns...)
		if i, known := index[effect]; !known {
			index[effect], actions = len(actions), append(actions, stage.NewAction(slices.Clone(turns)))
		} else if len(turns) < len(actions[i].Turns) {
			actions[i] = stage.NewAction(slices.Clone(turns))
		}
	})
	return actions
}

// insertionPrice is what insertions typically add, after cancelling, when at most five
// corners are wrong. It fails where two are not enough.
func insertionPrice(p *position.Position) (turns int, ok bool) {
	wrong, moved := p.Unsolved().Count(), position.Goal{Placed: position.Corners}.Missing(p).Count()
	switch {
	case wrong == 0:
		return 0, true
	case wrong == 3 && moved == 3:
		return 5, true
	case wrong == 5:
		return 10, moved == 5
	case moved > 0:
		return 10, true
	default:
		return 12, wrong < 4
	}
}
