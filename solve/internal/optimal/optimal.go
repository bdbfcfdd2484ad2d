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
	"github.com/cubecoach/cubecoach/solve/internal/view"
)

const (
	// firstGlance is the least that the two-phase search gets, in nodes.
	firstGlance = 50_000
	// glanceShare is what it gets for each node of the depth just finished. The next
	// depth will take thirteen times as many.
	glanceShare = 1
)

// Solver searches with the tables of a two-phase solver.
type Solver struct{ *twophase.Solver }

// Search looks for a shortest solution of c, until it is proved or the request's
// target or budget ends the search.
func (s Solver) Search(ctx context.Context, c cubie.Cube, request twophase.Request) twophase.Result {
	referee := twophase.NewReferee(ctx, request)
	views := view.Append(nil, c, view.Axes, request.Without, false)
	s.Run(referee, c, firstGlance)
	for !referee.Stopped() {
		before := referee.Result()
		length := max(before.LowerBound, shortestLength)
		s.searchLength(referee, views, length, max(request.Threads, 1))
		referee.Prove(length + 1)
		if nodes := glanceShare * (referee.Result().Nodes - before.Nodes); nodes > firstGlance {
			s.Run(referee, c, nodes)
		}
	}
	return referee.Result()
}

// searchLength tries every solution of one length. Each view takes those that end
// on its upright axis; a job is one view and its first two turns.
func (s Solver) searchLength(referee *twophase.Referee, views []view.View, length, threads int) {
	const openings = cubie.TurnCount * cubie.TurnCount
	var taken atomic.Int32
	var group sync.WaitGroup
	for range threads {
		group.Go(func() {
			w := newWalker(s.Solver, referee, length)
			for job := int(taken.Add(1)) - 1; job < len(views)*openings && !referee.Stopped(); job = int(taken.Add(1)) - 1 {
				w.start(&views[job/openings], uint8(job%openings/cubie.TurnCount), uint8(job%cubie.TurnCount))
			}
			referee.Count(w.uncounted)
		})
	}
	group.Wait()
}
