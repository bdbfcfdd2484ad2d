package review

import (
	"cmp"
	"slices"
	"time"
)

// Cause is why time went.
type Cause string

// The causes. Turning stands in where a solve has too few of the others.
const (
	Looking    Cause = "looking"
	Stalling   Cause = "pause"
	ExtraTurns Cause = "extra_turns"
	Turning    Cause = "turning"
)

// Loss is one place where time went.
type Loss struct {
	Cause Cause
	// Stage is an index into the review's stages.
	Stage      int
	At, Length time.Duration
}

const lossCount = 3

func (r *Review) findLosses() {
	const adjustments = 2 // turns of the top around an algorithm, which nobody can save
	var turning []Loss
	for i, stage := range r.Stages {
		busy := stage.Execution
		for _, pause := range r.Pauses {
			switch {
			case pause.Before < stage.First || pause.Before >= stage.End:
			case pause.At <= stage.Began:
				r.Losses = append(r.Losses, Loss{Looking, i, pause.At, pause.Length})
			default:
				r.Losses, busy = append(r.Losses, Loss{Stalling, i, pause.At, pause.Length}), busy-pause.Length
			}
		}
		began := stage.Began + stage.Recognition
		if extra := stage.Turns - stage.Fewest; stage.Fewest > 0 && (extra > adjustments || i == 0 && extra > 0) {
			r.Losses = append(r.Losses, Loss{ExtraTurns, i, began, busy * time.Duration(extra) / time.Duration(stage.Turns)})
		} else if stage.Turns > 0 {
			turning = append(turning, Loss{Turning, i, began, busy})
		}
	}
	longest := func(losses []Loss, count int) []Loss {
		slices.SortStableFunc(losses, func(a, b Loss) int { return cmp.Compare(b.Length, a.Length) })
		return losses[:min(len(losses), count)]
	}
	r.Losses = longest(r.Losses, lossCount)
	r.Losses = append(r.Losses, longest(turning, lossCount-len(r.Losses))...)
}
