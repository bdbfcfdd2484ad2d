package beginner

import "github.com/cubecoach/cubecoach/solve/internal/walk"

// bottomCorner takes the corner in focus home.
func bottomCorner(w walk.Walk) walk.Walk {
	trigger := algorithms()["trigger"]
	if bottom.Covers(w.At()) {
		w = w.Hold(walk.In(front&right), "{piece} is in the bottom layer but not home, so hold it at the front right.")
		w = w.Perform(trigger, "One trigger lifts {piece} out.")
	}
	w = w.Hold(walk.HomeIn(front&right), "Face the {front} side, so that the home of {piece} is at the bottom front-right.")
	w = w.TurnTop(walk.In(front&right), "Turn the top until {piece} is over its home.")
	for !home(w) {
		w = w.Perform(trigger, "Do the trigger until {piece} is home with {bottom} down.")
	}
	return w
}

// middleEdge takes the edge in focus home.
func middleEdge(w walk.Walk) walk.Walk {
	toRight, toLeft := algorithms()["middle-right"], algorithms()["middle-left"]
	if !top.Covers(w.At()) {
		w = w.Hold(walk.In(front&right), "{piece} is in the middle layer but not home, so hold it at the front right.")
		w = w.Perform(toRight, "Sending any edge down to the right lifts {piece} out.")
	}
	// A middle edge is unflipped in the top when its front or back colour is up.
	w = w.Hold(func(w walk.Walk) bool { return front.Covers(w.Focus) && w.Turned() },
		"Face the {front} centre, which matches the side sticker of {piece}.")
	w = w.TurnTop(walk.In(front), "Turn the top until {piece} is over the {front} centre.")
	if right.Covers(w.Focus) {
		return w.Perform(toRight, "{piece} has {right} on top, like the right centre, so it goes to the right.")
	}
	return w.Perform(toLeft, "{piece} has {left} on top, like the left centre, so it goes to the left.")
}
