package blocks

import (
	"sync"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/model/position"
	"github.com/cubecoach/cubecoach/internal/teach/lesson"
	"github.com/cubecoach/cubecoach/solve/internal/lastlayer"
	"github.com/cubecoach/cubecoach/solve/internal/stage"
)

// The four 2x2x2 blocks on the bottom.
var (
	backLeft   = position.Named("DBL DB DL BL")
	frontLeft  = position.Named("DLF DF DL FL")
	frontRight = position.Named("DFR DF DR FR")
	backRight  = position.Named("DRB DB DR BR")
)

var groups = []position.Set{backLeft, frontLeft, frontRight, backRight}

func solving(sets ...position.Set) (goals []position.Goal) {
	for _, set := range sets {
		goals = append(goals, position.Solving(set))
	}
	return goals
}

// The steps, of which the fewest-moves method borrows some. With the 24 frames
// their goals cover every order in which blocks can be built.
var (
	SmallBlock = stage.Step{Stage: &lesson.SmallBlock, Goals: solving(backLeft, frontLeft), Moves: anyTurn}
	LongBlock  = stage.Step{Stage: &lesson.LongBlock, Goals: solving(long), Moves: anyTurn}
	Square     = stage.Step{Stage: &lesson.TwoLayers, Goals: solving(long|frontRight, long|backRight), Moves: anyTurn}
	LastPair   = stage.Step{Stage: &lesson.TwoLayers, Goals: solving(long | frontRight | backRight), Moves: anyTurn, Merge: true}

	long    = backLeft | frontLeft
	anyTurn = stage.Turns{Groups: groups}
)

// LastLayer returns the final step.
func LastLayer() stage.Step {
	return stage.Step{Stage: &lesson.LastLayer, Goals: solving(position.All), Moves: lastlayer.Library(), Direct: true}
}

var plain = sync.OnceValue(func() *stage.Method {
	return stage.NewMethod(SmallBlock, LongBlock, Square, LastPair, LastLayer())
})

// petrus orients the edges after the 2x2x3, and then needs only two faces.
var petrus = sync.OnceValue(func() *stage.Method {
	orient := stage.Step{Stage: &lesson.OrientEdges, Goals: []position.Goal{lesson.OrientEdges.Goal}, Moves: anyTurn, Shown: true}
	square, lastPair := Square, LastPair
	square.Goals = []position.Goal{Square.Goals[0].And(orient.Goals[0]), Square.Goals[1].And(orient.Goals[0])}
	square.Moves = stage.Turns{Faces: []cube.Face{cube.U, cube.R}, Groups: groups}
	lastPair.Moves = square.Moves
	return stage.NewMethod(SmallBlock, LongBlock, orient, square, lastPair, LastLayer())
})
