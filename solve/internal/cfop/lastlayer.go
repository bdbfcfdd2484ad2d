package cfop

import (
	"sync"

	"github.com/cubecoach/cubecoach/internal/model/position"
	"github.com/cubecoach/cubecoach/internal/teach/algs"
	"github.com/cubecoach/cubecoach/internal/teach/lesson"
	"github.com/cubecoach/cubecoach/solve/internal/walk"
)

// look is one glance at the last layer, and the algorithm that it calls for.
type look struct {
	stage        *lesson.Stage
	among        []algs.Algorithm
	goal         position.Goal
	piece, where string
	why          string
}

const (
	facingUp = "with {top} facing up"
	inOrder  = "in the order of the sides below"
)

var looks = sync.OnceValue(func() (all struct{ oll, pll, edges, corners, swap, cycle look }) {
	all.oll = look{&lesson.OLL, algs.In(algs.OLL), lesson.OLL.Goal, "the {top} pieces", facingUp, "Make the whole top {top}."}
	all.pll = look{&lesson.PLL, algs.In(algs.PLL), lesson.PLL.Goal, "the {top} pieces", inOrder, "Move {piece} to their places."}
	all.edges = look{&lesson.OLL, algs.Keyed(algs.TopEdgeKeys...), lesson.TopCross.Goal, "the {top} edges", facingUp,
		"First look: make the {top} cross, whatever the corners do."}
	all.corners = look{&lesson.OLL, algs.Keyed(algs.TopCornerKeys...), lesson.OLL.Goal, "the {top} corners", facingUp,
		"Second look: twist the corners, to make the whole top {top}."}
	all.swap = look{&lesson.PLL, algs.Keyed(algs.CornerSwapKeys...), position.Solving(walk.TopCorners), "the {top} corners", inOrder,
		"First look: exchange two corners, whatever the edges do."}
	all.cycle = look{&lesson.PLL, algs.Keyed(algs.EdgeCycleKeys...), lesson.PLL.Goal, "the {top} edges", inOrder,
		"Second look: move {piece} to their places."}
	return all
})

// take does the algorithm, if one is needed.
func (l look) take(w walk.Walk) walk.Walk {
	match, found := algs.Recognise(l.among, w.Position, l.goal)
	if !found {
		return w
	}
	aligned := w.Position.Then(&algs.TopTurns[(match.Before+match.After)%4])
	w = w.About(l.stage, l.goal.Missing(&aligned)).Called(l.piece, l.where)
	return w.Top(match.Before, "Turn the top to match the diagram of "+match.Name+".").Perform(&match.Algorithm, l.why)
}

func finish(w walk.Walk, looks ...look) walk.Walk {
	for _, l := range looks {
		w = l.take(w)
	}
	w = w.About(&lesson.PLL, walk.TopCorners|walk.TopEdges).Called("the {top} layer", "in line with the sides")
	return w.TurnTop(walk.Meeting(lesson.PLL.Goal), "Turn the top to match the sides.")
}

func oneLook(w walk.Walk) walk.Walk { return finish(w, looks().oll, looks().pll) }

func twoLooks(w walk.Walk) walk.Walk {
	return finish(w, looks().edges, looks().corners, looks().swap, looks().cycle)
}
