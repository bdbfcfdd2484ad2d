// Package detecttest draws flat grids whose geometry is known exactly, for testing the detector.
package detecttest

import (
	"math"

	"github.com/cubecoach/cubecoach/internal/detect/raster"
	"github.com/cubecoach/cubecoach/internal/geometry/space"
)

// Hex converts a colour written as 0xRRGGBB.
func Hex(rgb uint32) raster.Colour {
	return raster.Colour{R: int32(rgb >> 16 & 255), G: int32(rgb >> 8 & 255), B: int32(rgb & 255)}
}

// Inks holds the stickers' colours by their initials.
var Inks = map[byte]raster.Colour{
	'W': Hex(0xe6e6e0), 'R': Hex(0xb41e28), 'G': Hex(0x14964b), 'Y': Hex(0xe6d21e), 'O': Hex(0xf56e14), 'B': Hex(0x1446aa),
}

// Colours that are not stickers.
var (
	BlackBody = Hex(0x141414)
	WhiteBody = Hex(0xf8f8f4)
	Skin      = Hex(0xd29b78)
)

// Scrambled spells a face that has all six colours.
const Scrambled = "RGBOYWGRO"

// Board is a drawing of a grid, in the middle of a 640×480 picture.
type Board struct {
	*raster.Image
	columns, rows int
	right, down   space.Point // one cell
}

// NewBoard returns a grey wall for a grid with a pitch in pixels and a roll in degrees.
func NewBoard(columns, rows int, pitch, roll float64) Board {
	sin, cos := math.Sincos(roll * math.Pi / 180)
	picture := &raster.Image{Width: 640, Height: 480, Pix: make([]byte, 3*640*480)}
	b := Board{picture, columns, rows, space.Point{X: cos, Y: sin}.Scale(pitch), space.Point{X: -sin, Y: cos}.Scale(pitch)}
	b.Fill(Hex(0x78828c))
	return b
}

// Stickered returns a face with a black body. The letters repeat as needed.
func Stickered(size int, pitch, roll float64, letters string) Board {
	return NewBoard(size, size, pitch, roll).Stick(BlackBody, 0.08, 0.1, Spelt(letters))
}

// Spelt returns the ink of each cell. The letters repeat as needed.
func Spelt(letters string) func(cell int) raster.Colour {
	return func(cell int) raster.Colour { return Inks[letters[cell%len(letters)]] }
}

// Place returns the place of a point given in cells from the grid's top left corner.
func (b Board) Place(x, y float64) space.Point {
	return space.Point{X: 320, Y: 240}.Add(b.right.Scale(x - float64(b.columns)/2)).Add(b.down.Scale(y - float64(b.rows)/2))
}

// Pyramid returns the picture, ready to be searched.
func (b Board) Pyramid() *raster.Pyramid {
	p := new(raster.Pyramid)
	p.Reset(*b.Image)
	return p
}

// Fill paints the whole picture.
func (b Board) Fill(ink raster.Colour) {
	for i := 0; i < len(b.Pix); i += 3 {
		b.Pix[i], b.Pix[i+1], b.Pix[i+2] = byte(ink.B), byte(ink.G), byte(ink.R)
	}
}

// Box fills a rounded rectangle, given in cells.
func (b Board) Box(ink raster.Colour, x, y, width, height, radius float64) {
	b.Wash(ink, 1, x, y, width, height, radius)
}

// Wash is Box with an opacity from 0 to 1.
func (b Board) Wash(ink raster.Colour, opacity, x, y, width, height, radius float64) {
	centre, pitch := b.Place(x+width/2, y+height/2), b.right.Len()
	reach := math.Hypot(width, height)*pitch/2 + 2
	for row := max(0, int(centre.Y-reach)); row < min(b.Height, int(centre.Y+reach)); row++ {
		for column := max(0, int(centre.X-reach)); column < min(b.Width, int(centre.X+reach)); column++ {
			v := space.Point{X: float64(column) + 0.5, Y: float64(row) + 0.5}.Sub(centre).In(b.right, b.down)
			dx, dy := math.Abs(v.X)-width/2+radius, math.Abs(v.Y)-height/2+radius
			outside := space.Point{X: max(dx, 0), Y: max(dy, 0)}.Len() + min(max(dx, dy), 0) - radius
			if cover := opacity * min(1, 0.5-outside*pitch); cover > 0 {
				p := b.Pix[3*(row*b.Width+column):]
				for k, channel := range [3]int32{ink.B, ink.G, ink.R} {
					p[k] = byte(math.Round(float64(p[k])*(1-cover) + float64(channel)*cover))
				}
			}
		}
	}
}

// Stick draws a body and, on each cell, a sticker with the given border.
func (b Board) Stick(body raster.Colour, border, radius float64, ink func(cell int) raster.Colour) Board {
	b.Box(body, 0, 0, float64(b.columns), float64(b.rows), radius)
	for i := range b.columns * b.rows {
		b.Box(ink(i), float64(i%b.columns)+border, float64(i/b.columns)+border, 1-2*border, 1-2*border, radius)
	}
	return b
}

// Dotted draws tiles with no line between them, and a dark dot at each pair of the given places.
func (b Board) Dotted(ink func(cell int) raster.Colour, radius float64, places ...float64) Board {
	for i := range b.columns * b.rows {
		b.Box(ink(i), float64(i%b.columns)-0.03, float64(i/b.columns)-0.03, 1.06, 1.06, 0)
	}
	for _, x := range places {
		for _, y := range places {
			b.Box(BlackBody, x-radius, y-radius, 2*radius, 2*radius, radius)
		}
	}
	return b
}

// Seamless is a small stickerless face, on which only the holes show where tiles of one colour meet.
func Seamless(letters string) Board { return NewBoard(3, 3, 28, 9).Dotted(Spelt(letters), 0.08, 1, 2) }
