package lesson

import "github.com/cubecoach/cubecoach/internal/model/position"

// Pocket returns the three stages of the 2x2's beginner method, in order.
func Pocket() []Stage { return []Stage{PocketLayer, PocketPlace, PocketTwist} }

// The stages for the 2x2, which is the corners of a 3x3 and needs only their algorithms.
var (
	PocketLayer = Stage{
		Key: "2x2-layer", Name: "Bottom layer", aliases: "2x2",
		Why: "With no centres to go by, one corner sets the colours, and the other three are matched to it.",
		Rules: []string{
			"Hold a corner that has the first colour at the bottom, with that colour down. It is home, and tells the colour of every side.",
			"Pick another corner of that colour that is not home. Its home is where its side colours match its neighbours'.",
			Corners.Rules[1], Corners.Rules[2], Corners.Rules[3],
		},
		Algorithms: []string{"trigger"},
		Goal:       position.Solving(bottom & position.Corners),
	}
	PocketPlace = Stage{
		Key: "2x2-place", Name: "Place the top",
		Why: "Each top corner goes over the bottom corner that has its side colours, so that only twisting is left.",
		Rules: []string{
			"A corner is in place, twisted or not, when the one below has two of its colours. Turn the top until all four are, or else exactly one.",
			"Hold that one at the top front-right. If no turn leaves exactly one, any side will do.",
			PlaceCorners.Rules[1],
		},
		Algorithms: []string{"corner-cycle"},
		Given:      PocketLayer.Goal, Goal: PocketLayer.Goal.And(position.Goal{Placed: position.Corners}),
	}
	PocketTwist = Stage{
		Key: "2x2-twist", Name: "Twist the top",
		Why:        "The corners are twisted one by one in the same spot; the bottom looks ruined meanwhile, and returns with the last.",
		Rules:      TwistCorners.Rules,
		Algorithms: []string{"corner-twist"},
		Given:      PocketPlace.Goal, Goal: position.Solving(position.Corners),
	}
)

// Reduction returns what a 4x4 needs besides the stages of a 3x3, which come after the first two.
func Reduction() []Stage { return []Stage{Centres, EdgePairs, OLLParity, PLLParity} }

// The stages for the 4x4.
var (
	Centres = Stage{
		Key: "centres", Name: "Centres", aliases: "centers 4x4-centres 4x4-centers 4x4",
		Why: "Four pieces of one colour on each side take the place of a 3x3's fixed centres.",
		Rules: []string{
			"Build each centre on top: the first colour, then the opposite one, then the others in the order that the corners show.",
			"If a piece that you need is on a side, face it.",
			"Turn the top until a piece of another colour is at the back left of its centre.",
			"For a piece in front, turn the front to put it at the lower right of the centre, and do Rw U Rw'.",
			"If it is at the bottom, turn the bottom to put it at the back right of the centre, and do Rw2 U Rw2.",
		},
	}
	EdgePairs = Stage{
		Key: "edge-pairs", Name: "Edge pairs", aliases: "pairing edge-pairing 4x4-edges",
		Why: "Once each edge's two pieces are side by side, turns of the outer layers solve the cube as a 3x3.",
		Rules: []string{
			"Pick two edge pieces with the same colours that are apart. Line them up with outer turns and regrips alone, which break nothing.",
			"While more than two edges are unpaired, put one piece in the upper half of the front-left edge, its partner in the lower half of the front-right, and a third unpaired edge at the top left. Do Uw' R U' R' Uw.",
			"For the last two, put the partners in the upper halves of the front-left and front-right edges, and do the algorithm.",
		},
		Algorithms: []string{"last-two-edges"},
	}
	OLLParity = Stage{
		Key: "oll-parity", Name: "OLL parity",
		Why: "A 4x4 can show one or three edges of the top colour, which no 3x3 can, and no 3x3 algorithm mends.",
		Rules: []string{
			"If one or three top edges show the top colour, hold one that does not at the front and do the OLL parity algorithm.",
			"Go on from the top cross.",
		},
		Algorithms: []string{"oll-parity"},
		Given:      twoLayers, Goal: TopCross.Goal,
	}
	PLLParity = Stage{
		Key: "pll-parity", Name: "PLL parity",
		Why: "A 4x4 can have just two pieces swapped, which no 3x3 can, and no 3x3 algorithm mends.",
		Rules: []string{
			"If the top edges match their centres and exactly two top corners are in place, do the PLL parity algorithm from any side.",
			"Go on from the top edges.",
		},
		Algorithms: []string{"pll-parity"},
		Given:      TopEdges.Goal, Goal: PlaceCorners.Goal,
	}
)
