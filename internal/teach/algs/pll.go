package algs

import "strings"

// The families of PLL, by what the corners need.
const (
	edgesOnly    = "Edges only"
	cornersOnly  = "Corners only"
	adjacentSwap = "Adjacent corner swap"
	diagonalSwap = "Diagonal corner swap"
	doubleCycle  = "Corner and edge cycles"
)

var pllCases = [21]struct{ family, name, moves string }{
	{edgesOnly, "Ua", "R U' R U R U R U' R' U' R2"},
	{edgesOnly, "Ub", "R2 U R U R' U' R' U' R' U R'"},
	{edgesOnly, "H", "M2 U M2 U2 M2 U M2"},
	{edgesOnly, "Z", "M' U M2 U M2 U M' U2 M2"},
	{cornersOnly, "Aa", "x R' U R' D2 R U' R' D2 R2 x'"},
	{cornersOnly, "Ab", "x R2 D2 R U R' D2 R U' R x'"},
	{cornersOnly, "E", "x' R U' R' D R U R' D' R U R' D R U' R' D' x"},
	{adjacentSwap, "T", "R U R' U' R' F R2 U' R' U' R U R' F'"},
	{adjacentSwap, "F", "R' U' F' R U R' U' R' F R2 U' R' U' R U R' U R"},
	{adjacentSwap, "Ja", "R' U L' U2 R U' R' U2 R L"},
	{adjacentSwap, "Jb", "R U R' F' R U R' U' R' F R2 U' R'"},
	{adjacentSwap, "Ra", "R U' R' U' R U R D R' U' R D' R' U2 R'"},
	{adjacentSwap, "Rb", "R' U2 R U2 R' F R U R' U' R' F' R2"},
	{diagonalSwap, "Y", "F R U' R' U' R U R' F' R U R' U' R' F R F'"},
	{diagonalSwap, "V", "R' U R' U' R D' R' D R' U D' R2 U' R2 D R2"},
	{diagonalSwap, "Na", "R U R' U R U R' F' R U R' U' R' F R2 U' R' U2 R U' R'"},
	{diagonalSwap, "Nb", "R' U R U' R' F' U' F R U R' F R' F' R U' R"},
	{doubleCycle, "Ga", "R2 U R' U R' U' R U' R2 U' D R' U R D'"},
	{doubleCycle, "Gb", "R' U' R U D' R2 U R' U R U' R U' R2 D"},
	{doubleCycle, "Gc", "R2 U' R U' R U R' U R2 U D' R U' R' D"},
	{doubleCycle, "Gd", "R U R' U' D R2 U' R U' R' U R' U R2 D'"},
}

func permutations() []Algorithm {
	list := make([]Algorithm, len(pllCases))
	for i, c := range pllCases {
		list[i] = define(PLL, strings.ToLower(c.name), c.name+" permutation", c.moves, "")
		list[i].Family, list[i].Effect = c.family, permutationInWords(list[i].Position)
	}
	return list
}
