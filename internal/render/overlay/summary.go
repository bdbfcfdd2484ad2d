package overlay

import (
	"strconv"

	"github.com/cubecoach/cubecoach/internal/coach"
	"github.com/cubecoach/cubecoach/internal/geometry/space"
	"github.com/cubecoach/cubecoach/internal/render/paint"
	"github.com/cubecoach/cubecoach/internal/words"
)

// summary is the card that ends a solve, or the way to another goal if that has a name.
func (l layout) summary(summary coach.Summary, goal string) panel {
	title, unturned := words.SummaryTitle, words.SummaryUnscrambled
	if goal != "" {
		title, unturned = words.SummaryReached, words.SummaryAlready
	}
	return l.cached("summary", func() panel {
		u := l.unit
		at := func(x, y float64) space.Point { return space.Pt(x*u, y*u) }
		card := l.card(min(460*u, l.cardWidth()), 76*u)
		card.Shapes.Add(
			paint.Rect{Color: goodColour, At: at(16, 14), Size: at(48, 48), Radius: 24 * u},
			paint.Stroke{Color: dark, Width: 5 * u, Paths: []paint.Polygon{{at(29, 39), at(37, 47), at(51, 30)}}}, // a tick
			flushLeft(paint.Bold(28*u), light, at(76, 38), title))
		if summary.Turns == 0 {
			card.Shapes.Add(centred(paint.Regular(16*u), muted, at(320, 38), unturned))
			return card
		}
		for i, figure := range []struct{ value, label string }{
			{words.Clock(summary.Time), words.SummaryTime},
			{strconv.Itoa(summary.Turns), words.Noun(summary.Turns, words.SummaryTurn)},
			{strconv.Itoa(summary.Slips), words.Noun(summary.Slips, words.SummarySlip)},
		} {
			x := 246 + 82*float64(i)
			card.Shapes.Add(
				centred(paint.Bold(24*u), goodColour, at(x, 30), figure.value),
				centred(paint.Regular(13*u), muted, at(x, 54), figure.label))
		}
		return card
	}, title, summary.Time, summary.Turns, summary.Slips)
}
