package insertion

import (
	"fmt"
	"strings"

	"github.com/cubecoach/cubecoach/internal/model/position"
)

// marks are the signs that stand for the first and second insertion.
var marks = [2]string{"*", "+"}

// Count writes a step's turns as competitors do: "(8-3/21)" is eight turns, of which
// three cancel, making 21 so far.
func Count(turns, cancelled, total int) string {
	if cancelled == 0 {
		return fmt.Sprintf("(%d/%d)", turns, total)
	}
	return fmt.Sprintf("(%d-%d/%d)", turns, cancelled, total)
}

// marked writes the sequence with a mark where the commutator goes.
func (in Insertion) marked(mark string) string {
	return strings.TrimSpace(fmt.Sprintf("%v %s %v", in.Before, mark, in.After))
}

// WriteUp shows the skeleton, each insertion and the solution.
func (r Result) WriteUp() string {
	var text strings.Builder
	for i, in := range r.Insertions {
		fmt.Fprintf(&text, "%s: %s\n", [2]string{"Skeleton", "New skeleton"}[i], in.marked(marks[i]))
		fmt.Fprintf(&text, "%s = %v // %v %s\n", marks[i], in.Algorithm.Turns, in.Algorithm,
			Count(len(in.Algorithm.Turns), in.Cancelled(), in.Length))
	}
	fmt.Fprintf(&text, "Solution: %v (%d)\n", r.Solution, len(r.Solution))
	return text.String()
}

// Shorthand names what is left unsolved as competitors do: "3c" is a cycle of three
// corners, "2e2e" two swaps of edges, "1t" a twisted corner and "2f" two flipped edges.
func Shorthand(left position.Position) string {
	var text strings.Builder
	turned := map[bool]int{}
	for _, cycle := range left.Cycles() {
		if corner := cycle[0].IsCorner(); len(cycle) == 1 {
			turned[corner]++
		} else {
			fmt.Fprintf(&text, "%d%s", len(cycle), map[bool]string{true: "c", false: "e"}[corner])
		}
	}
	if turned[true] > 0 {
		fmt.Fprintf(&text, "%dt", turned[true])
	}
	if turned[false] > 0 {
		fmt.Fprintf(&text, "%df", turned[false])
	}
	return text.String()
}

// InWords counts what is left unsolved: "3 corners and 2 edges".
func InWords(left position.Position) string {
	var counts []string
	for i, kind := range []position.Set{position.Corners, position.Edges} {
		if count := (left.Unsolved() & kind).Count(); count > 0 {
			counts = append(counts, fmt.Sprintf("%d %s", count, [2]string{"corners", "edges"}[i]))
		}
	}
	if len(counts) == 0 {
		return "nothing"
	}
	return strings.Join(counts, " and ")
}
