// Package algs lists the algorithms and patterns that most cubers know.
package algs

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/cubecoach/cubecoach/cube"
)

// Algorithm is a sequence of moves with a known effect.
type Algorithm struct {
	// Key is a short name that never changes, such as "sune".
	Key   string
	Name  string
	Group string
	// Size is the size of cube that the moves are for.
	Size  int
	Moves cube.Moves
	// Effect says what the moves do, in a sentence or two.
	Effect string
}

// The groups, in the order in which [All] lists them.
const (
	Beginner    = "Beginner"
	LastLayer   = "Last layer"
	Commutators = "Commutators"
	Patterns    = "Patterns"
	Parity      = "4x4 parity"
)

// All returns every algorithm, group by group.
func All() []Algorithm {
	all := slices.Clone(catalogue)
	for i := range all {
		all[i].Moves = slices.Clone(all[i].Moves)
	}
	return all
}

// Get returns the algorithm with a key. It panics if there is none.
func Get(key string) Algorithm {
	for _, a := range All() {
		if a.Key == key {
			return a
		}
	}
	panic("algs: no algorithm " + key)
}

// Matching returns the algorithm with that key, or else all whose name or group
// contains the words. Case and punctuation do not matter.
func Matching(words string) (found []Algorithm) {
	words = Folded(words)
	for _, a := range All() {
		if Folded(a.Key) == words {
			return []Algorithm{a}
		}
		if strings.Contains(Folded(a.Name), words) || strings.Contains(Folded(a.Group), words) {
			found = append(found, a)
		}
	}
	return found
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
	return cube.Solved(a.Size).Apply(a.Moves.Inverse()...).Relabelled()
}

func define(group, key, name, notation, effect string) Algorithm {
	size := 3
	if group == Parity {
		size = 4
	}
	moves, err := cube.ParseMoves(notation, size)
	if err != nil {
		panic(fmt.Sprintf("algs: %s: %v", key, err))
	}
	return Algorithm{Key: key, Name: name, Group: group, Size: size, Moves: moves, Effect: effect}
}
