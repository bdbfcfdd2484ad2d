package beginner

import (
	"slices"
	"sync"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/grip"
	"github.com/cubecoach/cubecoach/internal/lesson"
	"github.com/cubecoach/cubecoach/internal/position"
	"github.com/cubecoach/cubecoach/solve/internal/stage"
)

// Progress is counted in steps of the method, the first twelve being a piece each.
const (
	crossDone      = 4
	firstLayerDone = 8
)

// resume chooses the first layer: the one on which the cube is furthest along, or
// else the preferred one. If the cube was left in the middle of an algorithm, the
// path that it returns has finished that.
func resume(state cube.State, preferred cube.Face) *stage.Path {
	var best *stage.Path
	most := -1
	for _, layer := range []cube.Face{preferred, cube.D, cube.U, cube.R, cube.F, cube.L, cube.B} {
		path := finishAlgorithm(stage.Start(state, withBottom(layer)))
		progress := evidence(path.Position)
		if best == nil {
			progress = max(progress, min(progress+1, crossDone-1)) // a lead of one edge is mere chance
		}
		if progress > most || progress == most && path.Length < best.Length {
			best, most = path, progress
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

// evidence counts the steps done on the bottom layer. It looks two turns ahead for a
// whole cross, since work on the corners keeps taking an edge out for a moment.
func evidence(p position.Position) int {
	most, _ := method().Progress(&p)
	for first := range position.Turn(position.TurnCount) {
		for _, next := range withinOneTurn(p.After(first)) {
			if most < crossDone && lesson.Cross.Goal.Met(&next) {
				most, _ = method().Progress(&next)
			}
		}
	}
	return most
}

// withinOneTurn returns the position after each turn, and then the position itself.
func withinOneTurn(p position.Position) (near [position.TurnCount + 1]position.Position) {
	for turn := range position.Turn(position.TurnCount) {
		near[turn] = p.After(turn)
	}
	near[position.TurnCount] = p
	return near
}

// ending is the rest of an algorithm that has been begun.
type ending struct {
	stage *lesson.Stage
	after int // the steps that must be done when it ends
}

type endingTable struct {
	library *stage.Library
	about   map[*stage.Action]ending
}

// endings holds the last turns of every algorithm that upsets a finished first layer.
var endings = sync.OnceValue(func() endingTable {
	table := endingTable{stage.NewLibrary(lesson.Cross.Pieces()), map[*stage.Action]ending{}}
	for i, step := range steps() {
		if i <= firstLayerDone || step.Stage == &lesson.Middle && steps()[i+1].Stage == step.Stage {
			continue
		}
		about := ending{step.Stage, i}
		if step.Stage == &lesson.Middle {
			about.after = firstLayerDone + 1
		}
		seen := map[position.Position]bool{}
		for _, action := range step.Moves.(stage.Algorithms) {
			for done := 1; done <= len(action.Turns); done++ {
				rest := stage.NewAction(action.Turns[done:])
				if rest.Held, rest.Rotation = done < len(action.Turns), action.Rotation; !seen[rest.Effect] {
					seen[rest.Effect], table.about[rest] = true, about
					table.library.Add(rest)
				}
			}
		}
	}
	return table
})

// finishAlgorithm looks for the rest of an algorithm, perhaps after undoing one wrong
// turn, that restores a broken first layer and more. Without it a cube that is four
// turns from solved could be started all over again.
func finishAlgorithm(start *stage.Path) *stage.Path {
	best := start
	most, _ := method().Progress(&start.Position)
	if most >= firstLayerDone {
		return start
	}
	for turn, mended := range withinOneTurn(start.Position) {
		for _, rest := range endings().library.Solving(&mended) {
			about, end := endings().about[rest], mended.Then(&rest.Effect)
			progress, _ := method().Progress(&end)
			turns := slices.Clone(rest.Turns)
			if turn < position.TurnCount {
				turns = position.Turns{position.Turn(turn)}.Join(turns...)
			}
			if progress >= about.after && (progress > most || progress == most && len(turns) <= best.Length) {
				best, most = finishing(start, about.stage, rest, turns), progress
			}
		}
	}
	return best
}

func finishing(start *stage.Path, s *lesson.Stage, rest *stage.Action, turns position.Turns) *stage.Path {
	action := stage.NewAction(turns)
	action.Held, action.Rotation = rest.Held, rest.Rotation
	action.Purpose = "finish what was begun, which brings back the lower layers"
	return &stage.Path{
		Parent: start, Stage: s, Turns: turns, Actions: []*stage.Action{action},
		Length: len(turns), Position: start.Position.Then(&action.Effect), Frame: start.Frame,
	}
}
