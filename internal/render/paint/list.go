// Package paint describes a drawing as a list of shapes, and rasterises shapes
// and text, anti-aliased, on RGBA pictures.
package paint

import (
	"image"
	"image/color"

	"github.com/cubecoach/cubecoach/internal/geometry/space"
)

// List is a display list: shapes to be drawn in order, each over those before.
// Lengths are in pixels from the top left. Lists share their parts, so a shape
// must not be changed once it is in one.
type List []Shape

// Shape is a Fill, Stroke, Rect, Text or Group.
type Shape interface {
	draw(*Rasteriser)
	encode() (encoded encodedShape, drawable bool)
}

// Fill paints the union of some polygons.
type Fill struct {
	Color    color.NRGBA
	Polygons []Polygon
}

// Stroke paints the union of some lines, with round joints and ends.
type Stroke struct {
	Color color.NRGBA
	Width float64
	Paths []Polygon
	// Closed joins the end of each path to its start.
	Closed bool
}

// Rect paints a rectangle with rounded corners. At is its top left.
type Rect struct {
	Color    color.NRGBA
	At, Size space.Point
	Radius   float64
}

// Text is one line, which starts at At or is centred on it. At.Y is half way up the capitals.
type Text struct {
	Color   color.NRGBA
	Font    Font
	At      space.Point
	Centred bool
	Text    string
}

// Group is a drawing that seldom changes, so that its pixels are worth keeping
// between frames. Its shapes are measured from At and cut to Size.
type Group struct {
	// Name identifies the group from frame to frame. It is unique within a list.
	Name     string
	At, Size image.Point
	Shapes   List
}

// Add appends shapes to the list.
func (l *List) Add(shapes ...Shape) { *l = append(*l, shapes...) }
