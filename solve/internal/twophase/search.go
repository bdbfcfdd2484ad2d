package twophase

import (
	"context"
	"sync"
	"sync/atomic"

	"github.com/cubecoach/cubecoach/internal/model/cubie"
	"github.com/cubecoach/cubecoach/solve/internal/coord"
	"github.com/cubecoach/cubecoach/solve/internal/prune"
	"github.com/cubecoach/cubecoach/solve/internal/view"
)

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

	queue               sync.Mutex // guards the rest
	nextRound, nextPart int
	partsDone           [maxDepth + 1]int // of each round without pre-moves
	proved              int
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
	x, before := s.newSearch(referee, c), referee.Result()
	if nodes > 0 {
		x.pauseAt = before.Nodes + nodes
	}
	w := newWorker(x)
	if before.LowerBound < x.request.Shortest {
		w.findShortest(x.request.Shortest)
	}
	var helpers sync.WaitGroup
	w.work(sync.OnceFunc(func() {
		for range x.threads - 1 {
			helpers.Go(func() { newWorker(x).work(func() {}) })
		}
	}))
	helpers.Wait()
}

func (s *Solver) newSearch(referee *Referee, c cubie.Cube) *search {
	request := &referee.request
	x := &search{Solver: s, Referee: referee, threads: max(request.Threads, 1)}
	x.unexplored.Store(unlimited)
	x.views = view.Append(x.viewSpace[:0], c, view.All, request.Without, request.Each != nil)
	for i := range x.views {
		x.jumps[i] = s.Moves.NewJump(x.views[i].Cube)
	}
	return x
}

// work does jobs until there are none, and then gives the worker up. It calls for
// help only on reaching the larger rounds: an easy cube is done before a thread could wake.
func (w *worker) work(callForHelp func()) {
	defer w.release()
	for w.longest >= 0 && w.next(&w.job) {
		if w.parts(w.round) > 1 {
			callForHelp()
		}
		if w.run(); w.longest >= 0 {
			w.finished(w.round)
		}
	}
}

// findShortest tries everything within so many turns. One view is enough for that.
func (w *worker) findShortest(within int) {
	chosen := w.furthestView()
	for turns := 0; turns <= min(within, w.Limit()); turns++ {
		w.job = job{round{0, turns}, [2]coord.TurnSet{anyTurn, anyTurn}, chosen, chosen + 1, within}
		if w.run(); w.longest < 0 {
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
