// Package cfop solves a cube as most speedcubers do: a shortest cross, four pairs,
// and the last layer by one algorithm of OLL and one of PLL, or by two of each.
package cfop

import (
	"slices"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/model/grip"
	"github.com/cubecoach/cubecoach/internal/model/position"
	"github.com/cubecoach/cubecoach/internal/teach/cross"
	"github.com/cubecoach/cubecoach/internal/teach/lesson"
	"github.com/cubecoach/cubecoach/solve/internal/walk"
)

// Rules returns the method, for a 3x3.
func Rules(twoLook bool) walk.Rules {
	finish := oneLook
	if twoLook {
		finish = twoLooks
	}
	return walk.Rules{Level: level, Layers: 1 + len(lesson.Slots), Next: next, Finish: finish}
}

// Prepare builds the tables, so that a search can be timed without them.
func Prepare() {
	cross.Prepare()
	pairTables()
	looks()
}

// level counts the cross, and then each pair.
func level(w walk.Walk) int {
	if !w.Meets(lesson.Cross.Goal) {
		return 0
	}
	return 1 + len(lesson.Slots) - len(openSlots(w))
}

func openSlots(w walk.Walk) []position.Set {
	return slices.DeleteFunc(slices.Clone(lesson.Slots[:]), func(slot position.Set) bool { return w.Meets(position.Solving(slot)) })
}

func next(w walk.Walk, yield func(walk.Walk)) {
	if w.Meets(lesson.Cross.Goal) {
		open := openSlots(w)
		for _, slot := range open {
			insertPair(w.About(&pairStages[len(lesson.Slots)-len(open)], slot), yield)
		}
		return
	}
	w = w.About(&lesson.ShortestCross, lesson.Cross.Pieces()).Called("the four {bottom} edges", "round the {bottom} centre, each matching its side").Marked()
	for turns := range cross.Shortest(w.Position) {
		quarters, held := handiest(turns)
		yield(w.Rotate(quarters, "Face the {front} centre, from where the cross is easiest to turn.").
			Turn(held, "No fewer turns put {piece} round the {bottom} centre, each matching its side."))
	}
}

// awkwardness prices a turn of each face, a rotation costing about 1.
var awkwardness = [6]int{cube.F: 1, cube.L: 1, cube.B: 4}

// handiest returns the y after which some turns are easiest to make, and their names then.
func handiest(turns position.Turns) (best int, held position.Turns) {
	least := 0
	for _, quarters := range walk.Quarters {
		renamed, cost := turns.Unheld(grip.Of(cube.Rotation(cube.U, quarters)).Inverse()), min(quarters, 1)
		for _, turn := range renamed {
			cost += awkwardness[turn.Face()]
		}
		if held == nil || cost < least {
			best, held, least = quarters, renamed, cost
		}
	}
	return best, held
}
