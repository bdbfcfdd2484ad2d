package overlay

import (
	"fmt"
	"image"
	"image/color"
	"slices"
	"strings"

	"github.com/cubecoach/cubecoach/internal/geometry/space"
	"github.com/cubecoach/cubecoach/internal/render/paint"
)

var (
	night  = paint.Hex(0x10141f)
	glass  = paint.Faded(night, 0.86)
	snow   = paint.Hex(0xf6f8fc)
	mist   = paint.Hex(0xb4bdd0)
	aqua   = paint.Hex(0x4ff0f0)
	violet = paint.Hex(0xe3a8ff)
	mint   = paint.Hex(0x6be8a0)
	amber  = paint.Hex(0xffc95c)
	coral  = paint.Hex(0xff9482)
)

// Lengths in layout units.
const (
	margin  = 10
	padding = 12
	corner  = 12
)

// panel is a drawing that is kept until what it shows changes.
type panel struct {
	content string
	picture *image.RGBA
}

// cached returns a named panel, and draws it afresh only if content has changed.
func (o *Overlay) cached(name string, draw func() *paint.Canvas, content ...any) *image.RGBA {
	key := fmt.Sprintln(content...)
	if kept, ok := o.panels[name]; !ok || kept.content != key {
		o.panels[name] = panel{key, draw().RGBA}
	}
	return o.panels[name].picture
}

// card returns an empty panel with rounded corners, of a size in pixels.
func (o *Overlay) card(width, height float64, ground color.NRGBA) *paint.Canvas {
	c := paint.NewCanvas(width, height)
	c.Fill(ground, paint.Box(0, 0, widthOf(c.RGBA), heightOf(c.RGBA), corner*o.unit))
	return c
}

// pill returns a card that just fits some centred text.
func (o *Overlay) pill(text string, size float64, ink, ground color.NRGBA) *paint.Canvas {
	u := o.unit
	font := paint.Bold(size * u)
	lines := font.Wrap(text, o.width-2*(margin+padding)*u)
	width := 0.0
	for _, line := range lines {
		width = max(width, font.Width(line))
	}
	c := o.card(width+2*padding*u, (float64(len(lines))*leading+0.6)*font.Size, ground)
	for i, line := range lines {
		c.WriteCentred(font, ink, space.Pt(widthOf(c.RGBA)/2, ((float64(i)+0.5)*leading+0.3)*font.Size), line)
	}
	return c
}

// leading is the distance between lines, as a multiple of the font's size.
const leading = 1.25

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

// write draws the paragraph from its top left corner, and returns the corner below.
func (p paragraph) write(c *paint.Canvas, at space.Point) space.Point {
	for i, line := range p.lines {
		c.Write(p.font, p.ink, space.Pt(at.X, at.Y+(float64(i)+0.5)*leading*p.font.Size), line)
	}
	return space.Pt(at.X, at.Y+p.height())
}

func widthOf(picture *image.RGBA) float64  { return float64(picture.Rect.Dx()) }
func heightOf(picture *image.RGBA) float64 { return float64(picture.Rect.Dy()) }

// joined sets the phrases that are not empty side by side.
func joined(phrases ...string) string {
	return strings.Join(slices.DeleteFunc(phrases, func(phrase string) bool { return phrase == "" }), ", ")
}
