package overlay

import (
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

func (l layout) cardWidth() float64 { return min(cardWidth*l.unit, l.width-2*margin*l.unit) }

// instruction is the card with the move's notation, its plain words and its diagram.
func (l layout) instruction(view coach.View, mirror bool) panel {
	next, asked := nextTurn(view)
	return l.cached("instruction", func() panel {
		u, width := l.unit, l.cardWidth()
		large := paint.Bold(44 * u)
		left, right, height := (padding+4)*u, width-padding*u, 44*u
		if asked {
			left += max(58*u, large.Width(notation(view.Next[:1]))) + padding*u
			right -= (diagramSpan + 4) * u
			height = cardHeight * u
		}
		text := l.instructionText(view, right-left)
		textHeight := 0.0
		for _, p := range text {
			textHeight += p.height()
		}
		height = max(height, textHeight+16*u)

		card := l.card(width, height)
		top := (height - textHeight) / 2
		for _, p := range text {
			card.Shapes.Add(p.at(left, top)...)
			top += p.height()
		}
		if asked {
			card.Shapes.Add(centred(large, next.colour(), space.Pt(left/2+2*u, height/2), notation(view.Next[:1])))
			card.Shapes.Add(next.diagram(space.Pt(width-(padding+diagramSpan/2)*u, height/2), diagramSpan*u, mirror)...)
		}
		return card
	}, next, view.Next, view.Prompt, view.Stage, view.Why, mirror)
}

// instructionText gives a long prompt smaller type.
func (l layout) instructionText(view coach.View, width float64) []paragraph {
	u := l.unit
	prompt := wrapped(paint.Bold(20*u), light, view.Prompt, width)
	if len(prompt.lines) > 1 {
		prompt = wrapped(paint.Bold(17*u), light, view.Prompt, width)
	}
	if len(prompt.lines) > 2 {
		prompt = wrapped(paint.Bold(15*u), light, view.Prompt, width)
	}
	text := []paragraph{wrapped(paint.Bold(12*u), goodColour, strings.ToUpper(view.Stage), width), prompt}
	if len(view.Next) > 1 {
		text = append(text, wrapped(paint.Bold(16*u), turnColour, words.Then(notation(view.Next[1:])), width))
	}
	return append(text, wrapped(paint.Regular(12.5*u), muted, view.Why, width))
}

// notation writes moves with a prime that cannot be missed.
func notation(moves cube.Moves) string { return strings.ReplaceAll(moves.String(), "'", "’") }
