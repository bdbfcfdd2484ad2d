// Package twophase is Kociemba's two-phase search for the 3x3, on three axes and
// the inverse, with pre-moves. docs/solver.md explains the design.
package twophase

import (
	"cmp"
	"context"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"github.com/cubecoach/cubecoach/solve/internal/coord"
	"github.com/cubecoach/cubecoach/solve/internal/prune"
	"github.com/cubecoach/cubecoach/solve/internal/tables"
)

// Solver holds the tables of one tier. It is safe for concurrent use.
type Solver struct {
	Moves  *coord.Tables
	Phase1 prune.Phase1
	phase2 prune.Phase2
	places []prune.Filter
	// Large is true if Phase1 is the large table.
	Large bool
}

// Tables lists the small tables, and last the large one.
var Tables = []*tables.Table{coord.Table, prune.SmallTable, prune.Phase2Table, prune.PlacesTable, prune.LargeTable}

var small, large atomic.Pointer[Solver]

// Load returns the solver with the small tables, building them if need be.
func Load(ctx context.Context, progress tables.Progress) (*Solver, error) {
	if s := small.Load(); s != nil {
		return s, nil
	}
	moves, err := coord.Load(ctx, progress)
	if err != nil {
		return nil, err
	}
	var phase2 []byte
	var group errgroup.Group
	group.Go(func() (err error) { // the slowest to build
		phase2, err = prune.Phase2Table.Load(ctx, nil)
		return err
	})
	phase1, phase1Err := prune.SmallTable.Load(ctx, progress)
	places, placesErr := prune.PlacesTable.Load(ctx, progress)
	if err := cmp.Or(phase1Err, placesErr, group.Wait()); err != nil {
		return nil, err
	}
	small.CompareAndSwap(nil, &Solver{
		Moves: moves, Phase1: prune.NewSmall(moves, phase1), phase2: prune.NewPhase2(phase2), places: prune.NewPlaces(places),
	})
	return small.Load(), nil
}

// LoadFastest returns the solver with the large table if that has been built, and
// otherwise the one with the small tables.
func LoadFastest(ctx context.Context, progress tables.Progress) (*Solver, error) {
	if s := large.Load(); s != nil {
		return s, nil
	}
	s, err := Load(ctx, progress)
	if err != nil {
		return nil, err
	}
	data := prune.LargeTable.Existing()
	if data == nil {
		return s, nil
	}
	fastest := *s
	fastest.Phase1, fastest.Large = prune.NewLarge(s.Moves, data), true
	large.CompareAndSwap(nil, &fastest)
	return large.Load(), nil
}
