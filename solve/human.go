package solve

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/model/grip"
	"github.com/cubecoach/cubecoach/internal/model/position"
	"github.com/cubecoach/cubecoach/internal/teach/lesson"
	"github.com/cubecoach/cubecoach/solve/internal/blocks"
	"github.com/cubecoach/cubecoach/solve/internal/fmc"
	"github.com/cubecoach/cubecoach/solve/internal/stage"
)

const (
	defaultBeam = 50
	// cfopBeam is narrow because a wide one nearly always finds a way to skip OLL or PLL, which teaches neither.
	cfopBeam      = 2
	defaultMemory = 512 << 20

	fmcPathsPerBeam = 200
)

// humanMethod is a method made of stages.
type humanMethod struct {
	prepare func()
	solve   func(work *stage.Work, state cube.State, beam int) (Solution, error)
	// pathsPerBeam is how many partial solutions each unit of the beam stands for.
	pathsPerBeam int
}

func humanMethodFor(state cube.State, opts Options) humanMethod {
	switch opts.Method {
	case Blocks:
		method := blocks.Method{OrientEdges: opts.OrientEdges, First: opts.First, Colours: lesson.Colours(opts.Colors)}
		return stagedMethod(method.Prepare, method.Solve, grip.Count)
	case FMC:
		return stagedMethod(fmc.Prepare, fmc.Solve, fmcPathsPerBeam)
	default:
		return layeredMethod(state, opts)
	}
}

func stagedMethod(prepare func(), search func(*stage.Work, cube.State, int) (stage.Answer, error), pathsPerBeam int) humanMethod {
	return humanMethod{prepare, func(work *stage.Work, state cube.State, beam int) (Solution, error) {
		answer, err := search(work, state, beam*pathsPerBeam)
		return solutionOf(state, answer), err
	}, pathsPerBeam}
}

func solveHuman(ctx context.Context, state cube.State, opts Options) (Solution, error) {
	method := humanMethodFor(state, opts)
	beams, err := beamsToTry(opts, method.pathsPerBeam)
	if err != nil {
		return Solution{}, err
	}
	method.prepare()
	start := time.Now()
	work := stage.NewWork(ctx)
	var best Solution
	for pass, beam := range beams {
		found, err := method.solve(work, state, beam)
		if err != nil && pass == 0 {
			return Solution{}, err
		} else if err != nil {
			break
		}
		if pass == 0 || found.Moves.Length() < best.Moves.Length() {
			best = found
			if best.Elapsed, best.Nodes = time.Since(start), work.Nodes; opts.Improved != nil {
				opts.Improved(best)
			}
		}
		// Budgets begin to bind once there is an answer.
		if work.Limit = opts.Nodes; opts.Time > 0 {
			work.Deadline = start.Add(opts.Time)
		}
		if best.Moves.Length() <= opts.MaxLength || work.Err() != nil {
			break
		}
	}
	best.Elapsed, best.Nodes = time.Since(start), work.Nodes
	return best, nil
}

// beamsToTry returns the one beam asked for; or, given a length or budget to work
// to, ever wider beams that begin with a quick one.
func beamsToTry(opts Options, pathsPerBeam int) ([]int, error) {
	memory := cmp.Or(opts.Memory, defaultMemory)
	widest := int(min(memory/stage.BytesPerPath/int64(pathsPerBeam), 1<<20))
	usual := defaultBeam
	if opts.Method == CFOP {
		usual = cfopBeam
	}
	beam := cmp.Or(opts.Beam, min(usual, widest))
	switch {
	case widest < 1:
		return nil, fmt.Errorf("%w: the memory limit is too small for any beam; allow at least 1 MiB", ErrOptions)
	case beam > widest:
		return nil, fmt.Errorf("%w: a beam of %d could outgrow the memory limit of %d MiB; use a beam of at most %d, or allow more memory",
			ErrOptions, beam, memory>>20, widest)
	case opts.Time == 0 && opts.Nodes == 0 && opts.MaxLength == 0:
		return []int{beam}, nil
	case opts.Time == 0 && opts.Nodes == 0:
		widest = min(widest, 4*beam) // the length may be out of reach, and nothing else would end the search
	}
	var beams []int
	for _, quick := range []int{beam / 25, beam / 5} {
		if quick > 0 {
			beams = append(beams, quick)
		}
	}
	for ; beam <= widest; beam *= 2 {
		beams = append(beams, beam)
	}
	return beams, nil
}

func solutionOf(state cube.State, answer stage.Answer) Solution {
	solution := Solution{Moves: answer.Moves(), WriteUp: answer.WriteUp}
	for _, part := range answer.Parts {
		pieces := position.Of(state).Stickers(part.Pieces)
		solution.Stages = append(solution.Stages,
			Stage{Key: part.Key, Name: part.Name, Moves: part.Moves, Pieces: pieces, Why: part.Why, Notes: part.Notes})
		state = state.Apply(part.Moves...)
	}
	return solution
}
