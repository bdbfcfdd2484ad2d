package solve

import (
	"context"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/solve/internal/revenge"
)

// A 4x4 search cannot prove that nothing shorter exists, so it always needs a budget.
const (
	// usualRevengeNodes takes about a tenth of a second.
	usualRevengeNodes = 600_000
	// maxRevengeNodes, some ten seconds, ends the hunt for a MaxLength that is out of reach.
	maxRevengeNodes = 100_000_000
)

func solveRevenge(ctx context.Context, state cube.State, opts Options) (Solution, error) {
	solver, err := revenge.Load(ctx, opts.tableProgress)
	if err != nil {
		return Solution{}, err
	}
	switch result := solver.Search(ctx, state, revengeRequest(opts)); {
	case result.Found:
		return revengeSolution(result), nil
	case ctx.Err() != nil:
		return Solution{}, ctx.Err()
	default:
		return Solution{}, ErrNotFound
	}
}

func revengeRequest(opts Options) revenge.Request {
	request := revenge.Request{
		Target: opts.MaxLength, Below: opts.ShorterThan, Time: opts.Time, Nodes: opts.Nodes, Threads: opts.Threads,
	}
	if opts.Time == 0 && opts.Nodes == 0 {
		request.Nodes = maxRevengeNodes
		if opts.MaxLength == 0 { // one thread, so that the same cube gets the same answer
			request.Nodes, request.Threads = usualRevengeNodes, 1
		}
	}
	request.Improved = func(r revenge.Result) bool {
		if opts.Improved != nil {
			opts.Improved(revengeSolution(r))
		}
		tooLong := opts.MaxLength > 0 && len(r.Moves) > opts.MaxLength
		return opts.Each == nil || tooLong || opts.Each(r.Moves)
	}
	if opts.Progress != nil {
		request.Progress = func(r revenge.Result) {
			opts.Progress(Progress{Best: len(r.Moves), LowerBound: r.LowerBound, Nodes: r.Nodes, Elapsed: r.Elapsed})
		}
	}
	return request
}

func revengeSolution(r revenge.Result) Solution {
	solution := Solution{
		Moves: r.Moves, Optimal: len(r.Moves) == r.LowerBound, LowerBound: r.LowerBound, Elapsed: r.Elapsed, Nodes: r.Nodes,
	}
	for _, stage := range r.Stages {
		solution.Stages = append(solution.Stages, Stage{Name: stage.Name, Moves: stage.Moves, Why: stage.Why})
	}
	return solution
}
