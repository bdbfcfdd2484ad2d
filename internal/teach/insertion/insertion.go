// Package insertion finishes a fewest-moves skeleton: it puts up to two algorithms
// into it, at the points where most turns cancel.
package insertion

import (
	"context"
	"errors"
	"math"
	"slices"

	"github.com/cubecoach/cubecoach/internal/model/position"
)

// ErrTooMuchLeft means that two insertions cannot finish a skeleton.
var ErrTooMuchLeft = errors.New("two insertions cannot solve what the skeleton leaves")

// Insertion is one algorithm put into a sequence.
type Insertion struct {
	// Before and After are the sequence on either side of it.
	Before, After position.Turns
	Algorithm     *Algorithm
	// Pieces are those that it moves.
	Pieces position.Set
	// Length is that of the whole, once turns have cancelled.
	Length int

	swapped bool              // the opposite-face turns on either side have changed places
	cycle   position.Position // its effect, as seen at the end of the sequence
}

// Cancelled returns the number of turns saved by putting the commutator here.
func (in Insertion) Cancelled() int {
	return len(in.Before) + len(in.Algorithm.Turns) + len(in.After) - in.Length
}

func (in Insertion) joined(into position.Turns) position.Turns {
	return append(into[:0], in.Before...).Join(in.Algorithm.Turns...).Join(in.After...)
}

// Result is a finished skeleton.
type Result struct {
	// Skeleton is the one given, with its own turns merged.
	Skeleton position.Turns
	// Left is the cube after the skeleton.
	Left position.Position
	// Insertions are in order: the second goes into the outcome of the first.
	Insertions []Insertion
	Solution   position.Turns

	given position.Turns
}

// Find finishes a skeleton for the cube start, with as few insertions as can do it.
func Find(ctx context.Context, start position.Position, skeleton position.Turns) (Result, error) {
	r := Result{given: skeleton, Skeleton: position.Turns{}.Join(skeleton...), Left: start.After(skeleton...)}
	if r.Left == position.Solved {
		r.Solution = r.Skeleton
		return r, nil
	}
	var err error
	if r.Insertions, err = (repertoire{}).finish(ctx, r.Skeleton, r.Left); err != nil {
		return r, err
	}
	for i := range r.Insertions {
		in := &r.Insertions[i]
		in.Pieces = start.After(in.Before...).Inverse().Slots(in.Algorithm.effect.Unsolved())
		r.Solution = in.joined(nil)
	}
	return r, nil
}

// finish uses one insertion where one will do, unless two cycles of edges beat one double swap.
func (r repertoire) finish(ctx context.Context, turns position.Turns, left position.Position) ([]Insertion, error) {
	if isThreeCycle(&left) {
		return []Insertion{r.best(turns, left.Inverse())}, nil
	}
	pair, err := r.bestTwo(ctx, turns, left, isThreeCycle)
	if isDoubleSwap(&left) {
		if one := r.best(turns, left.Inverse()); one.Algorithm != nil && (pair == nil || one.Length <= pair[1].Length) {
			return []Insertion{one}, ctx.Err()
		}
	}
	if errors.Is(err, ErrTooMuchLeft) {
		return r.bestTwo(ctx, turns, left, isDoubleSwap)
	}
	return pair, err
}

// best returns the shortest way to add a cycle to the end of a sequence's effect.
func (r repertoire) best(turns position.Turns, cycle position.Position) Insertion {
	shortest := Insertion{Length: math.MaxInt}
	r.each(turns, cycle, func(in Insertion) {
		if in.Length < shortest.Length {
			shortest = in
		}
	})
	return shortest
}

// bestTwo tries every first cycle of three that is nearly as good as the best: a worse one
// can still win by cancelling with the second.
func (r repertoire) bestTwo(
	ctx context.Context, turns position.Turns, left position.Position, isSecond func(*position.Position) bool,
) ([]Insertion, error) {
	const nearly = 2
	var firsts []Insertion
	shortest := math.MaxInt - nearly
	for _, cycle := range commutators().cycles {
		if rest := left.Then(&cycle); isSecond(&rest) {
			r.each(turns, cycle, func(in Insertion) {
				if shortest = min(shortest, in.Length); in.Length <= shortest+nearly {
					firsts = append(firsts, in)
				}
			})
		}
	}
	var pair []Insertion
	for _, first := range firsts {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if first.Length > shortest+nearly {
			continue
		}
		second := r.best(first.joined(nil), left.Then(&first.cycle).Inverse())
		if second.Algorithm != nil && (pair == nil || second.Length < pair[1].Length) {
			pair = []Insertion{first, second}
		}
	}
	if pair == nil {
		return nil, ErrTooMuchLeft
	}
	return pair, nil
}

// each visits every algorithm that has the cycle's effect, at every point.
func (r repertoire) each(turns position.Turns, cycle position.Position, visit func(Insertion)) {
	var scratch position.Turns
	try := func(turns position.Turns, at int, needed position.Position, swapped bool) {
		in := Insertion{Before: turns[:at], After: turns[at:], swapped: swapped, cycle: cycle}
		for _, in.Algorithm = range r.having(needed) {
			if in.Length = len(turns) + len(in.Algorithm.Turns); in.touches() {
				scratch = in.joined(scratch)
				in.Length = len(scratch)
			}
			visit(in)
		}
	}
	needed := cycle
	for at := len(turns); at > 0; at-- {
		try(turns, at, needed, false)
		if at >= 2 && turns[at-1].Parallel(turns[at-2]) {
			other := slices.Clone(turns)
			other[at-1], other[at-2] = other[at-2], other[at-1]
			try(other, at-1, conjugate(other[at-1], &needed), true)
		}
		needed = conjugate(turns[at-1], &needed)
	}
	try(turns, 0, needed, false)
}

// touches reports whether either end of the commutator could cancel.
func (in Insertion) touches() bool {
	turns := in.Algorithm.Turns
	return len(in.Before) > 0 && in.Before[len(in.Before)-1].Parallel(turns[0]) ||
		len(in.After) > 0 && in.After[0].Parallel(turns[len(turns)-1])
}

// Sources says where each turn of the solution comes from: its index in the skeleton
// as given, or that skeleton's length plus the index of its insertion. A turn made by
// merging two counts as the earlier.
func (r Result) Sources() []int {
	sources := make([]int, len(r.given))
	for i := range sources {
		sources[i] = i
	}
	sources = surviving(r.given, sources)
	for i, in := range r.Insertions {
		at := len(in.Before)
		if in.swapped {
			sources[at-1], sources[at] = sources[at], sources[at-1]
		}
		sources = slices.Insert(sources, at, slices.Repeat([]int{len(r.given) + i}, len(in.Algorithm.Turns))...)
		sources = surviving(slices.Concat(in.Before, in.Algorithm.Turns, in.After), sources)
	}
	return sources
}

// surviving returns the labels of the turns that are left after merging.
func surviving(turns position.Turns, labels []int) (kept []int) {
	var merged position.Turns
	for i, turn := range turns {
		twin := merged.Twin(turn)
		if merged = merged.Join(turn); twin < 0 {
			kept = append(kept, labels[i])
		} else if len(merged) < len(kept) {
			kept = slices.Delete(kept, twin, twin+1)
		}
	}
	return kept
}
