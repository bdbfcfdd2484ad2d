package twophase

import (
	"github.com/cubecoach/cubecoach/internal/model/cubie"
	"github.com/cubecoach/cubecoach/solve/internal/coord"
)

// A round tries every phase 1 of one shape: so many pre-moves, which end up last in
// the solution, and so many turns after the cube.
type round struct{ premoves, turns int }

const (
	usualTurns  = 9  // the phase 1 that a random cube needs
	maxDepth    = 24 // the longest phase 1; no search lives to see it
	maxPremoves = maxDepth - usualTurns
)

// rounds is in order of promise. One more move makes an answer about five times less
// likely, wherever it stands; but under nine turns, most pre-moves lead nowhere.
var rounds = func() (all []round) {
	for turns := range usualTurns + 1 {
		all = append(all, round{0, turns})
	}
	for most := 1; usualTurns+most <= maxDepth; most++ {
		all = append(all, round{most, usualTurns - 1})
		for premoves := 1; premoves <= most; premoves++ {
			all = append(all, round{premoves, usualTurns + most - premoves})
		}
		all = append(all, round{0, usualTurns + most}, round{most, usualTurns - 2})
	}
	return all
}()

// A job is the part of a round that opens with certain moves, on some of the variants.
type job struct {
	round
	opening                [2]coord.TurnSet
	fromVariant, toVariant int
	longest                int // no answer longer than this is of interest; -1 once abandoned
}

// job returns one of the parts of a round.
func (r round) job(part, parts, variants int) job {
	j := job{r, [2]coord.TurnSet{anyTurn, anyTurn}, 0, variants, unlimited}
	if parts > 1 {
		j.opening[0] = 1 << (part % cubie.TurnCount)
	}
	if parts > cubie.TurnCount {
		j.opening[1] = 1 << (part / cubie.TurnCount)
	}
	return j
}

const anyTurn = ^coord.TurnSet(0)

// parts returns how many jobs a round is cut into: one, or one for each first move,
// or one for each first two.
func (x *search) parts(r round) int {
	switch length := r.premoves + r.turns; {
	case x.threads == 1 || length < 10:
		return 1
	case length < 13:
		return cubie.TurnCount
	default:
		return cubie.TurnCount * cubie.TurnCount
	}
}

// next hands out the most promising job that is left.
func (x *search) next(j *job) bool {
	x.queue.Lock()
	defer x.queue.Unlock()
	for ; x.nextRound < len(rounds) && !x.Stopped(); x.nextRound, x.nextPart = x.nextRound+1, 0 {
		r := rounds[x.nextRound]
		parts := x.parts(r)
		if x.nextPart == parts || r.premoves+r.turns > x.Limit() {
			continue
		}
		*j = r.job(x.nextPart, parts, len(x.variants))
		x.nextPart++
		return true
	}
	return false
}

// finished notes a job done. The rounds without pre-moves between them cover every
// solution, so each that is complete raises the lower bound.
func (x *search) finished(r round) {
	if r.premoves > 0 {
		return
	}
	x.queue.Lock()
	defer x.queue.Unlock()
	x.partsDone[r.turns]++
	for x.proved <= maxDepth && x.partsDone[x.proved] == x.parts(round{0, x.proved}) {
		x.proved++
		x.Prove(min(x.proved, int(x.unexplored.Load())))
	}
}
