package overlay

import (
	"image/color"

	"github.com/cubecoach/cubecoach/internal/coach"
	"github.com/cubecoach/cubecoach/internal/geometry/space"
	"github.com/cubecoach/cubecoach/internal/render/paint"
	"github.com/cubecoach/cubecoach/internal/words"
)

var grades = map[coach.Grade]struct {
	text string
	ink  color.NRGBA
}{
	coach.Closer:  {words.GradeCloser, goodColour},
	coach.Level:   {words.GradeLevel, warningColour},
	coach.Farther: {words.GradeFarther, badColour},
}

// progressWidth is in layout units, and the same as a 3x3's net.
const progressWidth = 163

// progress counts faces while scanning, and turns after that. In a lesson it names the stage.
func (l layout) progress(view coach.View) panel {
	title, detail, share := words.TitleScanning, words.FacesScanned(view.Captured), float64(view.Captured)/6
	ink := muted
	switch view.Phase {
	case coach.Solved:
		title, detail, share = words.TitleSolved, words.TurnsMade(view.Made), 1
		if view.Goal != "" {
			title = words.TitleReached
		}
	case coach.Solving:
		title, detail = words.TurnsToGo(view.Remaining), words.MadeSoFar(view.Made)
		share = float64(view.Made) / float64(max(1, view.Made+view.Remaining))
		if view.Remaining == 0 {
			title = words.TitleSolving
		}
		switch grade, graded := grades[view.Grade]; {
		case view.Stage != "":
			detail, ink = view.Stage, goodColour
		case view.Goal != "":
			detail, ink = words.Toward(view.Goal), goodColour
		case graded:
			detail, ink = detail+"   "+grade.text, grade.ink
		}
	}
	return l.cached("progress", func() panel {
		const width = progressWidth
		u := l.unit
		bar := func(colour color.NRGBA, share float64) paint.Rect {
			return paint.Rect{Color: colour, At: space.Pt(padding*u, 33*u), Size: space.Pt((width-2*padding)*u*share, 5*u), Radius: 3 * u}
		}
		card := l.card(width*u, 66*u)
		card.Shapes.Add(
			flushLeft(fitted(paint.Bold(19*u), title, (width-2*padding)*u), light, space.Pt(padding*u, 18*u), title),
			bar(paint.Faded(light, 0.2), 1), bar(goodColour, share),
			flushLeft(fitted(paint.Regular(14*u), detail, (width-2*padding)*u), ink, space.Pt(padding*u, 52*u), detail))
		return card
	}, title, detail, share)
}
