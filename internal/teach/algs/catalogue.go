package algs

func beginner() []Algorithm {
	return []Algorithm{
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
	}
}

func others() []Algorithm {
	return []Algorithm{
		define(Commutators, "three-corners", "Three corners, two below", "[R U R', D]",
			"Cycles the top front-right corner and the two bottom front corners, and touches nothing else."),
		define(Commutators, "three-corners-top", "Three corners, two above", "[R' D' R, U]",
			"Cycles the two top corners on the right and the bottom front-right corner, and touches nothing else."),

		define(Patterns, "checkerboard", "Checkerboard", "R2 L2 U2 D2 F2 B2",
			"Gives every edge sticker the colour of the opposite face. A second go restores the cube."),
		define(Patterns, "superflip", "Superflip", "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2",
			"Leaves every piece at home and every edge flipped."),
		define(Patterns, "four-spots", "Four spots", "F2 B2 U D' R2 L2 U D'",
			"Gives each of the four sides a centre of the opposite colour."),
		define(Patterns, "six-spots", "Six spots", "U D' R L' F B' U D'",
			"Leaves every face one colour but for its centre."),
		define(Patterns, "cube-in-cube", "Cube in a cube", "F L F U' R U F2 L2 U' L' B D' B' L2 U",
			"Sets a 2x2x2 block in other colours into each of two opposite corners."),

		define(Pairing, "last-two-edges", "Last two edges", "Uw' R U R' F R' F' R Uw",
			"Exchanges the upper half of the front-left edge with the lower half of the front-right. Every other pair stays joined."),

		define(Parity, "oll-parity", "OLL parity", "Rw U2 x Rw U2 Rw U2 Rw' U2 Lw U2 Rw' U2 Rw U2 Rw' U2 Rw'",
			"Flips the top-front edge pair. The top-left and top-right pairs change places too, "+
				"as do the two top front corners."),
		define(Parity, "pll-parity", "PLL parity", "Rw2 F2 U2 Rw2 R2 U2 F2 Rw2",
			"Exchanges the top-front and top-back edge pairs, and shows no other change."),
	}
}
