package paint

import (
	"encoding/json"
	"fmt"
	"image/color"
	"math"

	"github.com/cubecoach/cubecoach/internal/geometry/space"
)

// encodedShape is any shape in the terms of an HTML canvas. A number that is left out is 0.
type encodedShape struct {
	Kind string `json:"kind"`
	Name string `json:"name,omitzero"`
	// Color is CSS's #rrggbbaa.
	Color string `json:"color,omitzero"`
	// Each path is x, y, x, y and so on. Those of a fill run clockwise, so that
	// the non-zero winding rule gives their union.
	Paths  [][]float64 `json:"paths,omitzero"`
	Width  float64     `json:"width,omitzero"`
	Closed bool        `json:"closed,omitzero"`
	// At is on the baseline, for text.
	At     []float64 `json:"at,omitzero"`
	Size   []float64 `json:"size,omitzero"`
	Radius float64   `json:"radius,omitzero"`
	Font   float64   `json:"font,omitzero"`
	Bold   bool      `json:"bold,omitzero"`
	Center bool      `json:"center,omitzero"`
	Text   string    `json:"text,omitzero"`
	// Shapes are a group's.
	Shapes []encodedShape `json:"shapes,omitzero"`
}

// MarshalJSON writes an array of shapes, to a tenth of a pixel. It leaves out
// those that are absurdly far away, as the rasteriser does.
func (l List) MarshalJSON() ([]byte, error) { return json.Marshal(l.encode()) }

func (l List) encode() []encodedShape {
	shapes := make([]encodedShape, 0, len(l))
	for _, shape := range l {
		if encoded, drawable := shape.encode(); drawable {
			shapes = append(shapes, encoded)
		}
	}
	return shapes
}

func (f Fill) encode() (encodedShape, bool) {
	shape := encodedShape{Kind: "fill", Color: css(f.Color)}
	for _, polygon := range f.Polygons {
		shape.Paths = append(shape.Paths, coordinates(polygon.clockwise()...))
	}
	return shape, !Bounds(f.Polygons...).Empty()
}

func (s Stroke) encode() (encodedShape, bool) {
	shape := encodedShape{Kind: "stroke", Color: css(s.Color), Width: tenths(s.Width), Closed: s.Closed}
	for _, path := range s.Paths {
		shape.Paths = append(shape.Paths, coordinates(path...))
	}
	return shape, !Bounds(s.Paths...).Empty() && s.Width < farthest
}

func (b Rect) encode() (encodedShape, bool) {
	shape := encodedShape{Kind: "rect", Color: css(b.Color), At: coordinates(b.At), Size: coordinates(b.Size), Radius: tenths(b.Radius)}
	return shape, !Bounds(Polygon{b.At, b.At.Add(b.Size)}).Empty()
}

func (t Text) encode() (encodedShape, bool) {
	return encodedShape{
		Kind: "text", Color: css(t.Color), At: coordinates(space.Pt(t.At.X, t.Font.baseline(t.At.Y))),
		Font: tenths(t.Font.Size), Bold: t.Font.Bold, Center: t.Centred, Text: t.Text,
	}, !Bounds(Polygon{t.At}).Empty()
}

func (g Group) encode() (encodedShape, bool) {
	return encodedShape{
		Kind: "group", Name: g.Name, Shapes: g.Shapes.encode(),
		At: []float64{float64(g.At.X), float64(g.At.Y)}, Size: []float64{float64(g.Size.X), float64(g.Size.Y)},
	}, true
}

func css(c color.NRGBA) string { return fmt.Sprintf("#%x", []byte{c.R, c.G, c.B, c.A}) }

func tenths(length float64) float64 { return math.Round(10*length) / 10 }

func coordinates(points ...space.Point) []float64 {
	flat := make([]float64, 0, 2*len(points))
	for _, point := range points {
		flat = append(flat, tenths(point.X), tenths(point.Y))
	}
	return flat
}
