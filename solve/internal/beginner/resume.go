package beginner

import (
	"sync"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/model/grip"
	"github.com/cubecoach/cubecoach/internal/model/position"
	"github.com/cubecoach/cubecoach/internal/teach/lesson"
	"github.com/cubecoach/cubecoach/solve/internal/stage"
)

// Progress is counted in steps of the method, the first twelve being a piece each.
const (
	crossDone      = 4
	firstLayerDone = 8
	twoLayersDone  = 12
)

// opening is a way to begin, and the evidence that a person was working that way:
// the steps that it finds done, less what chance would explain.
type opening struct {
	path     *stage.Path
	evidence int
}

func (o opening) orBetter(other opening) opening {
	if other.evidence > o.evidence {
		return other
	}
	return o
}

func stepsDone(p position.Position) int {
	steps, _ := method().Progress(&p)
	return steps
}

// resume chooses the first layer: the one on which the cube is furthest along, or
// else the preferred one. If the cube was left in the middle of an algorithm, the
// path that it returns has finished that.
func resume(work *stage.Work, state cube.State, preferred cube.Face) *stage.Path {
	on := func(layer cube.Face) opening {
		start := stage.Start(state, withBottom(layer))
		return asItIs(start).orBetter(finishAlgorithm(start)).orBetter(mendCross(work, start))
	}
	best := on(preferred)
	// Early on a lead of one piece is mere chance, unless that piece completes a cross.
	if best.evidence < firstLayerDone && best.evidence != crossDone-1 {
		best.evidence++
	}
	for _, layer := range []cube.Face{cube.D, cube.U, cube.R, cube.F, cube.L, cube.B} {
		if layer != preferred {
			best = best.orBetter(on(layer))
		}
	}
	return best.path
}

// asItIs overlooks a turn of the top, which the method makes freely.
func asItIs(start *stage.Path) opening {
	o := opening{path: start}
	for _, turn := range stage.TopTurns {
		o.evidence = max(o.evidence, stepsDone(start.Position.Then(&turn.Effect)))
	}
	return o
}

var wholeCross = sync.OnceValue(func() *stage.Method {
	return stage.NewMethod(stage.Step{
		Stage: &lesson.Cross, Goals: []position.Goal{lesson.Cross.Goal}, Moves: stage.Turns{}, Direct: true,
	})
})

// mendCross finishes a cross that is a few turns away, as it is while a corner is
// going in. The more turns it needs, the likelier it is to be there by chance.
func mendCross(work *stage.Work, start *stage.Path) (best opening) {
	const fewTurns, choices = 4, 8
	paths, _ := wholeCross().Search(work, []*stage.Path{start}, choices) // the main search will meet the same error
	for _, path := range paths {
		if path.Length <= fewTurns {
			best = best.orBetter(opening{path, stepsDone(path.Position) - path.Length*path.Length/2})
		}
	}
	return best
}

// withBottom returns a grip with that face at the bottom, keeping the front if it can.
func withBottom(face cube.Face) grip.Grip {
	axis := cube.F
	if face == cube.F || face == cube.B {
		axis = cube.R
	}
	frame := grip.Home
	for frame[cube.D] != face {
		frame = frame.After(cube.Rotation(axis, 1))
	}
	return frame
}
