//go:build cgo

package vision

import (
	"image"
	"image/color"
	"math"
	"testing"

	"gocv.io/x/gocv"

	"github.com/cubecoach/cubecoach/calibrate"
	"github.com/cubecoach/cubecoach/internal/geometry/space"
	"github.com/cubecoach/cubecoach/internal/render/paint"
)

var inks = map[byte]color.NRGBA{
	'W': paint.Hex(0xe6e6e0), 'R': paint.Hex(0xb41e28), 'G': paint.Hex(0x14964b),
	'Y': paint.Hex(0xe6d21e), 'O': paint.Hex(0xf56e14), 'B': paint.Hex(0x1446aa),
}

var (
	blackBody = paint.Hex(0x141414)
	whiteBody = paint.Hex(0xf8f8f4)
	wall      = paint.Hex(0x78828c)
	skin      = paint.Hex(0xd29b78)
)

// board is a flat drawing of a grid, in the middle of a 640×480 picture.
type board struct {
	*paint.Canvas
	columns, rows int
	pitch, roll   float64 // pixels and degrees
}

func newBoard(columns, rows int, pitch, roll float64) board {
	b := board{paint.NewCanvas(640, 480), columns, rows, pitch, roll}
	b.Fill(wall, paint.Box(0, 0, 640, 480, 0))
	return b
}

// at returns the place of a point given in cells from the grid's top left corner.
func (b board) at(x, y float64) space.Point {
	sin, cos := math.Sincos(b.roll * math.Pi / 180)
	x, y = (x-float64(b.columns)/2)*b.pitch, (y-float64(b.rows)/2)*b.pitch
	return space.Pt(320+x*cos-y*sin, 240+x*sin+y*cos)
}

// box fills a rounded rectangle, given in cells.
func (b board) box(ink color.NRGBA, x, y, width, height, radius float64) {
	const zoom = 100 // so that the corners get enough points
	shape := paint.Box(zoom*x, zoom*y, zoom*width, zoom*height, zoom*radius)
	for i, p := range shape {
		shape[i] = b.at(p.X/zoom, p.Y/zoom)
	}
	b.Fill(ink, shape)
}

// stick draws a body and, on each cell, a sticker with the given border.
func (b board) stick(body color.NRGBA, border, radius float64, ink func(cell int) color.NRGBA) board {
	b.box(body, 0, 0, float64(b.columns), float64(b.rows), radius)
	for i := range b.columns * b.rows {
		b.box(ink(i), float64(i%b.columns)+border, float64(i/b.columns)+border, 1-2*border, 1-2*border, radius)
	}
	return b
}

func spelt(letters string) func(int) color.NRGBA {
	return func(cell int) color.NRGBA { return inks[letters[cell%len(letters)]] }
}

func stickered(size int, pitch, roll float64, letters string) board {
	return newBoard(size, size, pitch, roll).stick(blackBody, 0.08, 0.1, spelt(letters))
}

func (b board) find(t testing.TB) []Face {
	return Find(toMat(t, b.RGBA))
}

// toMat copies a picture into a Mat that lasts as long as the test.
func toMat(t testing.TB, picture *image.RGBA) gocv.Mat {
	m := gocv.NewMatWithSize(picture.Rect.Dy(), picture.Rect.Dx(), gocv.MatTypeCV8UC3)
	t.Cleanup(func() { m.Close() })
	copyInto(m, picture)
	return m
}

func copyInto(m gocv.Mat, picture *image.RGBA) {
	pix := must(m.DataPtrUint8())
	for i := range len(pix) / 3 {
		pix[3*i], pix[3*i+1], pix[3*i+2] = picture.Pix[4*i+2], picture.Pix[4*i+1], picture.Pix[4*i]
	}
}

// letters names each sample by the nearest of the inks.
func letters(f Face) string {
	out := make([]byte, len(f.Samples))
	for i, sample := range f.Samples {
		least := math.Inf(1)
		for letter, ink := range inks {
			if d := difference(sample.Lab, ink); d < least {
				least, out[i] = d, letter
			}
		}
	}
	return string(out)
}

func difference(c calibrate.Lab, ink color.NRGBA) float64 {
	o := calibrate.FromRGB(float64(ink.R), float64(ink.G), float64(ink.B))
	return math.Sqrt((c.L-o.L)*(c.L-o.L) + (c.A-o.A)*(c.A-o.A) + (c.B-o.B)*(c.B-o.B))
}

// misfit is how far the furthest of the corners is from any of the face's, in cells.
func misfit(f Face, corners [4]Point) float64 {
	apart := func(a, b Point) float64 { return math.Hypot(a.X-b.X, a.Y-b.Y) }
	worst := 0.0
	for _, want := range corners {
		nearest := math.Inf(1)
		for _, got := range f.Corners {
			nearest = min(nearest, apart(got, want))
		}
		worst = max(worst, nearest)
	}
	return worst * float64(f.Size) / max(apart(corners[0], corners[1]), apart(corners[1], corners[2]))
}

func only(t *testing.T, faces []Face) Face {
	t.Helper()
	if len(faces) != 1 {
		t.Fatalf("found %d faces, want 1", len(faces))
	}
	return faces[0]
}

// dotted draws tiles with no line between them, and a dark dot at each pair of the given places.
func (b board) dotted(ink func(cell int) color.NRGBA, radius float64, places ...float64) board {
	for i := range b.columns * b.rows {
		b.box(ink(i), float64(i%b.columns)-0.03, float64(i/b.columns)-0.03, 1.06, 1.06, 0)
	}
	for _, x := range places {
		for _, y := range places {
			b.box(blackBody, x-radius, y-radius, 2*radius, 2*radius, radius)
		}
	}
	return b
}

// seamless is a small stickerless face, on which only the holes show where tiles of one colour meet.
func seamless(letters string) board { return newBoard(3, 3, 28, 9).dotted(spelt(letters), 0.08, 1, 2) }
