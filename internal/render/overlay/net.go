package overlay

import (
	"image"
	"image/color"

	"github.com/cubecoach/cubecoach/internal/coach"
	"github.com/cubecoach/cubecoach/internal/geometry"
	"github.com/cubecoach/cubecoach/internal/geometry/space"
	"github.com/cubecoach/cubecoach/internal/render/paint"
)

// netPlaces gives the column and row of each face in the usual cross.
var netPlaces = [6]space.Point{{X: 1}, {X: 2, Y: 1}, {X: 1, Y: 1}, {X: 1, Y: 2}, {Y: 1}, {X: 3, Y: 1}}

// netLabels tie the net to the cube in the hands. Each sits just off the middle of
// a face's edge.
var netLabels = []struct {
	text     string
	at, away space.Point
}{
	{"left", space.Pt(0.5, 2), space.Pt(0, 1)},
	{"right", space.Pt(2.5, 2), space.Pt(0, 1)},
	{"camera", space.Pt(3.5, 2), space.Pt(0, 1)},
	{"top", space.Pt(2, 0.5), space.Pt(1.8, 0)},
}

// usualSwatches stand in until the cube's own colours have been measured.
var usualSwatches = map[byte]color.NRGBA{
	'W': paint.Hex(0xf4f4f0), 'Y': paint.Hex(0xffdc2e), 'R': paint.Hex(0xd92b35),
	'O': paint.Hex(0xff8a1f), 'G': paint.Hex(0x22b35c), 'B': paint.Hex(0x2468e0),
}

// net returns the unfolded cube, or nil when there is none to show. It grows
// while a sticker is being corrected.
func (o *Overlay) net(view coach.View) *image.RGBA {
	size := geometry.SizeOf(len(view.Net))
	if size == 0 {
		return nil
	}
	return o.cached("net", func() *paint.Canvas {
		u := o.unit
		cell := [...]float64{2: 15, 3: 11.5, 4: 10}[size] * u
		if view.Selected >= 0 {
			cell *= 1.45
		}
		gap, inset := 3.5*u, 7*u
		pitch := cell*float64(size) + gap
		c := o.card(4*pitch-gap+2*inset, 3*pitch-gap+2*inset, glass)
		place := func(position int) space.Point {
			within := space.Pt(float64(position%size), float64(position/size%size))
			return space.Pt(inset, inset).Plus(pitch, netPlaces[position/(size*size)]).Plus(cell, within)
		}
		for _, label := range netLabels {
			at := space.Pt(inset-gap/2, inset-gap/2).Plus(pitch, label.at)
			c.WriteCentred(paint.Regular(9.5*u), mist, at.Plus(6*u, label.away), label.text)
		}
		font := paint.Bold(0.76 * cell)
		for position, letter := range []byte(view.Net) {
			drawSwatch(c, font, place(position), cell, letter, view.Swatches)
		}
		ring := func(position int, ink color.NRGBA, width float64) {
			if position >= 0 && position < len(view.Net) {
				box := paint.Box(place(position).X-u, place(position).Y-u, cell+u, cell+u, 2*u)
				c.Fill(night, box.Outline(width+2*u)...)
				c.Fill(ink, box.Outline(width)...)
			}
		}
		for _, position := range view.Doubtful {
			ring(position, violet, 1.5*u)
		}
		ring(view.Selected, aqua, 2.5*u)
		return c
	}, view.Net, view.Swatches, view.Doubtful, view.Selected)
}

// drawSwatch writes a letter on each colour, for those who cannot tell them apart.
func drawSwatch(c *paint.Canvas, font paint.Font, at space.Point, cell float64, letter byte, measured map[byte][3]uint8) {
	side := 0.92 * cell
	box := paint.Box(at.X, at.Y, side, side, 0.16*cell)
	ground, seen := usualSwatches[letter]
	if !seen {
		c.Fill(paint.Faded(snow, 0.14), box)
		return
	}
	if rgb, ok := measured[letter]; ok {
		ground = color.NRGBA{R: rgb[0], G: rgb[1], B: rgb[2], A: 0xff}
	}
	ink := night
	if color.GrayModel.Convert(ground).(color.Gray).Y < 118 {
		ink = snow
	}
	c.Fill(ground, box)
	c.WriteCentred(font, ink, at.Plus(side/2, space.Pt(1, 1)), string(letter))
}
