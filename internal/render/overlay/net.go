package overlay

import (
	"image/color"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/coach"
	"github.com/cubecoach/cubecoach/internal/geometry"
	"github.com/cubecoach/cubecoach/internal/geometry/space"
	"github.com/cubecoach/cubecoach/internal/render/paint"
	"github.com/cubecoach/cubecoach/internal/words"
)

// netPlaces gives the column and row of each face in the usual cross.
var netPlaces = [6]space.Point{{X: 1}, {X: 2, Y: 1}, {X: 1, Y: 1}, {X: 1, Y: 2}, {Y: 1}, {X: 3, Y: 1}}

// netLabels tie the net to the cube in the hands. Each sits just off the middle of
// a face's edge.
var netLabels = []struct {
	face     cube.Face
	at, away space.Point
}{
	{cube.L, space.Pt(0.5, 2), space.Pt(0, 1)},
	{cube.R, space.Pt(2.5, 2), space.Pt(0, 1)},
	{cube.B, space.Pt(3.5, 2), space.Pt(0, 1)},
	{cube.U, space.Pt(2, 0.5), space.Pt(1.8, 0)},
}

// net returns the unfolded cube, if there is one to show. It grows while a sticker is being corrected.
func (l layout) net(view coach.View) (panel, bool) {
	size := geometry.SizeOf(len(view.Net))
	if size == 0 {
		return panel{}, false
	}
	marks := marksOf(view, size)
	return l.cached("net", func() panel {
		u := l.unit
		cell := [...]float64{2: 15, 3: 11.5, 4: 10}[size] * u
		if view.Selected >= 0 {
			cell *= 1.45
		}
		gap, inset := 3.5*u, 7*u
		pitch := cell*float64(size) + gap
		card := l.card(4*pitch-gap+2*inset, 3*pitch-gap+2*inset)
		place := func(position int) space.Point {
			within := space.Pt(float64(position%size), float64(position/size%size))
			return space.Pt(inset, inset).Plus(pitch, netPlaces[position/(size*size)]).Plus(cell, within)
		}
		for _, label := range netLabels {
			at := space.Pt(inset-gap/2, inset-gap/2).Plus(pitch, label.at).Plus(6*u, label.away)
			card.Shapes.Add(centred(paint.Regular(9.5*u), muted, at, words.NetLabel(label.face, view.Viewpoint)))
		}
		for position, letter := range []byte(view.Net) {
			card.Shapes.Add(swatch(place(position), cell, letter, view.Swatches)...)
		}
		for position, m := range marks {
			card.Shapes.Add(m.shapes(onSquare(place(position).Plus(0.46, space.Pt(cell, cell)), 0.7*cell), cell, 1)...)
		}
		if view.Unsure {
			card.Shapes.Add(l.veil(card)...)
		}
		ring := func(position int, ink color.NRGBA, width float64) {
			if position >= 0 && position < len(view.Net) {
				box := []paint.Polygon{paint.Box(place(position).X-u, place(position).Y-u, cell+u, cell+u, 2*u)}
				card.Shapes.Add(
					paint.Stroke{Color: dark, Width: width + 2*u, Paths: box, Closed: true},
					paint.Stroke{Color: ink, Width: width, Paths: box, Closed: true})
			}
		}
		for _, position := range view.Doubtful {
			ring(position, doubtColour, 1.5*u)
		}
		ring(view.Selected, selectedColour, 2.5*u)
		return card
	}, view.Net, view.Swatches, view.Doubtful, view.Selected, view.Viewpoint, view.Unsure, marks), true
}

// swatch writes a letter on each colour, for those who cannot tell them apart.
func swatch(at space.Point, cell float64, letter byte, measured map[byte][3]uint8) paint.List {
	box := paint.Rect{Color: paint.Faded(light, 0.14), At: at, Size: space.Pt(0.92*cell, 0.92*cell), Radius: 0.16 * cell}
	colour, known := colourOf(letter, measured)
	if !known {
		return paint.List{box}
	}
	box.Color = colour
	return paint.List{box, centred(paint.Bold(0.76*cell), inkOn(colour), at.Plus(0.5, box.Size), string(letter))}
}

// veil dims a card, and says that what it shows may be wrong.
func (l layout) veil(card panel) paint.List {
	u, size := l.unit, space.Pt(card.width(), card.height())
	font := paint.Bold(19 * u)
	label := space.Pt(font.Width(words.NetUnsure)+2*padding*u, 30*u)
	return paint.List{
		paint.Rect{Color: paint.Faded(dark, 0.62), Size: size, Radius: cornerRadius * u},
		paint.Rect{Color: warningColour, At: size.Sub(label).Scale(0.5), Size: label, Radius: cornerRadius * u},
		centred(font, dark, size.Scale(0.5), words.NetUnsure),
	}
}
