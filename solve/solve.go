// Package solve finds solutions for 2x2, 3x3 and 4x4 cubes.
//
// [Solve] is the one entry point. It is safe for concurrent use, needs no cgo, and
// replays every answer before returning it. Lookup tables are built on first use
// and kept in memory; call [SetCacheDir] to keep them on disk between runs.
package solve

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/cubecoach/cubecoach/cube"
)

var (
	// ErrOptions is wrapped by the error for options that make no sense.
	ErrOptions = errors.New("invalid options")
	// ErrNotFound means that nothing shorter than [Options.ShorterThan] was found.
	ErrNotFound = errors.New("no shorter solution was found")
)

// Solve returns a solution of the cube, which may be held in any way. A cube that
// cannot be solved gets a [*cube.Error].
//
// When ctx ends, Solve returns the best answer so far with no error; it returns
// the context's error only if it had none.
func Solve(ctx context.Context, state cube.State, opts Options) (Solution, error) {
	if err := state.Check(); err != nil {
		return Solution{}, err
	}
	if err := opts.check(state.Size()); err != nil {
		return Solution{}, fmt.Errorf("%w: %w", ErrOptions, err)
	}
	if err := ctx.Err(); err != nil {
		return Solution{}, err
	}
	if state.IsSolved() {
		return Solution{Moves: cube.Moves{}, Optimal: true}, nil
	}
	solution, err := solverFor(state.Size(), opts.Method)(ctx, state, opts)
	if err == nil && opts.Style != "" && opts.Style != Normal {
		solution, err = restyle(state, solution, opts.Style)
	}
	if err != nil {
		return Solution{}, err
	}
	if !state.Apply(solution.Moves...).IsSolved() {
		return Solution{}, fmt.Errorf("internal error: %q does not solve %v; please report this", solution.Moves, state)
	}
	return solution, nil
}

func solverFor(size int, method Method) func(context.Context, cube.State, Options) (Solution, error) {
	switch {
	case size == 2:
		return solvePocket
	case size == 4:
		return solveRevenge
	case method == "" || method == TwoPhase:
		return solveTwoPhase
	case method == Optimal:
		return solveOptimal
	default:
		return solveHuman
	}
}

func (o Options) check(size int) error {
	twoPhase := o.Method == "" || o.Method == TwoPhase
	search := twoPhase || o.Method == Optimal
	switch {
	case !search && !slices.Contains([]Method{Beginner, Blocks, FMC}, o.Method):
		return fmt.Errorf("there is no method %q; choose two-phase, optimal, beginner, blocks or fmc", o.Method)
	case !slices.Contains([]Style{"", Normal, OneHand, TwoHand}, o.Style):
		return fmt.Errorf("there is no style %q; choose normal, one-hand or two-hand", o.Style)
	case size != 3 && !search, size == 4 && !twoPhase:
		return fmt.Errorf("the %s method cannot solve a %dx%d; leave the method out", o.Method, size, size)
	case min(o.MaxLength, o.Threads, o.Beam, o.ShorterThan) < 0 || o.Time < 0 || min(o.Nodes, o.Memory) < 0:
		return errors.New("a length, budget or count cannot be negative")
	case slices.ContainsFunc(o.Without, func(face cube.Face) bool { return face > cube.B }):
		return errors.New("the face to leave out must be one of U R F D L B")
	case len(o.First) > 1 || len(o.First) == 1 && o.First[0] > cube.B:
		return errors.New("the first layer must be one of U R F D L B")
	case size == 3 && len(o.Without) > 1:
		return errors.New("only one face can be left out: four faces cannot solve every cube")
	case len(o.Without) > 0 && !search:
		return fmt.Errorf("the %s method cannot leave out a face; use two-phase or optimal", o.Method)
	}
	return nil
}
