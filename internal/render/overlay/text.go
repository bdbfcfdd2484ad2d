package overlay

import (
	"image/color"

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

func (p paragraph) height() float64 { return float64(len(p.lines)) * leading * p.font.Size }

// at sets the lines from their top left corner.
func (p paragraph) at(x, y float64) (list paint.List) {
	for i, line := range p.lines {
		list.Add(flushLeft(p.font, p.ink, space.Pt(x, y+(float64(i)+0.5)*leading*p.font.Size), line))
	}
	return list
}
