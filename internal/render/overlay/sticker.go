package overlay

import (
	"image/color"
	"slices"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/coach"
	"github.com/cubecoach/cubecoach/internal/geometry"
	"github.com/cubecoach/cubecoach/internal/geometry/space"
	"github.com/cubecoach/cubecoach/internal/model/rigid"
	"github.com/cubecoach/cubecoach/internal/render/paint"
)

// usualSwatches stand in until the cube's own colours have been measured.
var usualSwatches = map[byte]color.NRGBA{
	'W': paint.Hex(0xf4f4f0), 'Y': paint.Hex(0xffdc2e), 'R': paint.Hex(0xd92b35),
	'O': paint.Hex(0xff8a1f), 'G': paint.Hex(0x22b35c), 'B': paint.Hex(0x2468e0),
}

// colourOf returns the colour of a letter of the net, if it stands for one.
func colourOf(letter byte, measured map[byte][3]uint8) (color.NRGBA, bool) {
	colour, known := usualSwatches[letter]
	if rgb, ok := measured[letter]; ok && known {
		colour = color.NRGBA{R: rgb[0], G: rgb[1], B: rgb[2], A: 0xff}
	}
	return colour, known
}

// inkOn returns the colour in which a letter shows best on a background.
func inkOn(background color.NRGBA) color.NRGBA {
	const midGrey = 118 // the sRGB level at which light and dark have the same contrast
	if color.GrayModel.Convert(background).(color.Gray).Y < midGrey {
		return light
	}
	return dark
}

// mark singles a sticker out. The kinds differ in shape, and not only in colour.
type mark uint8

const (
	unmarked mark = iota
	pieceMark
	faultMark
)

// marksOf returns the mark of each sticker of a view's cube.
func marksOf(view coach.View, size int) []mark {
	marks := make([]mark, 6*size*size)
	set := func(positions []int, kind mark) {
		for _, position := range positions {
			if position >= 0 && position < len(marks) {
				marks[position] = kind
			}
		}
	}
	set(view.Piece, pieceMark)
	if view.Fault != nil {
		set(view.Fault.Stickers, faultMark)
	}
	return marks
}

// shapes rings a piece's sticker, and puts a diamond round a faulty one. place takes
// an outline from the sticker's cell, which spans -1 to 1, to the picture.
func (m mark) shapes(place func(paint.Polygon) paint.Polygon, cell, opacity float64) paint.List {
	if m == unmarked {
		return nil
	}
	outline, ink := markRing, light
	if m == faultMark {
		outline, ink = paint.Polygon{{Y: -1.15}, {X: 1.15}, {Y: 1.15}, {X: -1.15}}, faultColour
	}
	paths, width := []paint.Polygon{place(outline)}, 0.8+0.07*cell
	return paint.List{
		paint.Stroke{Color: paint.Faded(dark, opacity), Width: 2 * width, Paths: paths, Closed: true},
		paint.Stroke{Color: paint.Faded(ink, opacity), Width: width, Paths: paths, Closed: true},
	}
}

// markRing is drawn large and then shrunk, because a small Disc has few corners.
var markRing = scaled(paint.Disc(space.Point{}, 8), 0.85/8)

func scaled(outline paint.Polygon, by float64) paint.Polygon {
	outline = slices.Clone(outline)
	for i := range outline {
		outline[i] = outline[i].Scale(by)
	}
	return outline
}

// onSticker returns what takes an outline from a sticker's cell to the picture.
func onSticker(p pose, size, position int) func(paint.Polygon) paint.Polygon {
	half := 1 / float64(size)
	centre := space.From(geometry.Of(size).Points[position]).Times(half)
	_, right, down := rigid.Axes(cube.Face(position / (size * size)))
	return func(outline paint.Polygon) paint.Polygon {
		placed := make(paint.Polygon, len(outline))
		for i, at := range outline {
			placed[i] = p.project(centre.Plus(half*at.X, right).Plus(half*at.Y, down))
		}
		return placed
	}
}

// onSquare is like onSticker, for a cell that lies flat in the picture.
func onSquare(centre space.Point, half float64) func(paint.Polygon) paint.Polygon {
	return func(outline paint.Polygon) paint.Polygon {
		placed := scaled(outline, half)
		for i := range placed {
			placed[i] = placed[i].Add(centre)
		}
		return placed
	}
}

// stickerMarks draws the marks that are in view on the cube in the video.
func stickerMarks(p pose, view coach.View, opacity float64) (list paint.List) {
	size := sizeOf(view)
	for position, m := range marksOf(view, size) {
		if m != unmarked && p.facing(cube.Face(position/(size*size))) {
			list.Add(m.shapes(onSticker(p, size, position), p.side()/float64(size), opacity)...)
		}
	}
	return list
}
