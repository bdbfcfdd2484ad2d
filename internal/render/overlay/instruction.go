package overlay

import (
	"cmp"
	"strings"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/coach"
	"github.com/cubecoach/cubecoach/internal/geometry/space"
	"github.com/cubecoach/cubecoach/internal/render/paint"
	"github.com/cubecoach/cubecoach/internal/words"
)

// cardWidth is the most that a card of text takes, in layout units.
const cardWidth = 760

func (l layout) cardWidth() float64 { return min(cardWidth*l.unit, l.width-2*margin*l.unit) }

// instruction is the card with the prompt, and what a lesson says about it.
func (l layout) instruction(view coach.View) panel {
	why := view.Why
	if len(view.Next) > 0 {
		why = cmp.Or(view.Part.Aim(), why)
	}
	return l.cached("instruction", func() panel {
		u := l.unit
		width := l.cardWidth() - 2*padding*u
		// Type of the first size can be read from a metre away. A long prompt gets less.
		prompt := wrapped(paint.Bold(28*u), light, view.Prompt, width)
		for _, fit := range []struct{ lines, size float64 }{{1, 23}, {2, 20}, {3, 17}} {
			if float64(len(prompt.lines)) > fit.lines {
				prompt = wrapped(paint.Bold(fit.size*u), light, view.Prompt, width)
			}
		}
		text := []paragraph{prompt.bySentence(width), wrapped(paint.Regular(15*u), muted, why, width)}
		card := l.card(l.cardWidth(), max(52*u, heightOf(text)+14*u))
		top := (card.height() - heightOf(text)) / 2
		for _, p := range text {
			card.Shapes.Add(p.centredAt(card.width()/2, top)...)
			top += p.height()
		}
		return card
	}, view.Prompt, why)
}

// fault is the card that says how to mend the cube. Its sign is the mark on the stickers.
func (l layout) fault(fault *cube.Error) panel {
	return l.cached("fault", func() panel {
		const left = 60
		u := l.unit
		width := l.cardWidth() - (left+padding)*u
		title := wrapped(paint.Bold(22*u), faultColour, words.TitleFault, width)
		message := wrapped(paint.Bold(17*u), light, words.Sentence(cmp.Or(fault.Message, " ")), width)
		card := l.card(l.cardWidth(), title.height()+message.height()+16*u)
		sign := space.Pt(left*u/2+2*u, card.height()/2)
		card.Shapes.Add(faultMark.shapes(onSquare(sign, 16*u), 32*u, 1)...)
		card.Shapes.Add(centred(paint.Bold(19*u), light, sign, "!"))
		card.Shapes.Add(title.at(left*u, 7*u)...)
		card.Shapes.Add(message.at(left*u, 7*u+title.height())...)
		return card
	}, fault.Message)
}

// notation writes a move with a prime that cannot be missed.
func notation(move cube.Move) string { return strings.ReplaceAll(move.String(), "'", "’") }
