package overlay

import (
	"fmt"
	"image"
	"image/color"

	"github.com/cubecoach/cubecoach/internal/coach"
	"github.com/cubecoach/cubecoach/internal/geometry/space"
	"github.com/cubecoach/cubecoach/internal/render/paint"
	"github.com/cubecoach/cubecoach/internal/words"
)

// drawCorners puts the progress and the net where they leave the middle free for the cube.
func (o *Overlay) drawCorners(view coach.View) {
	gap := margin * o.unit
	o.canvas.Place(o.progress(view), space.Pt(gap, gap))
	if net := o.net(view); net != nil {
		o.canvas.Place(net, space.Pt(o.width-gap-widthOf(net), gap))
	}
}

// drawWords stacks the words up from the bottom, and returns the height of the top.
func (o *Overlay) drawWords(scene Scene) float64 {
	gap := margin * o.unit
	bottom := o.drawKeys(scene.Keys) - 0.6*gap
	stack := func(picture *image.RGBA) {
		bottom -= heightOf(picture)
		o.canvas.Place(picture, space.Pt((o.width-widthOf(picture))/2, bottom))
		bottom -= gap / 2
	}
	if scene.Summary != nil {
		stack(o.summary(*scene.Summary))
	} else if scene.Prompt != "" || len(scene.Next) > 0 {
		stack(o.instruction(scene.View))
	}
	toast := func(name, text string, ground color.NRGBA) {
		if text != "" {
			stack(o.cached(name, func() *paint.Canvas { return o.pill(text, 14, night, ground) }, text))
		}
	}
	toast("notice", scene.Notice, snow)
	toast("advice", scene.Advice.Text, amber)
	return bottom
}

// progress counts faces while scanning, and turns after that.
func (o *Overlay) progress(view coach.View) *image.RGBA {
	title, detail, share := "Scanning", fmt.Sprintf("%d of 6 faces", view.Captured), float64(view.Captured)/6
	ink := mist
	switch view.Phase {
	case coach.Solved:
		title, detail, share = "Solved", words.Counted(view.Made, "turn")+" made", 1
	case coach.Solving:
		title, detail = words.Counted(view.Remaining, "turn")+" to go", fmt.Sprintf("%d made", view.Made)
		share = float64(view.Made) / float64(max(1, view.Made+view.Remaining))
		if view.Remaining == 0 {
			title = "Solving"
		}
		if grade, ok := grades[view.Grade]; ok {
			detail, ink = detail+"   "+grade.words, grade.ink
		}
	}
	return o.cached("progress", func() *paint.Canvas {
		u := o.unit
		const width, inner = 156, 156 - 2*padding
		c := o.card(width*u, 62*u, glass)
		c.Write(paint.Bold(16*u), snow, space.Pt(padding*u, 17*u), title)
		c.Fill(paint.Faded(snow, 0.2), paint.Box(padding*u, 30*u, inner*u, 5*u, 3*u))
		c.Fill(mint, paint.Box(padding*u, 30*u, inner*u*share, 5*u, 3*u))
		c.Write(paint.Regular(12*u), ink, space.Pt(padding*u, 48*u), detail)
		return c
	}, title, detail, share)
}

var grades = map[coach.Grade]struct {
	words string
	ink   color.NRGBA
}{
	coach.Closer:  {"▲ closer", mint},
	coach.Level:   {"► no closer", amber},
	coach.Farther: {"▼ farther", coral},
}

// drawKeys draws the key help, if any, and returns the height of its top edge.
func (o *Overlay) drawKeys(keys []KeyHelp) float64 {
	if len(keys) == 0 {
		return o.height - 4*o.unit
	}
	strip := o.cached("keys", func() *paint.Canvas { return o.keyStrip(keys) }, keys)
	top := o.height - heightOf(strip)
	o.canvas.Place(strip, space.Pt(0, top))
	return top
}

func (o *Overlay) keyStrip(keys []KeyHelp) *paint.Canvas {
	u := o.unit
	name, action := paint.Bold(11*u), paint.Regular(11*u)
	const gap = 14
	width := -gap * u
	for _, key := range keys {
		width += name.Width(key.Key+" ") + action.Width(key.Action) + gap*u
	}
	c := paint.NewCanvas(o.width, 20*u)
	c.Fill(glass, paint.Box(0, 0, o.width, heightOf(c.RGBA), 0))
	pen := space.Pt(max(0, o.width-width)/2, 10*u)
	for _, key := range keys {
		pen = c.Write(action, mist, c.Write(name, snow, pen, key.Key+" "), key.Action)
		pen.X += gap * u
	}
	return c
}

func (o *Overlay) drawPaused(scene Scene) {
	o.canvas.Fill(paint.Faded(night, 0.7), paint.Box(0, 0, o.width, o.height, 0))
	u, middle := o.unit, space.Pt(o.width/2, o.height/2)
	o.canvas.Fill(snow, paint.Box(middle.X-22*u, middle.Y-70*u, 15*u, 52*u, 4*u), paint.Box(middle.X+7*u, middle.Y-70*u, 15*u, 52*u, 4*u))
	reason := o.cached("paused", func() *paint.Canvas { return o.pill(scene.Paused, 17, snow, glass) }, scene.Paused)
	o.canvas.Place(reason, space.Pt(middle.X-widthOf(reason)/2, middle.Y))
	o.drawKeys(scene.Keys)
}
