package overlay

import (
	"image"
	"math"
	"slices"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/coach"
	"github.com/cubecoach/cubecoach/internal/geometry/space"
	"github.com/cubecoach/cubecoach/internal/model/rigid"
	"github.com/cubecoach/cubecoach/internal/render/paint"
	"github.com/cubecoach/cubecoach/internal/words"
)

// The names of the groups that make the diagram. A page may find them in a bare
// list and move them together, to lay the diagram out away from the video.
const (
	DiagramCard = "diagram-card"
	DiagramCube = "diagram"
)

// The heights of the diagram's title and caption, in layout units.
const (
	diagramTitle   = 28
	diagramCaption = 26
)

// showsDiagram is true between instructions too, so that the diagram does not blink.
func showsDiagram(view coach.View) bool {
	return len(view.Next) > 0 || view.Phase == coach.Solving && view.Colors != "" && (len(view.Moves) == 0 || view.Fault != nil)
}

// diagramSpan is as much as fits beside a cube in the middle of the picture, or above it.
func (l layout) diagramSpan() float64 {
	const cubeRoom, least, most = 240, 130, 240 // layout units
	u := l.unit
	beside := (l.width-cubeRoom*u)/2 - margin*u
	above := (l.height-cubeRoom*u)/2 - (margin+diagramTitle+diagramCaption)*u
	return math.Round(min(most*u, max(least*u, beside, above)))
}

// diagram shows the cube as its holder sees it, whatever the camera sees. The card
// and the cube are two groups, so that only the cube is drawn afresh as it turns.
func (l layout) diagram(view coach.View, head playhead) paint.List {
	u, span := l.unit, l.diagramSpan()
	m := modelOf(view)
	picture := l.cached(DiagramCube, func() panel {
		p := diagramPose(m, head.moves, span)
		var shapes paint.List
		if head.asks() {
			shapes = m.after(head.moves[:head.index]...).shapes(p, head.move(), head.progress)
			shapes.Add(diagramArrow(p, diagramTurn(head.move(), m.size))...)
		} else {
			shapes = m.shapes(p, cube.Move{}, 0)
		}
		return panel{Size: image.Pt(int(span), int(span)), Shapes: shapes}
	}, m.stickers, m.swatches, head)
	card := l.cached(DiagramCard, func() panel { return l.diagramCard(view, head) }, head.moves, head.index, view.Viewpoint)
	return paint.List{card.at(margin*u, margin*u), picture.at(margin*u, (margin+diagramTitle-4)*u)}
}

func (l layout) diagramCard(view coach.View, head playhead) panel {
	u, span := l.unit, l.diagramSpan()
	card := newPanel(span, span+(diagramTitle+diagramCaption-8)*u, cornerRadius*u, diagramColour)
	card.Shapes.Add(flushLeft(paint.Bold(14*u), muted, space.Pt(padding*u, 18*u), words.TitleDiagram))
	if !head.asks() {
		return card
	}
	t := diagramTurn(head.move(), sizeOf(view))
	// A first-timer needs no notation, and x, y and z would only puzzle them.
	if font, name := paint.Bold(24*u), notation(t.move); !t.move.IsRotation() {
		card.Shapes.Add(flushLeft(font, t.colour(), space.Pt(span-padding*u-font.Width(name), 19*u), name))
	}
	caption := words.InTurn(words.Layers(t.move, view.Viewpoint), head.index, len(head.moves))
	font := fitted(paint.Bold(19*u), caption, span-padding*u)
	card.Shapes.Add(centred(font, t.colour(), space.Pt(span/2, card.height()-17*u), caption))
	return card
}

// diagramArrow is bolder than those in the video, since it is smaller, and more so
// on the top, which is foreshortened.
func diagramArrow(p pose, t turn) paint.List {
	weight := 1.2
	if t.front == cube.U {
		weight = 1.5
	}
	return t.arrowShapes(p, weight, 1)
}

// diagramTurn puts a move's arrows on the near side, or on top for layers behind that.
func diagramTurn(move cube.Move, size int) turn {
	t := turn{move, size, cube.F}
	if t.aboutLineOfSight() && !t.turnsFront() {
		t.front = cube.U
	}
	return t
}

// diagramPose looks down on the near side and one more: the right, unless the moves
// or the marks are on the left alone.
func diagramPose(m model, moves cube.Moves, span float64) rigidPose {
	const (
		nearness   = 0.07
		pitch, yaw = 0.52, 0.44 // radians
	)
	matters := func(side cube.Face) bool {
		if len(moves) > 0 {
			return slices.ContainsFunc(moves, func(move cube.Move) bool { return move.Face == side && move.Last > 0 })
		}
		area := m.size * m.size
		return slices.ContainsFunc(m.stickers[int(side)*area:][:area], func(s sticker) bool { return s.mark != unmarked })
	}
	about := space.Vector{Y: -yaw}
	if matters(cube.L) && !matters(cube.R) {
		about.Y = yaw
	}
	// A corner is √3 half widths from the centre, so it just stays inside as it turns.
	upright := rigid.Upright(space.Pt(span/2, span/2), 0.495*span/math.Sqrt(3), nearness)
	return rigidPose{upright.Rotated(about).Rotated(space.Vector{X: pitch})}
}
