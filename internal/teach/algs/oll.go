package algs

import (
	"cmp"
	"fmt"
)

// The cases by their usual numbers. The algorithms keep to R, U and F, with wide and
// slice turns where those save a regrip; none turns B, and the few with L are mirror images.
var ollCases = [57]struct{ family, nickname, moves string }{
	{"Dot", "", "R U2 R2 F R F' U2 R' F R F'"},
	{"Dot", "", "F R U R' U' F' Fw R U R' U' Fw'"},
	{"Dot", "", "Fw R U R' U' Fw' U' F R U R' U' F'"},
	{"Dot", "", "Fw R U R' U' Fw' U F R U R' U' F'"},
	{"Square", "", "Rw' U2 R U R' U Rw"},
	{"Square", "", "Rw U2 R' U' R U' Rw'"},
	{"Small lightning", "", "Rw U R' U R U2 Rw'"},
	{"Small lightning", "", "Rw' U' R U' R' U2 Rw"},
	{"Fish", "", "R U R' U' R' F R2 U R' U' F'"},
	{"Fish", "", "R U R' U R' F R F' R U2 R'"},
	{"Small lightning", "", "Rw U R' U R' F R F' R U2 Rw'"},
	{"Small lightning", "", "F R U R' U' F' U F R U R' U' F'"},
	{"Knight move", "", "F U R U' R2 F' R U R U' R'"},
	{"Knight move", "", "R' F R U R' F' R F U' F'"},
	{"Knight move", "", "Rw' U' Rw R' U' R U Rw' U Rw"},
	{"Knight move", "", "Rw U Rw' R U R' U' Rw U' Rw'"},
	{"Dot", "", "R U R' U R' F R F' U2 R' F R F'"},
	{"Dot", "", "Rw U R' U R U2 Rw2 U' R U' R' U2 Rw"},
	{"Dot", "", "M U R U R' U' M' R' F R F'"},
	{"Dot", "", "Rw U R' U' M2 U R U' R' U' M'"},
	{"Cross", "H", "R U2 R' U' R U R' U' R U' R'"},
	{"Cross", "Pi", "R U2 R2 U' R2 U' R2 U2 R"},
	{"Cross", "Headlights", "R2 D R' U2 R D' R' U2 R'"},
	{"Cross", "Chameleon", "Rw U R' U' Rw' F R F'"},
	{"Cross", "Bowtie", "F' Rw U R' U' Rw' F R"},
	{"Cross", "Antisune", "R U2 R' U' R U' R'"},
	{"Cross", "Sune", "R U R' U R U2 R'"},
	{"Corners done", "", "Rw U R' U' M U R U' R'"},
	{"Awkward", "", "R U R' U' R U' R' F' U' F R U R'"},
	{"Awkward", "", "F U R U2 R' U' R U2 R' U' F'"},
	{"P shape", "", "R' U' F U R U' R' F' R"},
	{"P shape", "", "S R U R' U' R' F R Fw'"},
	{"T shape", "", "R U R' U' R' F R F'"},
	{"C shape", "", "R U R2 U' R' F R U R U' F'"},
	{"Fish", "", "R U2 R2 F R F' R U2 R'"},
	{"W shape", "", "L' U' L U' L' U L U L F' L' F"},
	{"Fish", "", "F R' F' R U R U' R'"},
	{"W shape", "", "R U R' U R U' R' U' R' F R F'"},
	{"Big lightning", "", "L F' L' U' L U F U' L'"},
	{"Big lightning", "", "R' F R U R' U' F' U R"},
	{"Awkward", "", "R U R' U R U2 R' F R U R' U' F'"},
	{"Awkward", "", "R' U' R U' R' U2 R F R U R' U' F'"},
	{"P shape", "", "R' U' F' U F R"},
	{"P shape", "", "F U R U' R' F'"},
	{"T shape", "", "F R U R' U' F'"},
	{"C shape", "", "R' U' R' F R F' U R"},
	{"L shape", "", "F' L' U' L U L' U' L U F"},
	{"L shape", "", "F R U R' U' R U R' U' F'"},
	{"L shape", "", "Rw U' Rw2 U Rw2 U Rw2 U' Rw"},
	{"L shape", "", "Rw' U Rw2 U' Rw2 U' Rw2 U Rw'"},
	{"Line", "", "F U R U' R' U R U' R' F'"},
	{"Line", "", "R' F' U' F U' R U R' U R"},
	{"L shape", "", "Rw' U' R U' R' U R U' R' U2 Rw"},
	{"L shape", "", "Rw U R' U R U' R' U R U2 Rw'"},
	{"Line", "", "R' F R U R U' R2 F' R2 U' R' U R U R'"},
	{"Line", "", "Rw U Rw' U R U' R' U R U' R' Rw U' Rw'"},
	{"Corners done", "", "R U R' U' M' U R U' Rw'"},
}

func orientations() []Algorithm {
	list := make([]Algorithm, len(ollCases))
	for i, c := range ollCases {
		key := fmt.Sprint("oll-", i+1)
		if c.nickname == "Sune" {
			key = "sune"
		}
		list[i] = define(OLL, key, fmt.Sprintf("OLL %d (%s)", i+1, cmp.Or(c.nickname, c.family)), c.moves, "")
		list[i].Family, list[i].Effect = c.family, orientationInWords(list[i].Position)
	}
	return list
}

// The four looks of the two-look last layer, in order.
var (
	TopEdgeKeys    = []string{"edges-line", "edges-l", "edges-dot"}
	TopCornerKeys  = []string{"oll-21", "oll-22", "oll-23", "oll-24", "oll-25", "oll-26", "sune"}
	CornerSwapKeys = []string{"t", "y"}
	EdgeCycleKeys  = []string{"ua", "ub", "h", "z"}
)

func twoLookEdges() []Algorithm {
	return []Algorithm{
		define(TwoLook, "edges-line", "Cross from a line", "F R U R' U' F'",
			"Makes the top cross from a line that runs from left to right, whatever the corners."),
		define(TwoLook, "edges-l", "Cross from an L", "F U R U' R' F'",
			"Makes the top cross from an L at the back and left, whatever the corners."),
		define(TwoLook, "edges-dot", "Cross from a dot", "F R U R' U' F' Fw R U R' U' Fw'",
			"Makes the top cross when no edge shows the top colour, whatever the corners."),
	}
}
