package overlay

import (
	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/geometry/space"
	"github.com/cubecoach/cubecoach/internal/model/rigid"
	"github.com/cubecoach/cubecoach/internal/render/paint"
)

// brackets show that the cube is seen, while there is no move to make.
func brackets(p pose, front cube.Face, unit, opacity float64) paint.List {
	const reach, arm = 1.1, 0.4
	middle, right, down := rigid.Axes(front)
	at := func(x, y float64) space.Vector { return middle.Plus(x, right).Plus(y, down) }
	var paths []paint.Polygon
	for _, x := range []float64{-reach, reach} {
		for _, y := range []float64{-reach, reach} {
			paths = append(paths, projectAll(p, at(x*(1-arm), y), at(x, y), at(x, y*(1-arm))))
		}
	}
	return paint.List{
		paint.Stroke{Color: paint.Faded(dark, 0.6*opacity), Width: 6 * unit, Paths: paths},
		paint.Stroke{Color: paint.Faded(light, opacity), Width: 3 * unit, Paths: paths},
	}
}

// steadinessRing closes as the face is held still.
func steadinessRing(p pose, front cube.Face, unit, steadiness float64) paint.List {
	middle, _, _ := rigid.Axes(front)
	centre, radius := p.project(middle), max(12*unit, 0.12*p.side())
	arc := paint.Arc(centre, radius, -90, -90+360*min(1, steadiness))
	return paint.List{
		paint.Stroke{Color: paint.Faded(dark, 0.7), Width: 0.5 * radius, Paths: []paint.Polygon{paint.Disc(centre, radius)}, Closed: true},
		paint.Stroke{Color: goodColour, Width: 0.28 * radius, Paths: []paint.Polygon{arc}},
	}
}

// caption hangs a turn's caption under the cube and its arrows, if it fits above the floor.
func (l layout) caption(text string, t turn, p pose, floor float64) paint.List {
	if text == "" {
		return nil
	}
	label := l.label("caption", text, 17, t.colour(), panelColour)
	middle, _, _ := rigid.Axes(t.front)
	face := projectAll(p, square(t.front, middle, 1)...)
	taken := paint.Bounds(append(t.arrowPolygons(p, 1), face)...)
	top := float64(taken.Max.Y) + 6*l.unit
	if taken.Empty() || top+label.height() > floor {
		return nil
	}
	return paint.List{label.at(max(0, min(face.Centre().X-label.width()/2, l.width-label.width())), top)}
}
