// Package optimal finds a shortest solution of a 3x3 and proves it, by IDA*.
//
// A solved cube is in the phase-1 subgroup of all three axes, so the phase-1 table
// gives three admissible bounds. The two-phase search runs between depths, to keep
// a good answer at hand: often that is the shortest, and only the proof remains.
package optimal

import (
	"context"
	"sync"
	"sync/atomic"

	"github.com/cubecoach/cubecoach/internal/model/cubie"
	"github.com/cubecoach/cubecoach/solve/internal/twophase"
	"github.com/cubecoach/cubecoach/solve/internal/variant"
)

const (
	// minTwoPhaseNodes is the least that the two-phase search gets, in nodes.
	minTwoPhaseNodes = 50_000
	// twoPhaseShare is what it gets for each node of the depth just finished. The next
	// depth will take thirteen times as many.
	twoPhaseShare = 1
)

// Solver searches with the tables of a two-phase solver.
type Solver struct{ *twophase.Solver }

// Search looks for a shortest solution of c, until it is proved or the request's
// target or budget ends the search.
func (s Solver) Search(ctx context.Context, c cubie.Cube, request twophase.Request) twophase.Result {
	monitor := twophase.NewMonitor(ctx, request)
	variants := variant.Append(nil, c, variant.Axes, request.Without, false)
	s.Run(monitor, c, minTwoPhaseNodes)
	for !monitor.Stopped() {
		before := monitor.Result()
		length := max(before.LowerBound, shortestLength)
		s.searchLength(monitor, variants, length, max(request.Threads, 1))
		monitor.Prove(length + 1)
		if nodes := twoPhaseShare * (monitor.Result().Nodes - before.Nodes); nodes > minTwoPhaseNodes {
			s.Run(monitor, c, nodes)
		}
	}
	return monitor.Result()
}

// searchLength tries every solution of one length. Each variant takes those that end
// on its upright axis; a job is one variant and its first two turns.
func (s Solver) searchLength(monitor *twophase.Monitor, variants []variant.Variant, length, threads int) {
	const openings = cubie.TurnCount * cubie.TurnCount
	var taken atomic.Int32
	var group sync.WaitGroup
	for range threads {
		group.Go(func() {
			w := newWorker(s.Solver, monitor, length)
			for job := int(taken.Add(1)) - 1; job < len(variants)*openings && !monitor.Stopped(); job = int(taken.Add(1)) - 1 {
				w.start(&variants[job/openings], uint8(job%openings/cubie.TurnCount), uint8(job%cubie.TurnCount))
			}
			monitor.Count(w.uncounted)
		})
	}
	group.Wait()
}
