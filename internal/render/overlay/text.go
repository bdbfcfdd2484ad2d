package overlay

import (
	"image/color"
	"strings"

	"github.com/cubecoach/cubecoach/internal/geometry/space"
	"github.com/cubecoach/cubecoach/internal/render/paint"
)

// leading is the distance between lines, as a multiple of the font's size.
const leading = 1.25

func flushLeft(font paint.Font, ink color.NRGBA, start space.Point, text string) paint.Text {
	return paint.Text{Color: ink, Font: font, At: start, Text: text}
}

func centred(font paint.Font, ink color.NRGBA, centre space.Point, text string) paint.Text {
	return paint.Text{Color: ink, Font: font, At: centre, Centred: true, Text: text}
}

// paragraph is text that has been broken into lines.
type paragraph struct {
	font  paint.Font
	ink   color.NRGBA
	lines []string
}

func wrapped(font paint.Font, ink color.NRGBA, text string, width float64) paragraph {
	return paragraph{font, ink, font.Wrap(text, width)}
}

// bySentence gives each sentence a line of its own, if that takes no more lines.
func (p paragraph) bySentence(width float64) paragraph {
	var lines []string
	for _, sentence := range strings.SplitAfter(strings.Join(p.lines, " "), ". ") {
		lines = append(lines, p.font.Wrap(sentence, width)...)
	}
	if len(lines) == len(p.lines) {
		p.lines = lines
	}
	return p
}

func (p paragraph) height() float64 { return float64(len(p.lines)) * leading * p.font.Size }

// at sets the lines from their top left corner.
func (p paragraph) at(x, y float64) paint.List { return p.set(flushLeft, x, y) }

// centredAt sets the lines from the middle of their top.
func (p paragraph) centredAt(x, y float64) paint.List { return p.set(centred, x, y) }

func (p paragraph) set(align func(paint.Font, color.NRGBA, space.Point, string) paint.Text, x, y float64) (list paint.List) {
	for i, line := range p.lines {
		list.Add(align(p.font, p.ink, space.Pt(x, y+(float64(i)+0.5)*leading*p.font.Size), line))
	}
	return list
}

func heightOf(text []paragraph) (height float64) {
	for _, p := range text {
		height += p.height()
	}
	return height
}

// fitted shrinks a font, if need be, until a line fits a width.
func fitted(font paint.Font, line string, width float64) paint.Font {
	font.Size *= min(1, width/max(1, font.Width(line)))
	return font
}
