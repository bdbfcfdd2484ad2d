package prune

import (
	"context"
	"math/bits"

	"github.com/cubecoach/cubecoach/solve/internal/coord"
	"github.com/cubecoach/cubecoach/solve/internal/tables"
)

const (
	nearDepth   = 7
	nearBits    = 22
	goldenRatio = 0x9E3779B1 // multiplying by it scatters keys evenly

	// farEntry stands for every coset beyond nearDepth: any turn may help.
	farEntry = (nearDepth+1)<<distanceShift | everyFace | Entry(coord.AllTurns)
)

// NearTable is the small phase-1 table: a hash of the cosets within nearDepth turns
// of the subgroup. It stores no keys. Cosets that share a slot share the most hopeful
// of their entries, which is still a lower bound for each.
var NearTable = &tables.Table{
	Name: "phase1-small", Version: 1, Size: 4 << nearBits,
	Build: func(ctx context.Context, data []byte, _ func(float64)) error {
		moves, err := coord.Load(ctx, nil)
		if err == nil {
			nearBuilder{moves, NewPhase1(data)}.build()
		}
		return err
	},
}

type nearBuilder struct {
	*coord.Tables
	table *Phase1
}

func (b nearBuilder) build() {
	for slot := range b.table.Entries {
		b.table.Entries[slot] = farEntry
	}
	seen := map[uint32]bool{b.mark(coord.HomeCoset, 0, 0): true}
	frontier := []coord.Coset{coord.HomeCoset}
	for depth := 1; depth <= nearDepth; depth++ {
		var next []coord.Coset
		for _, parent := range frontier {
			for turn := range uint8(coord.Stay) {
				child := b.Coset(parent, turn)
				if key := b.mark(child, depth, coord.Undo(turn)); depth < nearDepth && !seen[key] {
					seen[key] = true
					next = append(next, child)
				}
			}
		}
		frontier = next
	}
}

// mark records a way home from a coset under each of its keys, and returns the lowest.
func (b nearBuilder) mark(c coord.Coset, depth int, closer uint8) uint32 {
	lowest := uint32(coord.CosetKeys)
	for ways := b.TwistWays[c.Twist]; ways != 0; ways &= ways - 1 {
		symmetry := bits.TrailingZeros16(ways)
		key := b.CosetKey(c, b.TwistClass[c.Twist].With(symmetry))
		lowest = min(lowest, key)
		slot := &b.table.Entries[b.table.Slot(key)]
		old, entry := *slot, Entry(depth)<<distanceShift|everyFace|1<<coord.Symmetries[symmetry].Turn[closer]
		merged := min(old, entry)
		if old.Distance() == depth {
			merged = old | entry
		}
		*slot = merged
	}
	return lowest
}
