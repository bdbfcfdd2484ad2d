package prune

import (
	"context"
	"math/bits"

	"github.com/cubecoach/cubecoach/solve/internal/coord"
	"github.com/cubecoach/cubecoach/solve/internal/tables"
)

// Phase2 tells when a cube in the subgroup cannot be solved in so many phase-2 turns.
type Phase2 struct {
	// Within holds a filter of whole cubes for each distance from solved, as far as nine.
	Within []Filter
	// Corners holds the exact distance of the corners and middle edges alone, by
	// their key. It stays in the processor's cache, and spares most reads of a filter.
	Corners *[cornerKeys]uint8
}

const cornerKeys = coord.CornerClasses * coord.Orders

// phase2Sizes gives about a byte to each of the two million keys within nine turns,
// and more to the nearer ones.
var phase2Sizes = filterSizes{2, 4, 1 << 4, 1 << 6, 1 << 8, 1 << 10, 1 << 12, 1 << 14, 1 << 16, 1 << 18}

// Phase2Table holds the [Phase2].
var Phase2Table = &tables.Table{
	Name: "phase2", Version: 2, Size: phase2Sizes.bytes() + cornerKeys,
	Build: func(ctx context.Context, data []byte, _ func(float64)) error {
		moves, err := coord.Load(ctx, nil)
		if err == nil {
			table := NewPhase2(data)
			fillCorners(orderSpace(moves), table.Corners)
			orderSpace(moves).fill(table.Within)
		}
		return err
	},
}

// NewPhase2 wraps the bytes of [Phase2Table].
func NewPhase2(data []byte) Phase2 {
	return Phase2{phase2Sizes.over(data), (*[cornerKeys]uint8)(data[phase2Sizes.bytes():])}
}

func fillCorners(orders space[coord.Order], distances *[cornerKeys]uint8) {
	const unseen = 255
	for key := range distances {
		distances[key] = unseen
	}
	isNew := func(key uint32) bool { return distances[key/coord.Perms] == unseen }
	orders.explore(unseen, isNew, func(depth int, keys []uint32) {
		for _, key := range keys {
			distances[key/coord.Perms] = uint8(depth)
		}
	})
}

func orderSpace(moves *coord.Tables) space[coord.Order] {
	return space[coord.Order]{
		turns: coord.Phase2Turns,
		after: func(list []coord.Order, o coord.Order, turns coord.TurnSet) []coord.Order {
			for layers, slice := o.Layers(); turns != 0; turns = turns.Rest() {
				list = append(list, moves.Layers(layers, turns.First()).Order(moves.Slice(slice, turns.First())))
			}
			return list
		},
		keys: func(keys []uint32, orders []coord.Order) []uint32 {
			for _, o := range orders {
				for ways := moves.CornerWays[o.Corners]; ways != 0; ways &= ways - 1 {
					keys = append(keys, moves.OrderKey(o, moves.CornerClass[o.Corners].With(bits.TrailingZeros16(ways))))
				}
			}
			return keys
		},
	}
}
