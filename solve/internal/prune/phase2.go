package prune

import (
	"context"
	"math/bits"

	"github.com/cubecoach/cubecoach/solve/internal/coord"
	"github.com/cubecoach/cubecoach/solve/internal/tables"
)

const (
	// Phase2Depth is how far from solved [Phase2.Distance] can see.
	Phase2Depth = 9
	phase2Bits  = 24
)

// Phase2 bounds the phase-2 turns that solve a cube in the subgroup.
type Phase2 struct {
	// nearness holds Phase2Depth + 1 - distance in a nibble for each slot. Like
	// [NearTable], it is a hash without keys in which the nearest cube wins.
	nearness [1 << phase2Bits / 2]uint8
	// Corners holds the distance of the corners and middle edges alone, by their
	// key. It stays in the processor's cache, and spares most reads of the hash.
	Corners [coord.CornerClasses * coord.Orders]uint8
}

// Phase2Table holds the [Phase2].
var Phase2Table = &tables.Table{
	Name: "phase2", Version: 1, Size: tables.SizeOf[Phase2](),
	Build: func(ctx context.Context, data []byte, _ func(float64)) error {
		moves, err := coord.Load(ctx, nil)
		if err == nil {
			b := phase2Builder{moves, tables.As[Phase2](data)}
			b.fillCorners()
			b.fillHash()
		}
		return err
	},
}

// Distance returns a lower bound for the cube with this key.
func (p *Phase2) Distance(key uint32) uint8 {
	slot := key * goldenRatio >> (32 - phase2Bits)
	return Phase2Depth + 1 - p.nearness[slot/2]>>(slot%2*4)&15
}

type phase2Builder struct {
	*coord.Tables
	table *Phase2
}

// explore visits the subgroup breadth first to a depth, and returns the cubes found
// there. It goes on only from cubes that visit calls new.
func (b phase2Builder) explore(limit uint8, visit func(o coord.Order, depth uint8) (isNew bool)) []coord.Order {
	frontier := []coord.Order{{}}
	visit(coord.Order{}, 0)
	for depth := uint8(1); depth <= limit && len(frontier) > 0; depth++ {
		var next []coord.Order
		for _, parent := range frontier {
			for turns := coord.Phase2Turns; turns != 0; turns = turns.Rest() {
				if child := b.Order(parent, turns.First()); visit(child, depth) {
					next = append(next, child)
				}
			}
		}
		frontier = next
	}
	return frontier
}

func (b phase2Builder) fillCorners() {
	const unseen = 255
	for key := range b.table.Corners {
		b.table.Corners[key] = unseen
	}
	b.explore(unseen-1, func(o coord.Order, depth uint8) bool {
		class := b.CornerClass[o.Corners]
		if b.table.Corners[b.CornerKey(o, class)] != unseen {
			return false
		}
		for ways := b.CornerWays[o.Corners]; ways != 0; ways &= ways - 1 {
			b.table.Corners[b.CornerKey(o, class.With(bits.TrailingZeros16(ways)))] = depth
		}
		return true
	})
}

// fillHash takes the last two depths without looking for repeats, which costs less
// than remembering them would.
func (b phase2Builder) fillHash() {
	seen := map[uint32]bool{}
	frontier := b.explore(Phase2Depth-2, func(o coord.Order, depth uint8) bool {
		key := b.mark(o, depth)
		isNew := !seen[key]
		seen[key] = true
		return isNew
	})
	for _, parent := range frontier {
		for turns := coord.Phase2Turns; turns != 0; turns = turns.Rest() {
			child := b.Order(parent, turns.First())
			b.mark(child, Phase2Depth-1)
			layers, slice := child.Layers()
			for last := coord.Phase2Turns & coord.After[turns.First()]; last != 0; last = last.Rest() {
				b.mark(b.Layers(layers, last.First()).Order(b.Slice(slice, last.First())), Phase2Depth)
			}
		}
	}
}

// mark records a cube's depth under each of its keys, and returns the lowest.
func (b phase2Builder) mark(o coord.Order, depth uint8) uint32 {
	lowest := ^uint32(0)
	for ways := b.CornerWays[o.Corners]; ways != 0; ways &= ways - 1 {
		key := b.OrderKey(o, b.CornerClass[o.Corners].With(bits.TrailingZeros16(ways)))
		lowest = min(lowest, key)
		slot := key * goldenRatio >> (32 - phase2Bits)
		pair, shift := &b.table.nearness[slot/2], slot%2*4
		*pair = max(*pair, *pair&^(15<<shift)|(Phase2Depth+1-depth)<<shift)
	}
	return lowest
}
