package revenge

import (
	"cmp"
	"context"
	"math"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"github.com/cubecoach/cubecoach/cube"
)

// Request says when a search should end. A budget ends it only once it has an
// answer, unless Below is set. With no budget it ends only at Target.
type Request struct {
	// Target ends the search at the first answer this short.
	Target int
	// Below, if positive, admits only answers of fewer turns.
	Below int
	// Time is a budget.
	Time time.Duration
	// Nodes is a budget that, with one thread, repeats exactly.
	Nodes int64
	// Threads is the number of goroutines that search; 0 means 1.
	Threads int
	// Improved hears of each better answer, and reports whether to go on. It may be nil.
	Improved func(Result) bool
	// Progress hears from a long search a few times a second. It may be nil.
	Progress func(Result)
}

// Result is the state of a search.
type Result struct {
	Found bool
	// Moves holds face turns, Uw, Rw and Fw. It may leave the cube rotated.
	Moves  cube.Moves
	Stages []Stage
	// LowerBound is the length below which there is proved to be no answer.
	LowerBound int
	Nodes      int64
	Elapsed    time.Duration
}

const progressInterval = 250 * time.Millisecond

// noAnswer is longer than any answer.
const noAnswer = maxTurns + 31

// search is what the pipelines of one search share.
type search struct {
	*Solver
	request Request
	state   cube.State
	started time.Time
	// lowerBound is set before the pipelines start.
	lowerBound int
	// ctx ends the search outright; budget ends it once it has an answer.
	ctx, budget context.Context
	endBudget   func()

	ticks      atomic.Int64
	bestLength atomic.Int64

	mutex    sync.Mutex // guards the fields below, and the callbacks
	result   Result
	reported time.Duration
	refused  bool // Improved wants no more
}

// Search solves a cube that passes Check, however it is held. When ctx ends it
// returns what it has, which may be nothing.
func (s *Solver) Search(ctx context.Context, state cube.State, request Request) Result {
	job := &search{Solver: s, request: request, state: state.Relabelled(), started: time.Now(), ctx: ctx}
	job.budget, job.endBudget = context.WithTimeout(ctx, cmp.Or(request.Time, math.MaxInt64))
	defer job.endBudget()
	job.bestLength.Store(int64(min(cmp.Or(request.Below, noAnswer), noAnswer)))

	job.tryShortCuts()
	var pipelines sync.WaitGroup
	threads := min(max(1, request.Threads), runtime.GOMAXPROCS(0))
	for thread := range threads {
		pipelines.Go(func() { job.runPipeline(thread, threads) })
	}
	pipelines.Wait()
	return job.snapshot()
}

// tryShortCuts looks for the few turns that undo a light scramble.
func (s *search) tryShortCuts() {
	moves, lowerBound, ticks := s.solveDirectly(s.state, s.below())
	s.lowerBound = lowerBound
	s.count(ticks)
	if moves == nil && !s.over() {
		moves, ticks = s.beamSearch(s.state)
		s.count(ticks)
	}
	if moves != nil {
		s.offer(directStages(moves))
	}
}

// below returns the length that an answer must be under to be of use.
func (s *search) below() int { return int(s.bestLength.Load()) }

// mayStop reports whether the caller would accept what there is now.
func (s *search) mayStop() bool { return s.request.Below > 0 || s.below() < noAnswer }

func (s *search) over() bool {
	return s.ctx.Err() != nil || s.below() <= s.lowerBound || s.mayStop() && s.budget.Err() != nil
}

// allowance fits a piece of work into what is left of the budgets.
func (s *search) allowance(nodes int64) (context.Context, int64) {
	if !s.mayStop() {
		return s.ctx, nodes
	}
	if s.request.Nodes > 0 {
		nodes = max(1, min(nodes, s.request.Nodes-s.nodes()))
	}
	return s.budget, nodes
}

func (s *search) nodes() int64 { return s.ticks.Load() / ticksPerNode }

// count records work done.
func (s *search) count(ticks int64) {
	s.ticks.Add(ticks)
	if s.request.Nodes > 0 && s.nodes() >= s.request.Nodes {
		s.endBudget()
	}
	s.report()
}

// report tells of progress, unless it has just done so.
func (s *search) report() {
	if s.request.Progress == nil {
		return
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if now := s.snapshot(); now.Elapsed >= s.reported+progressInterval {
		s.reported = now.Elapsed
		s.request.Progress(now)
	}
}

// offer keeps an answer if it is the best so far.
func (s *search) offer(stages []Stage) {
	moves := cube.Moves{}
	for _, stage := range stages {
		moves = append(moves, stage.Moves...)
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if len(moves) >= s.below() || s.refused {
		return
	}
	s.bestLength.Store(int64(len(moves)))
	s.result.Found, s.result.Moves, s.result.Stages = true, moves, stages
	s.refused = s.request.Improved != nil && !s.request.Improved(s.snapshot())
	if s.refused || len(moves) <= s.request.Target {
		s.endBudget()
	}
}

func (s *search) snapshot() Result {
	result := s.result
	result.LowerBound, result.Nodes, result.Elapsed = s.lowerBound, s.nodes(), time.Since(s.started)
	return result
}
