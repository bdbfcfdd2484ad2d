package paint

import (
	"math"
	"slices"

	"github.com/cubecoach/cubecoach/internal/geometry/space"
)

// Polygon is a closed outline.
type Polygon []space.Point

// Area is positive when the outline runs clockwise in the picture.
func (p Polygon) Area() float64 {
	area := 0.0
	for i, a := range p {
		b := p[(i+1)%len(p)]
		area += a.X*b.Y - b.X*a.Y
	}
	return area / 2
}

func (p Polygon) clockwise() Polygon {
	if p.Area() < 0 {
		p = slices.Clone(p)
		slices.Reverse(p)
	}
	return p
}

// Centre returns the mean of the corners.
func (p Polygon) Centre() space.Point {
	var centre space.Point
	for _, corner := range p {
		centre = centre.Plus(1/float64(len(p)), corner)
	}
	return centre
}

// Outline returns the shapes that cover the polygon's edge.
func (p Polygon) Outline(width float64) []Polygon {
	return Line(width, append(slices.Clip(p), p[0])...)
}

// Arc returns points along a circle, between angles in degrees clockwise from the right.
func Arc(centre space.Point, radius, from, to float64) []space.Point {
	steps := 2 + int(math.Abs(to-from)/360*min(64, 8+2*max(radius, 0)))
	points := make([]space.Point, steps+1)
	for i := range points {
		sin, cos := math.Sincos((from + (to-from)*float64(i)/float64(steps)) * math.Pi / 180)
		points[i] = centre.Plus(radius, space.Pt(cos, sin))
	}
	return points
}

// Disc returns a circle.
func Disc(centre space.Point, radius float64) Polygon { return Arc(centre, radius, 0, 360) }

// Box returns a rectangle with rounded corners.
func Box(x, y, width, height, radius float64) Polygon {
	radius = min(radius, width/2, height/2)
	left, top, right, bottom := x+radius, y+radius, x+width-radius, y+height-radius
	return slices.Concat(
		Arc(space.Pt(left, top), radius, 180, 270), Arc(space.Pt(right, top), radius, 270, 360),
		Arc(space.Pt(right, bottom), radius, 0, 90), Arc(space.Pt(left, bottom), radius, 90, 180))
}

// Line returns the shapes that cover a line through points, with round joints and ends.
func Line(width float64, points ...space.Point) []Polygon {
	shapes := make([]Polygon, 0, 2*len(points))
	for i, a := range points {
		shapes = append(shapes, Disc(a, width/2))
		if i > 0 {
			b := points[i-1]
			side := b.Sub(a).Normal()
			shapes = append(shapes, Polygon{
				a.Plus(width/2, side), b.Plus(width/2, side), b.Plus(-width/2, side), a.Plus(-width/2, side),
			})
		}
	}
	return shapes
}
