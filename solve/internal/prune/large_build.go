package prune

import (
	"bytes"
	"context"
	"math/bits"
	"runtime"

	"golang.org/x/sync/errgroup"

	"github.com/cubecoach/cubecoach/solve/internal/coord"
	"github.com/cubecoach/cubecoach/solve/internal/tables"
)

// LargeTable is the large phase-1 table: an entry for every coset.
var LargeTable = &tables.Table{
	Name: "phase1-large", Version: 1, Size: 4 * coord.CosetKeys,
	Build: func(ctx context.Context, data []byte, report func(float64)) error {
		moves, err := coord.Load(ctx, nil)
		if err != nil {
			return err
		}
		distances, free, err := tables.Allocate(coord.CosetKeys)
		if err != nil {
			return err
		}
		defer free()
		b := largeBuilder{moves, distances}
		const firstShare = 0.4
		if err := b.measure(ctx, horizon, func(done float64) { report(firstShare * done) }); err != nil {
			return err
		}
		return b.describe(ctx, tables.AsSlice[entry](data), func(done float64) { report(firstShare + (1-firstShare)*done) })
	},
}

type largeBuilder struct {
	*coord.Tables
	distances []uint8 // by key
}

// measure finds each coset's distance, up to the furthest, breadth first.
func (b largeBuilder) measure(ctx context.Context, furthest uint8, report func(float64)) error {
	for key := range b.distances {
		b.distances[key] = furthest
	}
	b.reach(coord.HomeCoset, 0)
	for depth := uint8(1); depth < furthest; depth++ {
		for class := range coord.TwistClasses {
			if err := ctx.Err(); err != nil {
				return err
			}
			b.spread(class, depth)
			if depth == furthest-1 { // the last depth takes nearly all the time
				report(float64(class) / coord.TwistClasses)
			}
		}
	}
	return nil
}

// spread reaches the neighbours of the cosets in one class that are at depth-1.
func (b largeBuilder) spread(class int, depth uint8) {
	end := (class + 1) * coord.KeysPerTwist
	for key := class * coord.KeysPerTwist; ; key++ {
		skip := bytes.IndexByte(b.distances[key:end], depth-1)
		if skip < 0 {
			return
		}
		key += skip
		parent := b.CosetAt(uint32(key))
		for turn := range uint8(coord.Stay) {
			b.reach(b.Coset(parent, turn), depth)
		}
	}
}

func (b largeBuilder) reach(c coord.Coset, depth uint8) {
	for ways := b.TwistWays[c.Twist]; ways != 0; ways &= ways - 1 {
		distance := &b.distances[b.CosetKey(c, b.TwistClass[c.Twist].With(bits.TrailingZeros16(ways)))]
		*distance = min(*distance, depth)
	}
}

// describe writes each coset's entry, from its distance and its neighbours'.
func (b largeBuilder) describe(ctx context.Context, entries []entry, report func(float64)) error {
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for class := range coord.TwistClasses {
		report(float64(class) / coord.TwistClasses)
		group.Go(func() error {
			err := ctx.Err()
			if err == nil {
				b.describeClass(class, entries[class*coord.KeysPerTwist:][:coord.KeysPerTwist])
			}
			return err
		})
	}
	return group.Wait()
}

// describeClass works on rows: the cosets that differ only in flip. A turn takes a
// row to a row, and shuffles it in a way that depends on the slice by one XOR alone.
func (b largeBuilder) describeClass(class int, entries []entry) {
	first := uint32(class * coord.KeysPerTwist)
	var shuffles [coord.Stay][coord.Flips]uint16
	for turn := range uint8(coord.Stay) {
		for flip := range uint32(coord.Flips) {
			shuffles[turn][flip] = uint16(b.keyAfter(first+flip, turn) ^ b.keyAfter(first, turn))
		}
	}
	codes := faceCodes()
	for start := uint32(0); start < coord.KeysPerTwist; start += coord.Flips {
		own, out := b.row(first+start), (*[coord.Flips]entry)(entries[start:])
		for flip, distance := range own {
			out[flip] = entry(distance) << distanceShift
		}
		for face := range uint8(6) {
			var keys [3]uint32
			for k := range keys {
				keys[k] = b.keyAfter(first+start, 3*face+uint8(k))
			}
			b.describeFace(out, keys, (*[3][coord.Flips]uint16)(shuffles[3*face:]), &codes[face])
		}
	}
}

// describeFace adds one face's bits to a row. keys holds where the face's three
// turns take the row's first coset.
func (b largeBuilder) describeFace(out *[coord.Flips]entry, keys [3]uint32, shuffles *[3][coord.Flips]uint16, codes *[32]entry) {
	row0, row1, row2 := b.row(keys[0]), b.row(keys[1]), b.row(keys[2])
	for flip, e := range out {
		neighbours := row0[(keys[0]^uint32(shuffles[0][flip]))%coord.Flips] +
			3*row1[(keys[1]^uint32(shuffles[1][flip]))%coord.Flips] +
			9*row2[(keys[2]^uint32(shuffles[2][flip]))%coord.Flips]
		out[flip] = e | codes[(neighbours-13*uint8(e.distance()-1))%32]
	}
}

func (b largeBuilder) row(key uint32) *[coord.Flips]uint8 {
	return (*[coord.Flips]uint8)(b.distances[key-key%coord.Flips:])
}

func (b largeBuilder) keyAfter(key uint32, turn uint8) uint32 {
	c := b.Coset(b.CosetAt(key), turn)
	return b.CosetKey(c, b.TwistClass[c.Twist])
}

// faceCodes gives a face's bits of an entry. The index has a ternary digit for each
// of the face's turns: 0 for closer, 1 for as far, 2 for further.
func faceCodes() (codes [6][32]entry) {
	for face := range codes {
		for index := range 27 {
			var turns [3]entry
			for k, digit := range [3]int{index % 3, index / 3 % 3, index / 9} {
				turns[digit] |= 1 << (3*face + k)
			}
			codes[face][index] = turns[1]
			if turns[0] != 0 {
				codes[face][index] = turns[0] | 1<<(closerShift+face)
			}
		}
	}
	return codes
}
