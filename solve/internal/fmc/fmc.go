// Package fmc finds a fewest-moves solution the way a competitor does: blocks on the
// normal and the inverse scramble (NISS), a skeleton, then insertions.
package fmc

import (
	"errors"
	"slices"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/model/position"
	"github.com/cubecoach/cubecoach/internal/teach/insertion"
	"github.com/cubecoach/cubecoach/solve/internal/stage"
)

// Blocks are cheap to find and dear to finish, so the beam narrows toward the end.
const (
	blocksPerLastPair = 1000
	blocksPerEnding   = 4
	blocksPerSkeleton = 100
)

// Prepare builds the tables, so that a search can be timed without them.
func Prepare() {
	blockBuilding()
	toSkeleton()
	toLastLayer()
	insertion.Prepare()
}

// Solve keeps width partial solutions, and returns the shortest that it can finish.
func Solve(work *stage.Work, state cube.State, width int) (stage.Answer, error) {
	paths, err := skeletons(work, state, width)
	if err != nil {
		return stage.Answer{}, err
	}
	start := position.Of(state)
	var best *attempt
	for _, path := range paths {
		next := &attempt{steps: path.Steps()}
		next.result, err = insertion.Find(work.Context(), start, skeletonOf(next.steps))
		if stop := work.Err(); stop != nil {
			return stage.Answer{}, stop
		}
		if err == nil && (best == nil || next.score() < best.score()) {
			best = next
		}
	}
	if best == nil {
		return stage.Answer{}, errors.New("internal error: no skeleton could be finished; please report this cube")
	}
	return stage.Answer{Parts: best.parts(), WriteUp: best.writeUp()}, nil
}

// skeletons returns the paths that insertions may finish, and then one that needs none.
func skeletons(work *stage.Work, state cube.State, width int) ([]*stage.Path, error) {
	blocks, err := blockBuilding().Search(work, stage.Starts(state), width)
	if err != nil {
		return nil, err
	}
	solved, err := toLastLayer().Continue(work, blocks, 1+width/blocksPerLastPair)
	if err != nil {
		return nil, err
	}
	nearly, err := toSkeleton().Continue(work, blocks[:min(len(blocks), 1+width/blocksPerEnding)], 1+width/blocksPerSkeleton)
	return append(nearly, solved[:min(1, len(solved))]...), err
}

// attempt is a skeleton and the insertions that finish it.
type attempt struct {
	steps  []*stage.Path
	result insertion.Result
}

// score is the length, with a handicap for ending on a long sequence that happens to
// solve everything: a competitor could not find that, and learns nothing from it.
func (a attempt) score() int {
	const findable, handicap = 6, 3
	if len(a.result.Insertions) == 0 && len(a.steps[len(a.steps)-1].Turns) > findable {
		return len(a.result.Solution) + handicap
	}
	return len(a.result.Solution)
}

// played returns the steps in the order in which their turns are made: those on the
// normal scramble, then those on the inverse from last to first.
func played(steps []*stage.Path) (order []*stage.Path) {
	for _, step := range slices.Backward(steps) {
		if step.Inverse {
			order = append(order, step)
		} else {
			order = slices.Insert(order, 0, step)
		}
	}
	return order
}

// skeletonOf returns the turns of some steps on the normal scramble, not yet merged.
func skeletonOf(steps []*stage.Path) (turns position.Turns) {
	for _, step := range played(steps) {
		if own := step.Turns.Unheld(step.Frame); step.Inverse {
			turns = append(turns, own.Inverse()...)
		} else {
			turns = append(turns, own...)
		}
	}
	return turns
}
