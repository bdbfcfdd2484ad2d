package paint

import (
	"image"
	"image/color"
	"math"
	"strings"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"github.com/cubecoach/cubecoach/internal/geometry/space"
)

// capHeight is the height of the Go fonts' capitals, as a share of their size.
const capHeight = 0.72

var regular, bold = typeface(goregular.TTF), typeface(gobold.TTF)

func typeface(ttf []byte) func() *opentype.Font {
	return sync.OnceValue(func() *opentype.Font { return must(opentype.Parse(ttf)) })
}

func must[T any](value T, err error) T {
	if err != nil {
		panic("paint: an embedded font is damaged: " + err.Error())
	}
	return value
}

// Font is one of the two Go typefaces at a size in pixels.
type Font struct {
	Size float64
	Bold bool
}

// Regular returns the text font at a size in pixels.
func Regular(size float64) Font { return Font{Size: size} }

// Bold returns the heading font at a size in pixels.
func Bold(size float64) Font { return Font{Size: size, Bold: true} }

func (f Font) face() font.Face {
	typeface := regular
	if f.Bold {
		typeface = bold
	}
	return must(opentype.NewFace(typeface(), &opentype.FaceOptions{Size: f.Size, DPI: 72}))
}

// baseline returns the row on which capitals stand when they are centred on a height.
func (f Font) baseline(middle float64) float64 { return math.Round(middle + f.Size*capHeight/2) }

// Width returns the length of a line of text in pixels.
func (f Font) Width(text string) float64 { return float64(font.MeasureString(f.face(), text)) / 64 }

// Wrap breaks text between words into lines that fit a width, and are about equally long.
func (f Font) Wrap(text string, width float64) []string {
	lines := f.fill(text, width)
	if len(lines) < 2 {
		return lines
	}
	for narrow := f.Width(text) / float64(len(lines)); narrow < width; narrow += f.Size {
		if even := f.fill(text, narrow); len(even) == len(lines) {
			return even
		}
	}
	return lines
}

func (f Font) fill(text string, width float64) []string {
	var lines []string
	for _, word := range strings.Fields(text) {
		if last := len(lines) - 1; last >= 0 && f.Width(lines[last]+" "+word) <= width {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}

// Write draws a line of text that starts at a point, with its capitals centred on that height.
func (c *Canvas) Write(f Font, ink color.NRGBA, at space.Point, text string) {
	drawer := font.Drawer{
		Dst: c.RGBA, Src: image.NewUniform(ink), Face: f.face(),
		Dot: fixed.Point26_6{X: fixed.Int26_6(at.X * 64), Y: fixed.I(int(f.baseline(at.Y)))},
	}
	drawer.DrawString(text)
}

// WriteCentred draws a line of text around a point.
func (c *Canvas) WriteCentred(f Font, ink color.NRGBA, centre space.Point, text string) {
	c.Write(f, ink, space.Pt(centre.X-f.Width(text)/2, centre.Y), text)
}
