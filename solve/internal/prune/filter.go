package prune

import (
	"math/bits"

	"github.com/cubecoach/cubecoach/solve/internal/tables"
)

// Filter is a Bloom filter of keys. It may hold a key that was never added, but
// never loses one that was, so a search that prunes by it misses no solution. A
// key's three bits are all in one word, and cost one memory read.
type Filter struct {
	words []uint64
	shift uint8
}

const goldenRatio = 0x9E3779B97F4A7C15 // multiplying by it scatters keys evenly

func scatter(key uint32) uint64 { return uint64(key) * goldenRatio }

// pattern returns the bits that stand for a key within its word.
func pattern(hash uint64) uint64 {
	return bitAt[hash>>24%64] | bitAt[hash>>30%64] | bitAt[hash>>36%64]
}

// bitAt is faster than shifting by a variable on the processors that Go targets by default.
var bitAt = func() (table [64]uint64) {
	for i := range table {
		table[i] = 1 << i
	}
	return table
}()

// MaxKeys is the most keys that [Filter.Find] takes.
const MaxKeys = 256

// Find returns the positions in keys of those that may have been added, in order.
// It uses keys to hold them.
func (f Filter) Find(keys []uint32) []uint32 {
	var space [MaxKeys]uint64
	words, table, shift := space[:len(keys)], f.words, f.shift%64
	for i, key := range keys { // little else in this loop: it is where the misses overlap
		words[i] = table[scatter(key)>>shift]
	}
	found := 0
	for i, word := range words {
		if pattern(scatter(keys[i]))&^word == 0 {
			keys[found] = uint32(i)
			found++
		}
	}
	return keys[:found]
}

func (f Filter) add(keys []uint32) {
	for _, key := range keys {
		hash := scatter(key)
		f.words[hash>>(f.shift%64)] |= pattern(hash)
	}
}

// A ladder holds a filter for each depth, of the keys within that many turns of the goal.
type ladder []Filter

// ladderShape gives each filter's number of words, a power of two.
type ladderShape []int

func (shape ladderShape) bytes() (size int) {
	for _, words := range shape {
		size += 8 * words
	}
	return size
}

func (shape ladderShape) over(data []byte) ladder {
	filters, rest := make(ladder, len(shape)), tables.View[uint64](data)
	for depth, words := range shape {
		filters[depth], rest = Filter{rest[:words], uint8(64 - bits.TrailingZeros(uint(words)))}, rest[words:]
	}
	return filters
}

// fill adds everything within reach of the goal, breadth first. neighbours appends
// the positions one turn away, and keys appends all of a position's keys.
func fill[P any](filters ladder, goal P, neighbours func([]P, P) []P, keys func([]uint32, []P) []uint32) {
	filters.add(0, keys(nil, []P{goal}))
	// The last two depths are taken without looking for repeats, which costs less
	// than remembering them would.
	last := len(filters) - 1
	frontier, seen := []P{goal}, map[uint32]bool{}
	var children, grandchildren []P
	var buffer []uint32
	for depth := 1; depth < last-1; depth++ {
		var next []P
		for _, parent := range frontier {
			children = neighbours(children[:0], parent)
			for i, child := range children {
				buffer = keys(buffer[:0], children[i:i+1])
				if !seen[buffer[0]] {
					for _, key := range buffer {
						seen[key] = true
					}
					filters.add(depth, buffer)
					next = append(next, child)
				}
			}
		}
		frontier = next
	}
	for _, parent := range frontier {
		children, grandchildren = neighbours(children[:0], parent), grandchildren[:0]
		buffer = keys(buffer[:0], children)
		filters.add(last-1, buffer)
		for _, child := range children {
			grandchildren = neighbours(grandchildren, child)
		}
		buffer = keys(buffer[:0], grandchildren)
		filters.add(last, buffer)
	}
}

func (l ladder) add(depth int, keys []uint32) {
	for _, filter := range l[depth:] {
		filter.add(keys)
	}
}
