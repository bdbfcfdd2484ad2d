package algs

var catalogue = []Algorithm{
	define(Beginner, "trigger", "Trigger", "R U R' U'",
		"Exchanges the two front-right corners, and disturbs nothing else in the bottom layer. Six repeats change nothing."),
	define(Beginner, "middle-right", "Middle edge to the right", "U R U' R' U' F' U F",
		"Sends the top-front edge to the front-right slot. The bottom layer and the other middle edges stay."),
	define(Beginner, "middle-left", "Middle edge to the left", "U' L' U L U F U' F'",
		"Sends the top-front edge to the front-left slot. The bottom layer and the other middle edges stay."),
	define(Beginner, "top-cross", "Top cross", "F R U R' U' F'",
		"Flips two top edges: a dot becomes an L, an L at the back and left a line, and a line from left to right the cross."),
	define(Beginner, "edge-swap", "Edge swap", "R U R' U R U2 R' U",
		"A Sune and one more turn. Exchanges the top-front and top-left edges, and stirs the top corners."),
	define(Beginner, "corner-cycle", "Corner cycle", "U R U' L' U R' U' L",
		"Leaves the top front-right corner alone and sends the other three top corners round anticlockwise."),
	define(Beginner, "corner-twist", "Corner twist", "R' D' R D",
		"Two repeats twist the top front-right corner and leave the rest of the top alone. "+
			"The layers below are upset until the sixth repeat."),

	define(LastLayer, "sune", "Sune", "R U R' U R U2 R'",
		"Twists three top corners and flips no edge. It also moves top pieces about."),
	define(LastLayer, "ua", "Ua permutation", "R U' R U R U R U' R' U' R2",
		"Sends three top edges round anticlockwise: front to right, right to left, left to front."),
	define(LastLayer, "ub", "Ub permutation", "R2 U R U R' U' R' U' R' U R'",
		"Sends three top edges round clockwise: front to left, left to right, right to front."),
	define(LastLayer, "t", "T permutation", "R U R' U' R' F R2 U' R' U' R U R' F'",
		"Exchanges the two top corners on the right, and the top-left edge with the top-right."),

	define(Commutators, "three-corners", "Three corners, two below", "[R U R', D]",
		"Cycles the top front-right corner and the two bottom front corners, and touches nothing else."),
	define(Commutators, "three-corners-top", "Three corners, two above", "[R' D' R, U]",
		"Cycles the two top corners on the right and the bottom front-right corner, and touches nothing else."),

	define(Patterns, "checkerboard", "Checkerboard", "R2 L2 U2 D2 F2 B2",
		"Gives every edge sticker the colour of the opposite face. A second go restores the cube."),
	define(Patterns, "superflip", "Superflip", "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2",
		"Leaves every piece at home and every edge flipped."),

	define(Parity, "oll-parity", "OLL parity", "Rw U2 x Rw U2 Rw U2 Rw' U2 Lw U2 Rw' U2 Rw U2 Rw' U2 Rw'",
		"Flips the top-front edge pair. The top-left and top-right pairs change places too, "+
			"as do the two top front corners."),
	define(Parity, "pll-parity", "PLL parity", "Rw2 F2 U2 Rw2 R2 U2 F2 Rw2",
		"Exchanges the top-front and top-back edge pairs, and shows no other change."),
}
