package algs

import (
	"fmt"
	"strings"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/model/position"
)

var top = position.Layer(cube.U)

// topPlaces names the slots of the top layer, in the order of their numbers.
var topPlaces = map[position.Piece]string{
	0: "front-right", 1: "front-left", 2: "back-left", 3: "back-right", 8: "right", 9: "front", 10: "left", 11: "back",
}

// List joins words as in "a, b and c".
func List(words []string) string {
	if last := len(words) - 1; last > 0 {
		return strings.Join(words[:last], ", ") + " and " + words[last]
	}
	return strings.Join(words, "")
}

// slotsInWords names some corners, or some edges, of the top layer.
func slotsInWords(slots position.Set) string {
	if slots.Count() == 4 {
		return "all four " + kindOf(slots.First())
	}
	var names []string
	for slot := range slots.Each {
		names = append(names, topPlaces[slot])
	}
	return "the " + List(names) + " " + kindOf(slots.First())
}

func kindOf(piece position.Piece) string {
	if piece.IsCorner() {
		return "corners"
	}
	return "edges"
}

func orientationInWords(effect position.Position) string {
	turned := position.Goal{Oriented: top}.Missing(&effect)
	switch edges, corners := turned&position.Edges, turned&position.Corners; {
	case edges == 0:
		return "Twists " + slotsInWords(corners) + "."
	case corners == 0:
		return "Flips " + slotsInWords(edges) + "."
	default:
		return "Flips " + slotsInWords(edges) + ", and twists " + slotsInWords(corners) + "."
	}
}

// topCycles returns the rings in which a permutation moves pieces, each slot to the
// next, with the turn of the top after it that makes them simplest.
func topCycles(effect position.Position) (cycles [][]position.Piece, turned bool) {
	least := 0
	for quarters, turn := range TopTurns {
		candidate, cost := effect.Then(&turn).Inverse().Cycles(), 0
		for _, cycle := range candidate {
			cost += len(cycle) * len(cycle)
		}
		if quarters == 0 || cost < least {
			cycles, turned, least = candidate, quarters > 0, cost
		}
	}
	return cycles, turned
}

func permutationInWords(effect position.Position) string {
	cycles, turned := topCycles(effect)
	var sentences []string
	for _, cycle := range cycles {
		if len(cycle) == 2 {
			sentences = append(sentences, "Exchanges "+slotsInWords(1<<cycle[0]|1<<cycle[1])+".")
			continue
		}
		var hops []string
		for i, slot := range cycle {
			hops = append(hops, topPlaces[slot]+" to "+topPlaces[cycle[(i+1)%len(cycle)]])
		}
		sentences = append(sentences, fmt.Sprintf("Cycles %s: %s.", kindOf(cycle[0]), strings.Join(hops, ", ")))
	}
	if turned {
		sentences = append(sentences, "It also leaves the top turned.")
	}
	return strings.Join(sentences, " ")
}
