package paint

import (
	"image"
	"reflect"

	"github.com/cubecoach/cubecoach/internal/geometry/space"
)

// Rasteriser draws lists on pictures, and keeps the pixels of each group until
// the group changes. The zero Rasteriser is ready. It is not safe for concurrent use.
type Rasteriser struct {
	canvas Canvas
	groups map[string]rasterisedGroup
}

type rasterisedGroup struct {
	shapes  List
	picture *image.RGBA
}

// Draw draws a list over what the picture holds.
func (r *Rasteriser) Draw(picture *image.RGBA, list List) {
	r.canvas.RGBA = picture
	for _, shape := range list {
		shape.draw(r)
	}
	r.canvas.RGBA = nil // the caller may free the pixels
}

func (f Fill) draw(r *Rasteriser) { r.canvas.Fill(f.Color, f.Polygons...) }

func (s Stroke) draw(r *Rasteriser) {
	var cover []Polygon
	for _, path := range s.Paths {
		if s.Closed && len(path) > 0 {
			cover = append(cover, path.Outline(s.Width)...)
		} else {
			cover = append(cover, Line(s.Width, path...)...)
		}
	}
	r.canvas.Fill(s.Color, cover...)
}

func (b Rect) draw(r *Rasteriser) {
	r.canvas.Fill(b.Color, Box(b.At.X, b.At.Y, b.Size.X, b.Size.Y, b.Radius))
}

func (t Text) draw(r *Rasteriser) {
	if t.Centred {
		r.canvas.WriteCentred(t.Font, t.Color, t.At, t.Text)
	} else {
		r.canvas.Write(t.Font, t.Color, t.At, t.Text)
	}
}

func (g Group) draw(r *Rasteriser) {
	kept, ok := r.groups[g.Name]
	// DeepEqual returns at once when given the very same slice, which is the usual case.
	if !ok || kept.picture.Rect.Size() != g.Size || !reflect.DeepEqual(kept.shapes, g.Shapes) {
		kept = rasterisedGroup{g.Shapes, image.NewRGBA(image.Rect(0, 0, max(0, g.Size.X), max(0, g.Size.Y)))}
		new(Rasteriser).Draw(kept.picture, g.Shapes)
		if r.groups == nil {
			r.groups = map[string]rasterisedGroup{}
		}
		r.groups[g.Name] = kept
	}
	r.canvas.Place(kept.picture, space.Pt(float64(g.At.X), float64(g.At.Y)))
}
