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
		How: "Take the bottom colour's edges one at a time. Bring one to the top with that colour facing up, " +
			"turn the top until its other colour meets its own centre, and give that side a half turn. " +
			"If a turn takes away an edge that is done, turn back afterwards.",
		Goal: position.Solving(bottom & position.Edges),
	}
	Corners = Stage{
		Key: "corners", Name: "Bottom corners", aliases: "white-corners first-layer first-corners",
		Why: "The corners complete the first layer, and the trigger drops each one in without harming the cross.",
		How: "Hold the cube so that a corner's home is at the bottom front-right, and turn the top until the corner is over it. " +
			"Do the trigger until the corner is home and the right way up. " +
			"One trigger also lifts out a corner that sits in another's home.",
		Algorithms: []string{"trigger"},
		Given:      Cross.Goal, Goal: position.Solving(bottom),
	}
	Middle = Stage{
		Key: "middle", Name: "Middle layer", aliases: "second-layer middle-edges",
		Why: "Each middle edge comes down from the top by an algorithm that puts the first layer back as it goes.",
		How: "Pick a top edge that lacks the top colour. Face the centre that matches its side sticker, and turn the top to bring it there. " +
			"Its other colour says whether it goes to the right or to the left. " +
			"Either algorithm also pushes a wrong edge out of the middle layer.",
		Algorithms: []string{"middle-right", "middle-left"},
		Given:      Corners.Goal, Goal: twoLayers,
	}
	TopCross = Stage{
		Key: "top-cross", Name: "Top cross", aliases: "yellow-cross last-cross",
		Why: "Once all four top edges show the top colour, none of them needs flipping again.",
		How: "Ignore the corners, and see what shape the top colour makes. " +
			"Hold a line from left to right, an L at the back and left, and a dot any way. " +
			"Do the algorithm and look again.",
		Algorithms: []string{"top-cross"},
		Given:      twoLayers, Goal: twoLayers.And(position.Goal{Oriented: position.Edges}),
	}
	TopEdges = Stage{
		Key: "top-edges", Name: "Top edges", aliases: "yellow-edges last-edges",
		Why: "Matching the top edges to the side centres finishes every edge, so only four corners remain.",
		How: "Turn the top to match as many edges as you can to their centres. " +
			"With two neighbours wrong, hold them at the front and left and do the edge swap. " +
			"With two opposite edges wrong, do it once and start the stage again.",
		Algorithms: []string{"edge-swap"},
		Given:      TopCross.Goal, Goal: twoLayers.And(position.Solving(position.Edges)),
	}
	PlaceCorners = Stage{
		Key: "place-corners", Name: "Place top corners",
		aliases: "yellow-corners top-corners place-yellow-corners yellow-corners-into-place position-corners permute-corners",
		Why:     "Each top corner goes between the three centres of its colours, twisted or not, so that only twisting is left.",
		How: "Look for a corner that is already between its own three centres, and hold it at the top front-right. " +
			"Do the corner cycle once or twice. If there is no such corner, one cycle from any side makes one.",
		Algorithms: []string{"corner-cycle"},
		Given:      TopEdges.Goal, Goal: TopEdges.Goal.And(position.Goal{Placed: position.Corners}),
	}
	TwistCorners = Stage{
		Key: "twist-corners", Name: "Twist top corners",
		aliases: "twist-yellow-corners turn-the-yellow-corners turn-corners orient-corners",
		Why:     "The corners are twisted one by one in the same spot; the lower layers look ruined meanwhile, and return with the last.",
		How: "Keep one grip for the whole stage. With a wrong corner at the top front-right, do the corner twist " +
			"two or four times, until the top colour faces up. Turn the top alone to fetch the next wrong corner. " +
			"After the last, turn the top to match the sides.",
		Algorithms: []string{"corner-twist"},
		Given:      PlaceCorners.Goal, Goal: whole,
	}
)
