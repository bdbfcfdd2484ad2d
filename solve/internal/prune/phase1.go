// Package prune holds the pattern databases of the 3x3 searches, which tell when a
// phase cannot be finished in the turns that are left. docs/solver.md gives their layouts.
package prune

import "github.com/cubecoach/cubecoach/solve/internal/coord"

// MaxProbes is the size of the largest batch.
const MaxProbes = 192

// Probe asks which turns are worth trying from a coset.
type Probe struct {
	Coset coord.Coset
	class coord.Class
	// Turns holds the turns in question.
	Turns coord.TurnSet
	Link
}

// Link ties a position in a search to the one before it.
type Link struct {
	// Parent is an index into the level above.
	Parent  uint16
	Turn    uint8
	Variant uint8
}

// Phase1 is a table of distances from the subgroup, small or large.
type Phase1 interface {
	// Narrow takes from each probe the turns that cannot begin a way into the
	// subgroup within so many turns, at least 1. It returns, in place, the probes that
	// have some left. It works on a batch so that cache misses overlap.
	Narrow(probes []Probe, within int) []Probe
}

// OneIf compiles to no branch. Whether a position survives is too random to predict.
func OneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
