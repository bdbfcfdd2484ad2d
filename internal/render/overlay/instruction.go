package overlay

import (
	"fmt"
	"image"
	"strings"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/coach"
	"github.com/cubecoach/cubecoach/internal/geometry/space"
	"github.com/cubecoach/cubecoach/internal/render/paint"
	"github.com/cubecoach/cubecoach/internal/words"
)

// Lengths of the instruction card, in layout units.
const (
	cardWidth   = 620
	cardHeight  = 72
	diagramSpan = 66
)

func (o *Overlay) cardWidth() float64 { return min(cardWidth*o.unit, o.width-2*margin*o.unit) }

// instruction is the card with the move's notation, its plain words and its diagram.
func (o *Overlay) instruction(view coach.View) *image.RGBA {
	return o.cached("instruction", func() *paint.Canvas {
		u, width := o.unit, o.cardWidth()
		notation := paint.Bold(44 * u)
		left, right := (padding+4)*u, width-padding*u
		if len(view.Next) > 0 {
			left += max(58*u, notation.Width(spelt(view.Next[:1]))) + padding*u
			right -= (diagramSpan + 4) * u
		}
		text := o.words(view, right-left)
		textHeight := 0.0
		for _, p := range text {
			textHeight += p.height()
		}
		height := max(textHeight+16*u, 44*u)
		if len(view.Next) > 0 {
			height = max(height, cardHeight*u)
		}

		c := o.card(width, height, glass)
		pen := space.Pt(left, (height-textHeight)/2)
		for _, p := range text {
			pen = p.write(c, pen)
		}
		if len(view.Next) > 0 {
			c.WriteCentred(notation, inkOf(view.Next[0]), space.Pt(left/2+2*u, height/2), spelt(view.Next[:1]))
			centre := space.Pt(width-(padding+diagramSpan/2)*u, height/2)
			drawDiagram(c, centre, diagramSpan*u, view.Next[0], sizeOf(view), o.options.Mirror)
		}
		return c
	}, view.Next, view.Size, view.Prompt, view.Stage, view.Why)
}

// words sets the text of the instruction card; a long prompt gets smaller type.
func (o *Overlay) words(view coach.View, width float64) []paragraph {
	u := o.unit
	prompt := wrapped(paint.Bold(20*u), snow, view.Prompt, width)
	if len(prompt.lines) > 1 {
		prompt = wrapped(paint.Bold(17*u), snow, view.Prompt, width)
	}
	if len(prompt.lines) > 2 {
		prompt = wrapped(paint.Bold(15*u), snow, view.Prompt, width)
	}
	text := []paragraph{wrapped(paint.Bold(12*u), mint, strings.ToUpper(view.Stage), width), prompt}
	if len(view.Next) > 1 {
		text = append(text, wrapped(paint.Bold(16*u), aqua, "then "+spelt(view.Next[1:]), width))
	}
	return append(text, wrapped(paint.Regular(12.5*u), mist, view.Why, width))
}

// spelt writes moves with a prime that cannot be missed.
func spelt(moves cube.Moves) string { return strings.ReplaceAll(moves.String(), "'", "’") }

// summary is the card that ends a solve.
func (o *Overlay) summary(summary coach.Summary) *image.RGBA {
	return o.cached("summary", func() *paint.Canvas {
		u := o.unit
		c := o.card(min(460*u, o.cardWidth()), 76*u, glass)
		badge := space.Pt(40*u, 38*u)
		c.Fill(mint, paint.Disc(badge, 24*u))
		c.Fill(night, paint.Line(5*u, badge.Plus(u, space.Pt(-11, 1)), badge.Plus(u, space.Pt(-3, 9)), badge.Plus(u, space.Pt(11, -8)))...)
		c.Write(paint.Bold(28*u), snow, space.Pt(76*u, 38*u), "Solved!")
		if summary.Turns == 0 {
			c.WriteCentred(paint.Regular(16*u), mist, space.Pt(320*u, 38*u), "Scramble it to begin")
			return c
		}
		for i, figure := range [][2]string{
			{words.Clock(summary.Time), "time"}, {fmt.Sprint(summary.Turns), "turns"}, {fmt.Sprint(summary.Slips), "slips"},
		} {
			x := (246 + 82*float64(i)) * u
			c.WriteCentred(paint.Bold(24*u), mint, space.Pt(x, 30*u), figure[0])
			c.WriteCentred(paint.Regular(13*u), mist, space.Pt(x, 54*u), figure[1])
		}
		return c
	}, summary.Time, summary.Turns, summary.Slips)
}
