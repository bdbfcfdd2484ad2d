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

// phase2Shape gives about a byte to each of the two million keys within nine turns,
// and more to the nearer ones.
var phase2Shape = ladderShape{2, 4, 1 << 4, 1 << 6, 1 << 8, 1 << 10, 1 << 12, 1 << 14, 1 << 16, 1 << 18}

// Phase2Table holds the [Phase2].
var Phase2Table = &tables.Table{
	Name: "phase2", Version: 2, Size: phase2Shape.bytes() + cornerKeys,
	Build: func(ctx context.Context, data []byte, _ func(float64)) error {
		moves, err := coord.Load(ctx, nil)
		if err == nil {
			b, table := phase2Builder{moves}, NewPhase2(data)
			b.fillCorners(table.Corners)
			fill(table.Within, coord.Order{}, b.neighbours, b.keys)
		}
		return err
	},
}

// NewPhase2 wraps the bytes of [Phase2Table].
func NewPhase2(data []byte) Phase2 {
	return Phase2{phase2Shape.over(data), (*[cornerKeys]uint8)(data[phase2Shape.bytes():])}
}

type phase2Builder struct{ moves *coord.Tables }

func (b phase2Builder) fillCorners(distances *[cornerKeys]uint8) {
	const unseen = 255
	for key := range distances {
		distances[key] = unseen
	}
	for depth, reached := uint8(0), []coord.Order{{}}; len(reached) > 0; depth++ {
		var next []coord.Order
		for _, o := range reached {
			class := b.moves.CornerClass[o.Corners]
			if distances[b.moves.CornerKey(o, class)] != unseen {
				continue
			}
			for ways := b.moves.CornerWays[o.Corners]; ways != 0; ways &= ways - 1 {
				distances[b.moves.CornerKey(o, class.With(bits.TrailingZeros16(ways)))] = depth
			}
			next = b.neighbours(next, o)
		}
		reached = next
	}
}

func (b phase2Builder) neighbours(list []coord.Order, o coord.Order) []coord.Order {
	layers, slice := o.Layers()
	for turns := coord.Phase2Turns; turns != 0; turns = turns.Rest() {
		list = append(list, b.moves.Layers(layers, turns.First()).Order(b.moves.Slice(slice, turns.First())))
	}
	return list
}

func (b phase2Builder) keys(keys []uint32, orders []coord.Order) []uint32 {
	for _, o := range orders {
		for ways := b.moves.CornerWays[o.Corners]; ways != 0; ways &= ways - 1 {
			keys = append(keys, b.moves.OrderKey(o, b.moves.CornerClass[o.Corners].With(bits.TrailingZeros16(ways))))
		}
	}
	return keys
}
