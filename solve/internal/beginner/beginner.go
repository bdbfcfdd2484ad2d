// Package beginner solves a cube layer by layer, by the written rules of package
// lesson. The rules leave open only which piece to take next. The first layer stays
// at the bottom, and the cube is only ever rotated about y.
package beginner

import (
	"sync"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/model/position"
	"github.com/cubecoach/cubecoach/internal/teach/algs"
	"github.com/cubecoach/cubecoach/internal/teach/lesson"
	"github.com/cubecoach/cubecoach/solve/internal/walk"
)

// Rules is the method, for a 2x2, a 3x3 or a reduced 4x4.
var Rules = walk.Rules{Level: level, Layers: walk.TwoLayersDone, Next: nextPiece, Finish: lastLayer}

var (
	top    = position.Layer(cube.U)
	bottom = position.Layer(cube.D)
	front  = position.Layer(cube.F)
	right  = position.Layer(cube.R)
)

var algorithms = sync.OnceValue(func() map[string]*algs.Algorithm {
	byKey := map[string]*algs.Algorithm{}
	for _, a := range algs.In(algs.Beginner) {
		byKey[a.Key] = &a
	}
	return byKey
})

func level(w walk.Walk) int {
	if w.Stage == &lesson.TwistCorners { // resumed there, with the lower layers upset
		return walk.TwoLayersDone
	}
	return w.Level()
}

func nextPiece(w walk.Walk, yield func(walk.Walk)) {
	stage, place := &lesson.Middle, middleEdge
	switch level := w.Level(); {
	case w.Size() == 2:
		stage, place = &lesson.PocketLayer, bottomCorner
	case level < walk.CrossDone:
		stage, place = &lesson.Cross, crossEdge
	case level < walk.FirstLayerDone:
		stage, place = &lesson.Corners, bottomCorner
	}
	for piece := range w.Missing(stage.Goal).Each {
		yield(place(w.About(stage, 1<<piece)))
	}
}

func home(w walk.Walk) bool { return w.Meets(position.Solving(w.Focus)) }
