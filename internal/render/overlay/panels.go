package overlay

import (
	"strings"

	"github.com/cubecoach/cubecoach/internal/coach"
	"github.com/cubecoach/cubecoach/internal/geometry/space"
	"github.com/cubecoach/cubecoach/internal/render/paint"
)

// sides puts the moves made, the progress and the net where they leave the middle free for the cube.
func (l layout) sides(view coach.View) (list paint.List) {
	gap := margin * l.unit
	if len(view.Moves) > 0 && !showsDiagram(view) {
		list.Add(l.moves(view.Moves).at(gap, gap))
	}
	progress := l.progress(view)
	list.Add(progress.at(l.width-gap-progress.width(), gap))
	if net, ok := l.net(view); ok {
		list.Add(net.at(l.width-gap-net.width(), 1.6*gap+progress.height()))
	}
	return list
}

// leastAlgorithmWidth, in layout units, fits five moves in a row.
const leastAlgorithmWidth = 200

// messages stacks the panels of text up from the bottom, and returns the height that they reach.
// An algorithm goes along the top if there is room between the diagram and the progress.
func (l layout) messages(scene Scene) (list paint.List, top float64) {
	gap := margin * l.unit
	list, top = l.keyHelp(scene.Keys)
	top -= 0.6 * gap
	stack := func(p panel) {
		top -= p.height()
		list.Add(p.at((l.width-p.width())/2, top))
		top -= gap / 2
	}
	// A prompt may only repeat the fault's message.
	repeats := scene.Fault != nil && strings.Contains(strings.ToLower(scene.Prompt), strings.ToLower(scene.Fault.Message))
	if scene.Summary != nil {
		stack(l.summary(*scene.Summary, scene.Goal))
	} else if scene.Prompt != "" && !repeats {
		stack(l.instruction(scene.View))
	}
	if scene.Fault != nil {
		stack(l.fault(scene.Fault))
	}
	if len(scene.Algorithm.Moves) > 0 {
		left := l.diagramSpan() + 1.6*gap
		if room := l.width - left - progressWidth*l.unit - 1.6*gap; room >= leastAlgorithmWidth*l.unit {
			list.Add(l.algorithm(scene.Algorithm, room).at(left, gap))
		} else {
			stack(l.algorithm(scene.Algorithm, l.cardWidth()))
		}
	}
	if scene.Notice != "" {
		stack(l.label("notice", scene.Notice, 19, dark, light))
	}
	if scene.Advice.Text != "" {
		stack(l.label("advice", scene.Advice.Text, 19, dark, warningColour))
	}
	return list, top
}

// paused dims the picture and says why it stands still.
func (l layout) paused(scene Scene) paint.List {
	u, middle := l.unit, space.Pt(l.width/2, l.height/2)
	bar := func(x float64) paint.Rect {
		return paint.Rect{Color: light, At: middle.Plus(u, space.Pt(x, -70)), Size: space.Pt(15*u, 52*u), Radius: 4 * u}
	}
	reason := l.label("paused", scene.Paused, 17, light, panelColour)
	keys, _ := l.keyHelp(scene.Keys)
	return append(paint.List{
		paint.Rect{Color: paint.Faded(dark, 0.7), Size: space.Pt(l.width, l.height)},
		bar(-22), bar(7), reason.at(middle.X-reason.width()/2, middle.Y),
	}, keys...)
}
