package debugview

import (
	"image"
	"image/color"

	"golang.org/x/image/draw"

	"github.com/cubecoach/cubecoach/internal/detect"
	"github.com/cubecoach/cubecoach/internal/detect/blob"
	"github.com/cubecoach/cubecoach/internal/detect/grid"
	"github.com/cubecoach/cubecoach/internal/detect/pose"
	"github.com/cubecoach/cubecoach/internal/detect/raster"
	"github.com/cubecoach/cubecoach/internal/detect/search"
	"github.com/cubecoach/cubecoach/internal/geometry/space"
	"github.com/cubecoach/cubecoach/internal/render/paint"
)

// stageSide is the length in pixels of the longer side of a stage's picture.
const stageSide = 960

// Stage is a picture of one step of the search, for people to look at.
type Stage struct {
	// Name is one lower-case word.
	Name    string
	Picture image.Image
}

// Stages draws how the detector works through a picture, step by step. Which steps
// there are, and how they look, may change with the detector.
func Stages(picture *raster.Image) []Stage {
	if !detect.Searchable(picture) {
		return nil
	}
	var s search.Searcher
	s.Pyramid.Reset(*picture)
	blobs, grids, faces := newSketch(&s.Pyramid), newSketch(&s.Pyramid), newSketch(&s.Pyramid)
	finest := 0
	s.Observe = func(level int, found []blob.Blob, fitted []grid.Cube) {
		finest = level
		blobs.drawBlobs(found)
		for i := range fitted {
			front := fitted[i].Front()
			grids.drawGrid(front, qualityInk(front.Quality()))
		}
	}
	if match := s.Find(); match != nil {
		for i := range match.Faces {
			faces.drawFace(&match.Faces[i], match.Confidence(&match.Faces[i]))
		}
	}
	edges := drawEdges(s.Pyramid.Level(finest), faces.Rect)
	return []Stage{{"edges", edges}, {"patches", blobs.RGBA}, {"grids", grids.RGBA}, {"faces", faces.RGBA}}
}

// sketch is a copy of the picture to draw on.
type sketch struct {
	*paint.Canvas
	scale float64
}

func newSketch(p *raster.Pyramid) sketch {
	width, height := p.Size()
	longer := float64(max(width, height))
	m := p.Level(p.LevelFor(longer, stageSide))
	source := image.NewNRGBA(image.Rect(0, 0, m.Width, m.Height))
	for i := range m.Width * m.Height {
		source.SetNRGBA(i%m.Width, i/m.Width, ink(m.Pixel(i%m.Width, i/m.Width)))
	}
	scale := stageSide / longer
	s := sketch{paint.NewCanvas(max(1, float64(width)*scale), max(1, float64(height)*scale)), scale}
	draw.ApproxBiLinear.Scale(s.RGBA, s.Rect, source, source.Rect, draw.Src, nil)
	return s
}

func drawEdges(m *raster.Image, size image.Rectangle) image.Image {
	edges := new(blob.Finder).Edges(m, image.Rect(0, 0, m.Width, m.Height))
	for i, strength := range edges.Pix {
		edges.Pix[i] = byte(min(255, 3*int(strength))) // faint edges matter too
	}
	out := image.NewGray(size)
	draw.ApproxBiLinear.Scale(out, size, edges, edges.Rect, draw.Src, nil)
	return out
}

func ink(c raster.Colour) color.NRGBA {
	return color.NRGBA{R: uint8(c.R), G: uint8(c.G), B: uint8(c.B), A: 255}
}

// qualityInk runs from magenta for the worst to cyan for the best.
func qualityInk(quality float64) color.NRGBA {
	good := uint8(255 * grid.Ramp{From: 0.3, To: 0.8}.At(quality))
	return color.NRGBA{R: 255 - good, G: good, B: 255, A: 255}
}

func (s sketch) point(v space.Point) space.Point { return v.Scale(s.scale) }

func (s sketch) drawBlobs(blobs []blob.Blob) {
	for _, b := range blobs {
		var outline paint.Polygon
		flat := pose.Flat(b.Centre, b.Right.Scale(0.5), b.Down.Scale(0.5))
		plane := flat.Plane(pose.Front)
		for _, corner := range plane.Corners() {
			outline = append(outline, s.point(corner))
		}
		s.Fill(qualityInk(1), outline.Outline(1.5)...)
	}
}

func (s sketch) drawGrid(f *grid.Face, ink color.NRGBA) {
	for line := range f.Size + 1 {
		at := 2*float64(line)/float64(f.Size) - 1
		s.Fill(ink, paint.Line(2, s.point(f.Plane.At(at, -1)), s.point(f.Plane.At(at, 1)))...)
		s.Fill(ink, paint.Line(2, s.point(f.Plane.At(-1, at)), s.point(f.Plane.At(1, at)))...)
	}
}

// drawFace shows each sampled colour in a ring whose ink is its weight.
func (s sketch) drawFace(f *grid.Face, confidence float64) {
	s.drawGrid(f, qualityInk(confidence))
	narrow, _ := f.Plane.Spans()
	radius := 0.2 * narrow * s.scale / float64(f.Size)
	for i, sticker := range f.Stickers() {
		centre := s.point(f.Plane.At(f.PlanePoint(i%f.Size, i/f.Size, space.Point{})))
		s.Fill(paint.Hex(0), paint.Disc(centre, radius+4))
		s.Fill(qualityInk(sticker.Weight), paint.Disc(centre, radius+3))
		s.Fill(ink(sticker.Colour), paint.Disc(centre, radius))
	}
}
