package overlay

import (
	"cmp"
	"image/color"
	"slices"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/coach"
	"github.com/cubecoach/cubecoach/internal/geometry"
	"github.com/cubecoach/cubecoach/internal/geometry/space"
	"github.com/cubecoach/cubecoach/internal/model/rigid"
	"github.com/cubecoach/cubecoach/internal/render/paint"
)

// stayingBrightness dims the layers that a move leaves alone, but keeps their colours apart.
const stayingBrightness = 0.68

// tile is a sticker's outline in its cell.
var tile = paint.Box(-0.89, -0.89, 1.78, 1.78, 0.24)

// model is the cube that the diagram draws.
type model struct {
	size     int
	stickers []sticker
	swatches map[byte][3]uint8
}

// sticker has a letter of the net, or 0 if its colour is not known.
type sticker struct {
	letter byte
	mark   mark
}

// modelOf leaves blank what may be wrong: everything during a scan, and all but
// a 3x3's centres while the coach is unsure.
func modelOf(view coach.View) model {
	size := sizeOf(view)
	m := model{size, make([]sticker, 6*size*size), view.Swatches}
	coloured := view.Phase != coach.Scanning && len(view.Colors) == len(m.stickers)
	for position, mark := range marksOf(view, size) {
		m.stickers[position].mark = mark
		if coloured && (!view.Unsure || size == 3 && position%9 == 4) {
			m.stickers[position].letter = view.Colors[position]
		}
	}
	return m
}

// after returns the model after some moves. Marks go along with their stickers.
func (m model) after(moves ...cube.Move) model {
	for _, move := range moves {
		first, last := move.Layers(m.size)
		before := m.stickers
		m.stickers = slices.Clone(before)
		for position, source := range geometry.Of(m.size).Sources(int(move.Face), first, last, int(move.Quarters)) {
			m.stickers[position] = before[source]
		}
	}
	return m
}

// slab is the layers from low to high along an axis, which move as one.
type slab struct {
	pose       rigidPose
	low, high  float64
	brightness float64
}

// shapes draws the cube part of the way through a move. With the zero Move it is drawn whole.
func (m model) shapes(p rigidPose, move cube.Move, progress float64) (list paint.List) {
	axis, _, _ := rigid.Axes(move.Face)
	if move.Quarters == 0 {
		return m.slabShapes(slab{p, -1, 1, 1}, axis)
	}
	if progress == 1 { // the same picture, but with upright letters
		m, progress = m.after(move), 0
	}
	low, high := rigid.Slab(move, m.size)
	turned := rigidPose{p.Twisted(rigid.Twist{Layer: move, Quarters: progress * rigid.Degrees(move) / 90})}
	slabs := []slab{{p, -1, low, stayingBrightness}, {turned, low, high, 1}, {p, high, 1, stayingBrightness}}
	// The painter's algorithm: the slab that is farthest from the eye along the axis goes first.
	eye := p.Direction(axis).Z / p.Nearness
	slices.SortFunc(slabs, func(a, b slab) int { return cmp.Compare(max(b.low-eye, eye-b.high), max(a.low-eye, eye-a.high)) })
	for _, s := range slabs {
		if s.high > s.low {
			list.Add(m.slabShapes(s, axis)...)
		}
	}
	return list
}

func (m model) slabShapes(s slab, axis space.Vector) paint.List {
	body := paint.Fill{Color: bodyColour}
	var tiles, marks paint.List
	area, cell := m.size*m.size, s.pose.side()/float64(m.size)
	for face := range cube.B + 1 {
		normal, _, _ := rigid.Axes(face)
		corners := square(face, normal, 1)
		for i, corner := range corners {
			depth := corner.Dot(axis)
			corners[i] = corner.Plus(min(s.high, max(s.low, depth))-depth, axis)
		}
		side := projectAll(s.pose, corners...)
		if side.Area() <= 0 { // it looks away
			continue
		}
		body.Polygons = append(body.Polygons, side)
		for position := int(face) * area; position < int(face+1)*area; position++ {
			if depth := space.From(geometry.Of(m.size).Points[position]).Dot(axis) / float64(m.size); s.low <= depth && depth <= s.high {
				place := onSticker(s.pose, m.size, position)
				tiles.Add(m.tileShapes(m.stickers[position].letter, place, cell, s.brightness, s.pose.Frontality(face))...)
				marks.Add(m.stickers[position].mark.shapes(place, cell, 1)...)
			}
		}
	}
	return slices.Concat(paint.List{body}, tiles, marks)
}

// tileShapes draws a sticker with its colour's initial, for those who cannot tell the colours apart.
func (m model) tileShapes(letter byte, place func(paint.Polygon) paint.Polygon, cell, brightness, frontality float64) paint.List {
	const (
		letterSize        = 0.36 // of half a cell
		legibleFrontality = 0.2
	)
	colour, known := colourOf(letter, m.swatches)
	if !known {
		colour = blankColour
	}
	colour = dimmed(colour, brightness*(0.88+0.12*frontality))
	list := paint.List{paint.Fill{Color: colour, Polygons: []paint.Polygon{place(tile)}}}
	if known && frontality > legibleFrontality {
		initial := paint.Stroke{Color: inkOn(colour), Width: cell * (0.035 + 0.04*frontality)}
		for _, stroke := range letters[letter] {
			initial.Paths = append(initial.Paths, place(scaled(stroke, letterSize)))
		}
		list.Add(initial)
	}
	return list
}

func dimmed(c color.NRGBA, brightness float64) color.NRGBA {
	dim := func(value uint8) uint8 { return uint8(brightness * float64(value)) }
	return color.NRGBA{R: dim(c.R), G: dim(c.G), B: dim(c.B), A: c.A}
}
