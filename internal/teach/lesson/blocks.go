package lesson

import "github.com/cubecoach/cubecoach/internal/model/position"

// Blocks returns the stages of block building, in order. OrientEdges is optional.
func Blocks() []Stage { return []Stage{SmallBlock, LongBlock, OrientEdges, TwoLayers, LastLayer} }

// The stages of block building. The 2x2x2 is at the bottom back-left, and grows
// toward the front.
var (
	SmallBlock = Stage{
		Key: "2x2x2", Name: "2x2x2 block", aliases: "222",
		Why: "A corner and its three edges make a block that leaves three whole faces free to turn.",
		Rules: []string{
			"Join a corner to one of its edges, add a second edge and a centre to make a square, then turn the square onto the third edge.",
		},
		Goal: position.Solving(position.Named("DBL DB DL BL")),
	}
	LongBlock = Stage{
		Key: "2x2x3", Name: "2x2x3 block", aliases: "223",
		Why: "One more corner and two edges lengthen the block, and two faces still turn freely.",
		Rules: []string{
			"The block is at the bottom back-left.",
			"With the top, right and front, build a square from the bottom front-left corner and its two edges, and turn it onto the end of the block.",
		},
		Given: SmallBlock.Goal, Goal: SmallBlock.Goal.And(position.Solving(position.Named("DLF DF FL"))),
	}
	OrientEdges = Stage{
		Key: "edge-orientation", Name: "Edge orientation", aliases: "eo orient-edges petrus",
		Why: "With every bad edge made good, the two free faces are enough to finish the first two layers.",
		Rules: []string{
			"The block lies along the bottom left.",
			"An edge is bad if turns of the top and right alone would bring it home flipped.",
			"Put two bad edges at the top-right and front-right, and do F' U F to make both good.",
		},
		Given: LongBlock.Goal, Goal: LongBlock.Goal.And(position.Goal{Oriented: position.Edges}),
	}
	TwoLayers = Stage{
		Key: "f2l", Name: "First two layers", aliases: "two-layers",
		Why: "A square and then a corner-and-edge pair fill the side of the block, which leaves a single layer.",
		Rules: []string{
			"The block lies along the bottom left.",
			"Build a square from the bottom-right edge and one corner-and-edge pair, and turn it in.",
			"Then join the last pair in the top and turn it into its slot.",
		},
		Given: LongBlock.Goal, Goal: twoLayers,
	}
	LastLayer = Stage{
		Key: "last-layer", Name: "Last layer", aliases: "ll 1lll",
		Why: "One sequence places and turns all the remaining pieces, and gives the first two layers back at its end.",
		Rules: []string{
			"Few people know a sequence for every case.",
			"Make the top one colour with the top cross and the Sune, then move corners with the T permutation and edges with Ua or Ub.",
		},
		Algorithms: []string{"top-cross", "sune", "t", "ua", "ub"},
		Given:      twoLayers, Goal: whole,
	}
)
