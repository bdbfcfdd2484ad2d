package lesson

import (
	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/model/position"
)

var (
	top       = position.Layer(cube.U)
	bottom    = position.Layer(cube.D)
	twoLayers = position.Solving(position.All &^ top)
	whole     = position.Solving(position.All)
)

// Beginner returns the seven stages of the layer-by-layer method, in order.
func Beginner() []Stage {
	return []Stage{Cross, Corners, Middle, TopCross, TopEdges, PlaceCorners, TwistCorners}
}

// The stages of the beginner method.
var (
	Cross = Stage{
		Key: "cross", Name: "Bottom cross", aliases: "white-cross first-cross",
		Why: "Four edges that match both the bottom centre and their side centres give everything else a frame to fit into.",
		Rules: []string{
			"Pick an edge that has the bottom colour and is not home. Its home is at the bottom, under the centre of its other colour.",
			"If one turn takes it home and moves no finished edge, make that turn.",
			"If it is in the bottom layer, face it and give the front a half turn.",
			"If it is in the middle layer, face its other colour's sticker and turn the front to lift it to the top. If that took away a finished edge, turn the top and then turn the front back.",
			"If it is in the top with the bottom colour up, face its home, turn the top to bring it to the front, and give the front a half turn.",
			"If it is in the top with the bottom colour at the side, face its home, turn the top to bring it to the right, and do R' F. If that took away a finished edge, do R.",
		},
		Goal: position.Solving(bottom & position.Edges),
	}
	Corners = Stage{
		Key: "corners", Name: "Bottom corners", aliases: "white-corners first-layer first-corners",
		Why: "The corners complete the first layer, and the trigger drops each one in without harming the cross.",
		Rules: []string{
			"Pick a corner that has the bottom colour and is not home. Its home is between the centres of its three colours.",
			"If it is in the bottom layer, hold it at the front right and do the trigger once, which lifts it out.",
			"Hold the cube with its home at the bottom front-right, and turn the top until the corner is over it.",
			"Do the trigger until the corner is home with the bottom colour down: once, three times or five.",
		},
		Algorithms: []string{"trigger"},
		Given:      Cross.Goal, Goal: position.Solving(bottom),
	}
	Middle = Stage{
		Key: "middle", Name: "Middle layer", aliases: "second-layer middle-edges",
		Why: "Each middle edge comes down from the top by an algorithm that puts the first layer back as it goes.",
		Rules: []string{
			"Pick an edge that lacks the top colour and is not home.",
			"If it is in the middle layer, hold it at the front right and do the algorithm for the right, which lifts it out.",
			"Face the centre that matches its side sticker, and turn the top to bring it to the front.",
			"If its upper sticker matches the right centre, do the algorithm for the right; if not, the one for the left.",
		},
		Algorithms: []string{"middle-right", "middle-left"},
		Given:      Corners.Goal, Goal: twoLayers,
	}
	TopCross = Stage{
		Key: "top-cross", Name: "Top cross", aliases: "yellow-cross last-cross",
		Why: "Once all four top edges show the top colour, none of them needs flipping again.",
		Rules: []string{
			"Ignore the corners, and see what shape the top colour makes. Hold a line from left to right, an L at the back and left, and a dot any way.",
			"Do the algorithm, and look again.",
		},
		Algorithms: []string{"top-cross"},
		Given:      twoLayers, Goal: twoLayers.And(position.Goal{Oriented: position.Edges}),
	}
	TopEdges = Stage{
		Key: "top-edges", Name: "Top edges", aliases: "yellow-edges last-edges",
		Why: "Matching the top edges to the side centres finishes every edge, so only four corners remain.",
		Rules: []string{
			"Turn the top until two of its edges, or all four, match their centres.",
			"If the two wrong edges are neighbours, hold them at the front and left. If they are opposite, any side will do.",
			"Do the edge swap, and look again.",
		},
		Algorithms: []string{"edge-swap"},
		Given:      TopCross.Goal, Goal: twoLayers.And(position.Solving(position.Edges)),
	}
	PlaceCorners = Stage{
		Key: "place-corners", Name: "Place top corners",
		aliases: "yellow-corners top-corners place-yellow-corners yellow-corners-into-place position-corners permute-corners",
		Why:     "Each top corner goes between the three centres of its colours, twisted or not, so that only twisting is left.",
		Rules: []string{
			"Look for a corner that is between the centres of its three colours, twisted or not, and hold it at the top front-right. If there is none, any side will do.",
			"Do the corner cycle, and look again.",
		},
		Algorithms: []string{"corner-cycle"},
		Given:      TopEdges.Goal, Goal: TopEdges.Goal.And(position.Goal{Placed: position.Corners}),
	}
	TwistCorners = Stage{
		Key: "twist-corners", Name: "Twist top corners",
		aliases: "twist-yellow-corners turn-the-yellow-corners turn-corners orient-corners",
		Why:     "The corners are twisted one by one in the same spot; the lower layers look ruined meanwhile, and return with the last.",
		Rules: []string{
			"Hold a corner that does not show the top colour on top at the top front-right, and keep that grip to the end.",
			"Do the corner twist until the top colour faces up there: twice or four times. Always finish its last turn.",
			"Turn the top alone to fetch the next such corner, and twist it in the same way, until there are none.",
			"Turn the top to match the sides.",
		},
		Algorithms: []string{"corner-twist"},
		Given:      PlaceCorners.Goal, Goal: whole,
	}
)
