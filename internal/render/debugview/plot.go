package debugview

import (
	"image"
	"image/color"
	"strconv"

	"github.com/cubecoach/cubecoach/calibrate"
	"github.com/cubecoach/cubecoach/internal/geometry/space"
	"github.com/cubecoach/cubecoach/internal/render/paint"
)

const (
	panelSide = 520.0
	margin    = 64.0
	tick      = 50 // Lab units between grid lines
)

var (
	paper = paint.Hex(0x1b1e24)
	rule  = paint.Hex(0x3a404b)
	text  = paint.Hex(0xe6e8ec)
)

// axis is one of the three dimensions of Lab, as far as it is plotted.
type axis struct {
	name      string
	low, high int
	of        func(calibrate.Lab) float64
}

var (
	lightness  = axis{"L*", 0, 100, func(c calibrate.Lab) float64 { return c.L }}
	greenRed   = axis{"a*", -100, 100, func(c calibrate.Lab) float64 { return c.A }}
	blueYellow = axis{"b*", -100, 100, func(c calibrate.Lab) float64 { return c.B }}
)

// panel plots one axis against another.
type panel struct {
	*paint.Canvas
	left float64
	x, y axis
}

// Plot draws the stickers in Lab, each joined to the centre of its cluster.
func (r Report) Plot() image.Image {
	canvas := paint.NewCanvas(2*panelSide+3*margin, panelSide+2*margin)
	canvas.Fill(paper, paint.Box(0, 0, float64(canvas.Rect.Dx()), float64(canvas.Rect.Dy()), 0))
	for _, p := range []panel{{canvas, margin, greenRed, blueYellow}, {canvas, panelSide + 2*margin, greenRed, lightness}} {
		p.drawAxes()
		for _, letter := range calibrate.Letters {
			p.drawCluster(letter, r.named(letter))
		}
	}
	return canvas.RGBA
}

// named returns the samples that were given one letter.
func (r Report) named(letter rune) (samples []calibrate.Sample) {
	for _, face := range r.Faces {
		for i, name := range face.Colors {
			if name == letter {
				samples = append(samples, face.samples[i])
			}
		}
	}
	return samples
}

func (a axis) share(value float64) float64 {
	return min(max((value-float64(a.low))/float64(a.high-a.low), 0), 1)
}

func (p panel) at(x, y float64) space.Point {
	return space.Pt(p.left+panelSide*p.x.share(x), margin+panelSide*(1-p.y.share(y)))
}

func (p panel) place(c calibrate.Lab) space.Point { return p.at(p.x.of(c), p.y.of(c)) }

func (p panel) drawAxes() {
	font := paint.Regular(14)
	for x := p.x.low; x <= p.x.high; x += tick {
		foot := p.at(float64(x), float64(p.y.low))
		p.Fill(rule, paint.Line(1, foot, space.Pt(foot.X, margin))...)
		p.WriteCentred(font, text, space.Pt(foot.X, foot.Y+18), strconv.Itoa(x))
	}
	for y := p.y.low; y <= p.y.high; y += tick {
		start := p.at(float64(p.x.low), float64(y))
		p.Fill(rule, paint.Line(1, start, space.Pt(start.X+panelSide, start.Y))...)
		p.WriteCentred(font, text, space.Pt(start.X-22, start.Y), strconv.Itoa(y))
	}
	p.WriteCentred(paint.Bold(20), text, space.Pt(p.left+panelSide/2, margin/2), p.y.name+" (up) against "+p.x.name+" (across)")
}

// drawCluster draws each sample as large as its weight, and the letter beside their mean.
func (p panel) drawCluster(letter rune, samples []calibrate.Sample) {
	if len(samples) == 0 {
		return
	}
	var places paint.Polygon
	for _, sample := range samples {
		places = append(places, p.place(sample.Lab))
	}
	centre := places.Centre()
	p.Fill(paint.Faded(text, 0.5), paint.Disc(centre, 16).Outline(1.5)...)
	for i, sample := range samples {
		rgb := sample.RGB()
		p.Fill(paint.Faded(text, 0.3), paint.Line(1, centre, places[i])...)
		p.Fill(color.NRGBA{R: rgb[0], G: rgb[1], B: rgb[2], A: 255}, paint.Disc(places[i], 2.5+4*sample.Weight))
	}
	p.WriteCentred(paint.Bold(18), text, space.Pt(centre.X+24, centre.Y-20), string(letter))
}
