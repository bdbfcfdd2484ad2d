package beginner

import (
	"github.com/cubecoach/cubecoach/internal/model/position"
	"github.com/cubecoach/cubecoach/internal/teach/lesson"
	"github.com/cubecoach/cubecoach/solve/internal/walk"
)

var (
	frontAndBack, frontAndRight, frontAndLeft = position.Named("UF UB"), position.Named("UF UR"), position.Named("UF UL")
	sides                                     = position.Named("UL UR")
	topFrontRight                             = position.Named("URF")
)

const (
	overCentres    = "over the centres of their side colours"
	betweenColours = "each between the sides of its own colours"
	facingUp       = "with {top} facing up"
)

func lastLayer(w walk.Walk) walk.Walk {
	switch {
	case w.Size() == 2:
		return twistCorners(placePocket(w), &lesson.PocketTwist)
	case w.Stage == &lesson.TwistCorners:
		return twistInThisGrip(w, w.Stage)
	}
	w = topEdges(topCross(mendOLLParity(w)))
	for !w.Meets(lesson.PlaceCorners.Goal) {
		if misplaced(w).Count() == 2 {
			w = topEdges(mendPLLParity(w))
		} else {
			w = cycleCorners(w, &lesson.PlaceCorners)
		}
	}
	return twistCorners(w, &lesson.TwistCorners)
}

func topCross(w walk.Walk) walk.Walk {
	for flipped(w) != 0 {
		w = w.About(&lesson.TopCross, flipped(w)).Called("the {top} edges", "with {top} facing up")
		why := "No edge shows {top} on top. From this dot the algorithm makes an L."
		if at := w.At(); at == frontAndBack || at == sides {
			w = w.Hold(walk.In(frontAndBack), "Hold the {top} line from left to right.")
			why = "From the {top} line, the algorithm makes the cross."
		} else if at.Count() == 2 {
			w = w.Hold(walk.In(frontAndRight), "Hold the {top} L at the back and left.")
			why = "From the {top} L, the algorithm makes a line."
		}
		w = w.Perform(algorithms()["top-cross"], why)
	}
	return w
}

func topEdges(w walk.Walk) walk.Walk {
	wrong := func(w walk.Walk) position.Set { return w.Missing(lesson.TopEdges.Goal) }
	for wrong(w) != 0 {
		w = w.About(&lesson.TopEdges, walk.TopEdges).Called("the {top} edges", overCentres)
		w = w.TurnTop(func(w walk.Walk) bool { return wrong(w).Count() <= 2 }, "Turn the top to match as many edges as you can to their centres.")
		switch w = w.About(&lesson.TopEdges, wrong(w)).Called("", overCentres).Marked(); w.Focus {
		case 0:
		case frontAndBack, sides:
			w = w.Perform(algorithms()["edge-swap"], "{piece} are wrong and opposite. One swap leaves two neighbours to exchange.")
		default:
			w = w.Hold(walk.In(frontAndLeft), "Hold the two wrong edges at the front and left.")
			w = w.Perform(algorithms()["edge-swap"], "Exchange {piece}.")
		}
	}
	return w
}

func misplaced(w walk.Walk) position.Set { return w.Missing(position.Goal{Placed: walk.TopCorners}) }

func cycleCorners(w walk.Walk, stage *lesson.Stage) walk.Walk {
	w = w.About(stage, misplaced(w)).Called("the {top} corners that are out of place", betweenColours).Marked()
	if w.Focus.Count() != 3 {
		return w.Perform(algorithms()["corner-cycle"], "There is no lone corner in place to start from, so cycle three from any side.")
	}
	w = w.Hold(walk.In(walk.TopCorners&^topFrontRight), "The {top}, {right} and {front} corner is in place, so hold it at the front right.")
	return w.Perform(algorithms()["corner-cycle"], "Send the other three corners round, until each is between its own colours.")
}

func placePocket(w walk.Walk) walk.Walk {
	for misplaced(w) != 0 {
		w = w.About(&lesson.PocketPlace, walk.TopCorners).Called("the {top} corners", betweenColours).Marked()
		w = w.TurnTop(walk.Meeting(lesson.PocketPlace.Goal), "Turn the top, and all four corners are in place.")
		if misplaced(w) != 0 {
			w = w.TurnTop(func(w walk.Walk) bool { return misplaced(w).Count() == 3 }, "Turn the top until exactly one corner is in place.")
			w = cycleCorners(w, &lesson.PocketPlace)
		}
	}
	return w
}

func twisted(w walk.Walk) position.Set { return w.Missing(position.Goal{Oriented: walk.TopCorners}) }

// atFrontRight returns the top corner that is being twisted, or is next to be.
func atFrontRight(w walk.Walk) position.Set {
	return w.Position.Inverse().Slots(front&right) & walk.TopCorners
}

func needsTwist(w walk.Walk) bool {
	corner := atFrontRight(w)
	return twisted(w).Covers(corner) || !top.Covers(w.Position.Slots(corner))
}

func twistCorners(w walk.Walk, stage *lesson.Stage) walk.Walk {
	if twisted(w) == 0 {
		return w
	}
	w = w.About(stage, twisted(w)).Called("the twisted {top} corners", facingUp)
	w = w.Hold(needsTwist, "Hold a corner that does not show {top} on top at the front right, and keep this grip to the end.")
	return twistInThisGrip(w, stage)
}

func twistInThisGrip(w walk.Walk, stage *lesson.Stage) walk.Walk {
	for twisted(w) != 0 || needsTwist(w) {
		w = w.About(stage, twisted(w)).Called("the twisted {top} corners", facingUp)
		w = w.TurnTop(needsTwist, "Turn the top alone, to fetch the next twisted corner.")
		for w = w.About(stage, atFrontRight(w)).Called("", facingUp); needsTwist(w); {
			w = w.Perform(algorithms()["corner-twist"], "Do the corner twist until {piece} shows {top} on top. What this upsets below comes back.")
		}
	}
	return alignTop(w, stage)
}

// alignTop makes the last turn, if that is all that is left.
func alignTop(w walk.Walk, stage *lesson.Stage) walk.Walk {
	w = w.About(stage, walk.TopCorners).Called("the {top} layer", "in line with the sides")
	return w.TurnTop(walk.Meeting(lesson.TwistCorners.Goal), "Turn the top to match the sides.")
}
