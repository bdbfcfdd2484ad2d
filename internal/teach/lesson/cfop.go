package lesson

import "github.com/cubecoach/cubecoach/internal/model/position"

// CFOP returns the stages of CFOP, in order.
func CFOP() []Stage { return []Stage{ShortestCross, Pairs, OLL, PLL} }

// Slots holds the four corner-and-edge pairs of the first two layers, the front-right first.
var Slots = [4]position.Set{
	position.Named("DFR FR"), position.Named("DLF FL"), position.Named("DBL BL"), position.Named("DRB BR"),
}

// The stages of CFOP.
var (
	ShortestCross = Stage{
		Key: "shortest-cross", Name: "Cross", aliases: "cfop-cross",
		Why: "The four edges are planned together and built on the bottom, which never takes more than eight turns.",
		Rules: []string{
			"Find all four edges of the bottom colour before you turn anything.",
			"Put them in the right order among themselves, looking for turns that help two at once, and match them to the centres last.",
		},
		Goal: Cross.Goal,
	}
	Pairs = Stage{
		Key: "pairs", Name: "F2L pairs", aliases: "pair f2l-pair cfop-f2l",
		Why: "A bottom corner and the middle edge above it go in together, so two layers take four steps instead of eight.",
		Rules: []string{
			"Pick a bottom corner and the edge that has its two side colours, and hold their slot at the front right.",
			"Work only by turns of the top, and by lifting an unfinished slot, turning the top and lowering the slot again, as in R U R'.",
			"Bring both pieces to the top in that way, join them, and lower them into their slot together.",
		},
		Given: Cross.Goal, Goal: twoLayers,
	}
	OLL = Stage{
		Key: "oll", Name: "OLL", aliases: "orient-last-layer",
		Why: "One algorithm of 57 turns the top colour upward on all eight pieces, wherever they belong.",
		Rules: []string{
			"Find the diagram that has the same stickers of the top colour, on the top and round the sides.",
			"Turn the top to match it, and do its algorithm.",
		},
		Given: twoLayers, Goal: twoLayers.And(position.Goal{Oriented: position.All}),
	}
	PLL = Stage{
		Key: "pll", Name: "PLL", aliases: "permute-last-layer",
		Why: "One algorithm of 21 moves the top pieces to their places, and keeps the top one colour.",
		Rules: []string{
			"Find the diagram whose sides have the same pattern of matching stickers. The colours themselves may differ.",
			"Turn the top to match it, do its algorithm, and turn the top to match the sides.",
		},
		Given: OLL.Goal, Goal: whole,
	}
)
