package overlay

import (
	"github.com/cubecoach/cubecoach/internal/coach"
	"github.com/cubecoach/cubecoach/internal/geometry/space"
	"github.com/cubecoach/cubecoach/internal/render/paint"
)

// corners puts the progress and the net where they leave the middle free for the cube.
func (l layout) corners(view coach.View) paint.List {
	gap := margin * l.unit
	list := paint.List{l.progress(view).at(gap, gap)}
	if net, ok := l.net(view); ok {
		list.Add(net.at(l.width-gap-net.width(), gap))
	}
	return list
}

// messages stacks the panels of text up from the bottom, and returns the height that they reach.
func (l layout) messages(scene Scene, mirror bool) (list paint.List, top float64) {
	gap := margin * l.unit
	list, top = l.keyHelp(scene.Keys)
	top -= 0.6 * gap
	stack := func(p panel) {
		top -= p.height()
		list.Add(p.at((l.width-p.width())/2, top))
		top -= gap / 2
	}
	if scene.Summary != nil {
		stack(l.summary(*scene.Summary))
	} else if scene.Prompt != "" || len(scene.Next) > 0 {
		stack(l.instruction(scene.View, mirror))
	}
	if scene.Notice != "" {
		stack(l.label("notice", scene.Notice, 14, dark, light))
	}
	if scene.Advice.Text != "" {
		stack(l.label("advice", scene.Advice.Text, 14, dark, warningColour))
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
