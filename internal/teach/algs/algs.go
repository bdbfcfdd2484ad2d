// Package algs lists the algorithms and patterns that most cubers know, and
// recognises the cases of the last layer.
package algs

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/model/cubie"
	"github.com/cubecoach/cubecoach/internal/model/position"
)

// Algorithm is a sequence of moves with a known effect.
type Algorithm struct {
	// Key is a short name that never changes, such as "sune".
	Key   string
	Name  string
	Group string
	// Family holds the cases of its group that look alike, such as "Dot".
	Family string
	// Size is the size of cube that the moves are for.
	Size int
	// Moves leave the cube held as they found it. The slice is shared: do not change it.
	Moves cube.Moves
	// Effect says what the moves do, in a sentence or two.
	Effect string
	// Position is what they do to the pieces, taking a 4x4 as a 3x3.
	Position position.Position
}

// The groups, in the order in which [All] lists them.
const (
	Beginner    = "Beginner"
	TwoLook     = "Two-look"
	OLL         = "OLL"
	PLL         = "PLL"
	Commutators = "Commutators"
	Patterns    = "Patterns"
	Pairing     = "4x4 edges"
	Parity      = "4x4 parity"
)

var catalogue = sync.OnceValue(func() []Algorithm {
	return slices.Concat(beginner(), twoLookEdges(), orientations(), permutations(), others())
})

// All returns every algorithm, group by group.
func All() []Algorithm { return slices.Clone(catalogue()) }

// Get returns the algorithm with a key. It panics if there is none.
func Get(key string) Algorithm {
	i := slices.IndexFunc(catalogue(), func(a Algorithm) bool { return a.Key == key })
	if i < 0 {
		panic("algs: no algorithm " + key)
	}
	return catalogue()[i]
}

// Keyed returns the algorithms with some keys. It panics if one has none.
func Keyed(keys ...string) []Algorithm {
	list := make([]Algorithm, len(keys))
	for i, key := range keys {
		list[i] = Get(key)
	}
	return list
}

// In returns the algorithms of a group.
func In(group string) []Algorithm {
	return slices.DeleteFunc(All(), func(a Algorithm) bool { return a.Group != group })
}

// Matching returns the algorithm with that key, or the set with that name, or else
// all whose name, family or group contains the words. Case and punctuation do not matter.
func Matching(words string) (found []Algorithm) {
	switch words = Folded(words); words {
	case "oll", "pll":
		return In(strings.ToUpper(words))
	case "lastlayer", "cfop":
		return append(In(OLL), In(PLL)...)
	case "twolook", "2look":
		return Keyed(slices.Concat(TopEdgeKeys, TopCornerKeys, CornerSwapKeys, EdgeCycleKeys)...)
	}
	for _, a := range catalogue() {
		if Folded(a.Key) == words {
			return []Algorithm{a}
		}
		if slices.ContainsFunc([]string{a.Name, a.Family, a.Group}, func(name string) bool { return hasWords(name, words) }) {
			found = append(found, a)
		}
	}
	return found
}

// hasWords reports whether the folded words begin at some word of a name.
func hasWords(name, words string) bool {
	fields := strings.Fields(name)
	for i := range fields {
		if strings.HasPrefix(Folded(strings.Join(fields[i:], "")), words) {
			return true
		}
	}
	return false
}

// Folded reduces a name to its letters and digits, in lower case, so that names
// compare equal however they were typed.
func Folded(text string) string {
	isSeparator := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	return strings.Join(strings.FieldsFunc(strings.ToLower(strings.ReplaceAll(text, "×", "x")), isSeparator), "")
}

// Case returns the cube to demonstrate the moves on: the one that they solve, or
// a solved cube for a pattern.
func (a Algorithm) Case() cube.State {
	if a.Group == Patterns {
		return cube.Solved(a.Size)
	}
	return cube.Solved(a.Size).Apply(a.Moves.Inverse()...)
}

func define(group, key, name, notation, effect string) Algorithm {
	size := 3
	if group == Parity || group == Pairing {
		size = 4
	}
	moves, err := cube.ParseMoves(notation, size)
	if err != nil {
		panic(fmt.Sprintf("algs: %s: %v", key, err))
	}
	a := Algorithm{Key: key, Name: name, Group: group, Size: size, Moves: slices.Clip(moves), Effect: effect}
	if group != Pairing { // a 3x3 has nothing like half an edge
		a.Position = position.Of(cubie.Resized(cube.Solved(size).Apply(moves...), 3))
	}
	return a
}
