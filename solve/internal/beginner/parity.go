package beginner

import (
	"github.com/cubecoach/cubecoach/internal/model/position"
	"github.com/cubecoach/cubecoach/internal/teach/algs"
	"github.com/cubecoach/cubecoach/internal/teach/lesson"
	"github.com/cubecoach/cubecoach/solve/internal/walk"
)

var topFront = position.Named("UF")

// flipped returns the top edges that do not show the top colour.
func flipped(w walk.Walk) position.Set { return w.Missing(position.Goal{Oriented: walk.TopEdges}) }

// mendOLLParity flips one top edge of a 4x4, if an odd number need it.
func mendOLLParity(w walk.Walk) walk.Walk {
	if flipped(w).Count()%2 == 0 {
		return w
	}
	algorithm := algs.Get("oll-parity")
	w = w.About(&lesson.OLLParity, flipped(w)).Called("the {top} edges", facingUp)
	w = w.Hold(func(w walk.Walk) bool { return w.At().Covers(topFront) }, "Hold an edge that does not show {top} on top at the front.")
	return w.Perform(&algorithm, "An odd number of edges show {top} on top, so flip the front one.")
}

// mendPLLParity exchanges two top edges of a 4x4.
func mendPLLParity(w walk.Walk) walk.Walk {
	algorithm := algs.Get("pll-parity")
	w = w.About(&lesson.PLLParity, w.Position.Inverse().Slots(algorithm.Position.Unsolved()))
	w = w.Called("", "in each other's places")
	return w.Perform(&algorithm, "The top needs an odd number of swaps, which no 3x3 algorithm makes, so exchange {piece}.")
}
