// Command generate writes families.txt: one of each family of short sequences that cycle
// three edges, swap two pairs of edges, or swap two corners and two edges.
package main

import (
	"fmt"
	"iter"
	"log"
	"os"
	"slices"
	"strings"

	"github.com/cubecoach/cubecoach/internal/model/position"
	"github.com/cubecoach/cubecoach/internal/teach/insertion"
)

// longest bounds each kind. No 2c2e is shorter than ten turns.
var longest = map[string]int{"3e": 8, "2e2e": 8, "2c2e": 11}

const halfLength = 5

type half struct {
	turns  position.Turns
	effect position.Position
}

type corners [8]position.Place

func main() {
	halves, byCorners := []half{{nil, position.Solved}}, map[corners][]int32{}
	for i := 0; i < len(halves); i++ {
		h := halves[i]
		byCorners[corners(h.effect[:8])] = append(byCorners[corners(h.effect[:8])], int32(i))
		for turn := position.Turn(0); turn < position.TurnCount && len(h.turns) < halfLength; turn++ {
			if len(h.turns) == 0 || turn.Follows(h.turns[len(h.turns)-1]) {
				halves = append(halves, half{append(slices.Clone(h.turns), turn), h.effect.After(turn)})
			}
		}
	}
	var lines []string
	known, goals := map[string]bool{}, cornerGoals()
	for first := range openings(halves) {
		undo := first.effect.Inverse()
		for _, goal := range goals {
			wanted := undo.Then(&goal)
			for _, second := range byCorners[corners(wanted[:8])] {
				effect := first.effect.Then(&halves[second].effect)
				if wrong := effect.Unsolved().Count(); wrong < 3 || wrong > 4 {
					continue
				}
				turns := slices.Clone(first.turns).Join(halves[second].turns...)
				kind, isConjugate := insertion.Shorthand(effect), len(slices.Clone(turns).Join(turns...)) < 2*len(turns)
				if len(turns) > longest[kind] || isConjugate || known[string(turns)] {
					continue
				}
				family := insertion.Family(turns)
				if !known[string(family[0])] {
					lines = append(lines, fmt.Sprintf("%v // %s\n", turns, kind))
				}
				for _, member := range append(family, turns) {
					known[string(member)] = true
				}
			}
		}
	}
	if err := os.WriteFile(os.Args[1], []byte(strings.Join(lines, "")), 0o644); err != nil {
		log.Fatal(err)
	}
}

// openings yields U and U2, each before every half. All others are these by symmetry.
func openings(halves []half) iter.Seq[half] {
	return func(yield func(half) bool) {
		for _, h := range halves {
			for turn := range position.Turn(2) {
				follows := len(h.turns) == 0 || h.turns[0].Follows(turn)
				if follows && !yield(half{append(position.Turns{turn}, h.turns...), position.OfTurn[turn].Then(&h.effect)}) {
					return
				}
			}
		}
	}
}

// cornerGoals lists the solved corners, and each way to swap two.
func cornerGoals() []position.Position {
	goals := []position.Position{position.Solved}
	for a := range position.Corners.Each {
		for b := range a {
			for twist := range 3 {
				p := position.Solved
				p[a], p[b] = position.PlaceOf(b, twist), position.PlaceOf(a, 3-twist)
				goals = append(goals, p)
			}
		}
	}
	return goals
}
