package beginner

import (
	"math"
	"slices"
	"sync"

	"github.com/cubecoach/cubecoach/internal/model/position"
	"github.com/cubecoach/cubecoach/internal/teach/lesson"
	"github.com/cubecoach/cubecoach/solve/internal/walk"
)

// ending is the last turns of an algorithm.
type ending struct {
	stage *lesson.Stage
	turns position.Turns
	// effect includes the whole corner twists that must follow before the lower layers are back.
	effect position.Position
}

var endings = sync.OnceValue(func() []ending {
	all := []ending{{stage: &lesson.Corners, effect: position.Solved}} // for a wrong turn between algorithms
	for _, stage := range []*lesson.Stage{&lesson.Middle, &lesson.TopCross, &lesson.TopEdges, &lesson.PlaceCorners, &lesson.TwistCorners} {
		for _, key := range stage.Algorithms {
			once := position.TurnsOf(algorithms()[key].Moves)
			whole := once
			if stage == &lesson.TwistCorners {
				whole = slices.Repeat(once, 6)
			}
			for done := 1; done < len(whole); done++ {
				rest := whole[done:]
				all = append(all, ending{stage, rest[:len(rest)%len(once)], position.Solved.After(rest...)})
			}
		}
	}
	return all
})

// Resume looks for the rest of an algorithm, perhaps after undoing one wrong turn, that
// restores a broken first layer. Without it a cube that is a few turns from solved could
// be started all over again.
func Resume(w walk.Walk) (best walk.Walk, furthest int) {
	best, furthest = walk.WithinATurn(w)
	if w.Size() == 2 || w.Level() >= walk.FirstLayerDone {
		return best, furthest
	}
	// With the cross whole, some ending fills in the corners by chance about once in a thousand.
	needed := walk.FirstLayerDone
	if w.Level() >= walk.CrossDone {
		needed += 2
	}
	least := math.MaxInt
	for _, quarters := range walk.Quarters {
		seen := w.Seen(quarters)
		for wrong := -1; wrong < position.TurnCount; wrong++ {
			var undo position.Turns
			if wrong >= 0 {
				undo = position.Turns{position.Turn(wrong)}
			}
			mended := seen.Position.After(undo...)
			for i := range endings() {
				e := &endings()[i]
				if !lesson.Corners.Goal.MetAfter(&mended, &e.effect) {
					continue
				}
				level, turns := e.levelAfter(seen, mended), slices.Clone(undo).Join(e.turns...)
				// Of two readings with as many turns, the one with no algorithm to finish is the plainer.
				cost := 2*len(turns) + min(i, 1)
				if level >= needed && (level > furthest || level == furthest && cost < least) {
					best, furthest, least = e.finish(w, quarters, turns, level), level, cost
				}
			}
		}
	}
	return best, furthest
}

// levelAfter returns how far along the ending leaves the cube, or 0 if its stage cannot have been under way.
func (e *ending) levelAfter(w walk.Walk, from position.Position) int {
	w.Position = from.Then(&e.effect)
	if !w.Meets(e.stage.Given) && (e.stage != &lesson.TwistCorners || !w.TurnTop(walk.Meeting(e.stage.Given), "").Meets(e.stage.Given)) {
		return 0
	}
	return w.Furthest()
}

// stagesFrom holds the stage that is under way at each level from two layers on, a turn of the top aside.
var stagesFrom = []*lesson.Stage{&lesson.TopCross, &lesson.TopEdges, &lesson.TopEdges, &lesson.TwistCorners, &lesson.TwistCorners}

func (e *ending) finish(w walk.Walk, quarters int, turns position.Turns, level int) walk.Walk {
	stage, why := e.stage, "Finish what was begun, and the lower layers will come back."
	if stage == &lesson.Corners {
		if stage, why = &lesson.Middle, "One turn brings the {bottom} layer back."; level >= walk.TwoLayersDone {
			stage = stagesFrom[level-walk.TwoLayersDone]
		}
	}
	w = w.About(stage, w.Missing(lesson.Corners.Goal)).Called("the {bottom} layer", "back as it was")
	w = w.Rotate(quarters, "Face the {front} centre, as you did when you left off.").Turn(turns, why)
	return alignTop(w, stage)
}
