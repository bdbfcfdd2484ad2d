package beginner

import (
	"github.com/cubecoach/cubecoach/internal/model/position"
	"github.com/cubecoach/cubecoach/internal/teach/lesson"
	"github.com/cubecoach/cubecoach/solve/internal/walk"
)

var (
	bottomTurns, frontTurns = walk.Turns("D D' D2"), walk.Turns("F F' F2")
	halfTurn                = walk.Turns("F2")
	fromTheRight, rightBack = walk.Turns("R' F"), walk.Turns("R")
	aside                   = walk.Turns("U")
)

const faceHome = "Face the {front} centre, because {piece} belongs under it."

// crossEdge takes the edge in focus home.
func crossEdge(w walk.Walk) walk.Walk {
	for !home(w) {
		if done, ok := inOneTurn(w); ok {
			return done
		}
		switch {
		case bottom.Covers(w.At()):
			w = w.Hold(walk.In(front), "Face {piece}, which is in the bottom layer but not home.")
			w = w.Turn(halfTurn, "A half turn lifts {piece} to the top.")
		case !top.Covers(w.At()):
			w = lift(w)
		case !w.Turned():
			w = w.Hold(walk.HomeIn(front), faceHome)
			w = w.TurnTop(walk.In(front), "Turn the top until {piece} is over the {front} centre.")
			w = w.Turn(halfTurn, "With {bottom} facing up, a half turn takes {piece} home.")
		default:
			w = w.Hold(walk.HomeIn(front), faceHome)
			w = w.TurnTop(walk.In(right), "{piece} has {bottom} at the side, so turn the top to bring it to the right.")
			before := w
			if w = w.Turn(fromTheRight, "Lower {piece} into the middle layer, and turn the front to take it home."); !keeps(before, w) {
				w = w.Turn(rightBack, "Turn the right side back, to restore the edge that it took away.")
			}
		}
	}
	return w
}

// keeps reports whether the cross edges that were done still are, in the same grip.
func keeps(before, after walk.Walk) bool {
	return before.Missing(lesson.Cross.Goal).Covers(after.Missing(lesson.Cross.Goal))
}

func inOneTurn(w walk.Walk) (_ walk.Walk, ok bool) {
	try := func(w walk.Walk, turns position.Turns) (walk.Walk, bool) {
		for i, turn := range turns {
			tried := w
			if tried.Position = w.Position.After(turn); home(tried) && keeps(w, tried) {
				return w.Turn(turns[i:i+1], "One turn takes {piece} home."), true
			}
		}
		return w, false
	}
	if done, ok := try(w, bottomTurns); ok {
		return done, true
	}
	return try(w.Hold(walk.HomeIn(front), faceHome), frontTurns)
}

// lift brings an edge from the middle layer to the top, with the bottom colour up.
func lift(w walk.Walk) walk.Walk {
	w = w.Hold(func(w walk.Walk) bool { return front.Covers(w.At()) && w.Turned() },
		"Face {piece} in the middle layer, with its {bottom} sticker to one side.")
	up := frontTurns[:1]
	if right.Covers(w.At()) {
		up = frontTurns[1:2]
	}
	before := w
	if w = w.Turn(up, "Turn the front to lift {piece} to the top, with {bottom} up."); keeps(before, w) {
		return w
	}
	return w.Turn(append(position.Turns{aside[0]}, up.Inverse()...), "Move {piece} aside, and turn the front back to restore the edge that it took away.")
}
