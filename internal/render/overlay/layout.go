package overlay

import (
	"fmt"
	"image"
	"image/color"
	"math"

	"github.com/cubecoach/cubecoach/internal/geometry/space"
	"github.com/cubecoach/cubecoach/internal/render/paint"
)

// designSide is the short side, in pixels, of the picture in which a layout unit is one pixel.
const designSide = 480

// layout makes the panels for one size of picture.
type layout struct {
	// unit is the length of a layout unit in pixels.
	unit          float64
	width, height float64
	panels        map[string]cachedPanel
}

func newLayout(size image.Point) layout {
	width, height := float64(size.X), float64(size.Y)
	return layout{max(0.25, min(width, height)/designSide), width, height, map[string]cachedPanel{}}
}

// panel is a group of shapes that has yet to be placed.
type panel paint.Group

type cachedPanel struct {
	panel
	content string
}

// newPanel returns a panel with only its background. Its size is rounded up to whole pixels.
func newPanel(width, height, radius float64, background color.NRGBA) panel {
	size := space.Pt(math.Ceil(width), math.Ceil(height))
	return panel{Size: image.Pt(int(size.X), int(size.Y)), Shapes: paint.List{paint.Rect{Color: background, Size: size, Radius: radius}}}
}

func (p panel) width() float64  { return float64(p.Size.X) }
func (p panel) height() float64 { return float64(p.Size.Y) }

// at places the panel's top left corner.
func (p panel) at(x, y float64) paint.Group {
	p.At = image.Pt(int(math.Round(x)), int(math.Round(y)))
	return paint.Group(p)
}

// cached returns a named panel, which is laid out afresh only if content has
// changed, because measuring text is slow.
func (l layout) cached(name string, build func() panel, content ...any) panel {
	key := fmt.Sprintln(content...)
	if kept, ok := l.panels[name]; !ok || kept.content != key {
		built := build()
		built.Name = name
		l.panels[name] = cachedPanel{built, key}
	}
	return l.panels[name].panel
}

// card returns an empty panel in the usual style, of a size in pixels.
func (l layout) card(width, height float64) panel {
	return newPanel(width, height, cornerRadius*l.unit, panelColour)
}

// label returns a panel that just fits some centred text, of a size in layout units.
func (l layout) label(name, text string, size float64, ink, background color.NRGBA) panel {
	return l.cached(name, func() panel {
		u := l.unit
		font := paint.Bold(size * u)
		lines := font.Wrap(text, l.width-2*(margin+padding)*u)
		width := 0.0
		for _, line := range lines {
			width = max(width, font.Width(line))
		}
		p := newPanel(width+2*padding*u, (float64(len(lines))*leading+0.6)*font.Size, cornerRadius*u, background)
		for i, line := range lines {
			p.Shapes.Add(centred(font, ink, space.Pt(p.width()/2, ((float64(i)+0.5)*leading+0.3)*font.Size), line))
		}
		return p
	}, text, size, ink, background)
}
