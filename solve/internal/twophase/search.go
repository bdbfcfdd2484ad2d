package twophase

import (
	"context"
	"sync"
	"sync/atomic"

	"github.com/cubecoach/cubecoach/internal/cubie"
	"github.com/cubecoach/cubecoach/solve/internal/coord"
	"github.com/cubecoach/cubecoach/solve/internal/prune"
	"github.com/cubecoach/cubecoach/solve/internal/view"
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

// A job is the part of a round that opens with certain moves, on some of the views.
type job struct {
	round
	opening          [2]coord.TurnSet
	fromView, toView int
	limit            int // no answer longer than this is of interest; -1 once abandoned
}

// search is what the goroutines that work on one cube share.
type search struct {
	*Solver
	*Referee
	views     []view.View
	viewSpace [view.All]view.View
	jumps     [view.All]coord.Jump
	threads   int
	pauseAt   int64 // the count of nodes at which to leave off, if not 0
	// unexplored is the length of the shortest answer that the cap may have hidden.
	unexplored atomic.Int32

	queue       sync.Mutex // guards the rest
	round, part int
	partsDone   [maxDepth + 1]int // of each round without pre-moves
	proved      int
}

// Search looks for short solutions of c. With one thread and no time budget, it repeats exactly.
func (s *Solver) Search(ctx context.Context, c cubie.Cube, request Request) Result {
	referee := NewReferee(ctx, request)
	s.Run(referee, c, 0)
	return referee.Result()
}

// Run searches until the referee stops it or, if nodes is not 0, until it has an
// answer and has looked at about that many positions.
func (s *Solver) Run(referee *Referee, c cubie.Cube, nodes int64) {
	request, before := &referee.request, referee.Result()
	x := &search{Solver: s, Referee: referee, threads: max(request.Threads, 1)}
	if nodes > 0 {
		x.pauseAt = before.Nodes + nodes
	}
	x.unexplored.Store(unlimited)
	x.views = view.Append(x.viewSpace[:0], c, view.All, request.Without, request.Each != nil)
	for i := range x.views {
		x.jumps[i] = s.Moves.NewJump(x.views[i].Cube)
	}

	w := newWorker(x)
	if before.LowerBound < request.Shortest {
		w.findShortest(request.Shortest)
	}
	var helpers sync.WaitGroup
	w.work(sync.OnceFunc(func() {
		for range x.threads - 1 {
			helpers.Go(func() { newWorker(x).work(func() {}) })
		}
	}))
	helpers.Wait()
}

// work does jobs until there are none, and then gives the worker up. It calls for
// help only on reaching the larger rounds: an easy cube is done before a thread could wake.
func (w *worker) work(callForHelp func()) {
	defer w.release()
	for w.job.limit >= 0 && w.next(&w.job) {
		if w.parts(w.job.round) > 1 {
			callForHelp()
		}
		if w.run(); w.job.limit >= 0 {
			w.finished(w.job.round)
		}
	}
}

// findShortest tries everything within so many turns. One view is enough for that.
func (w *worker) findShortest(within int) {
	chosen := w.furthestView()
	for turns := 0; turns <= min(within, w.Limit()); turns++ {
		w.job = job{round{0, turns}, [2]coord.TurnSet{anyTurn, anyTurn}, chosen, chosen + 1, within}
		if w.run(); w.job.limit < 0 {
			return
		}
		w.Prove(turns + 1)
	}
}

// furthestView returns a view that is far from the subgroup, if there is one. From
// one that is near, there are millions of ways back in.
func (w *worker) furthestView() int {
	for within := usualTurns - 2; within > 0; within-- {
		for k := range w.views {
			w.probes[0] = prune.Probe{Coset: w.jumps[k].Coset(coord.HomeCoset), Turns: coord.AllTurns}
			if len(w.Phase1.Narrow(w.probes[:1], within)) == 0 {
				return k
			}
		}
	}
	return 0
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
	for ; x.round < len(rounds) && !x.Stopped(); x.round, x.part = x.round+1, 0 {
		r := rounds[x.round]
		parts := x.parts(r)
		if x.part == parts || r.premoves+r.turns > x.Limit() {
			continue
		}
		*j = job{r, [2]coord.TurnSet{anyTurn, anyTurn}, 0, len(x.views), unlimited}
		if parts > 1 {
			j.opening[0] = 1 << (x.part % cubie.TurnCount)
		}
		if parts > cubie.TurnCount {
			j.opening[1] = 1 << (x.part / cubie.TurnCount)
		}
		x.part++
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
