// Package overlay turns the coach's view into the shapes that go over a video
// frame, the same for the window, the page and the recording.
package overlay

import (
	"image"
	"math"
	"time"

	"github.com/cubecoach/cubecoach/internal/coach"
	"github.com/cubecoach/cubecoach/internal/render/paint"
	"github.com/cubecoach/cubecoach/internal/words"
)

// Options say how the picture is shown.
type Options struct {
	// Mirror shows the person and their cube as a mirror would.
	Mirror bool
	// Bare leaves out every panel but the diagram, for a page that lays out its own words.
	Bare bool
	// Fill is a box that the picture will be enlarged to fit. Text drawn at that size stays sharp.
	Fill image.Point
}

// longestSide is the most pixels that a side of the picture is shown with.
const longestSide = 1920

// Size returns the size at which to show a frame: small frames are scaled up so
// that text stays legible, and huge ones down. Both sides are even, for encoders.
func (o Options) Size(frame image.Point) image.Point {
	short, long := float64(min(frame.X, frame.Y)), float64(max(frame.X, frame.Y))
	filling := min(float64(o.Fill.X)/float64(frame.X), float64(o.Fill.Y)/float64(frame.Y))
	scale := min(max(1, designSide/short, filling), longestSide/long)
	even := func(side int) int { return max(2, 2*int(math.Round(float64(side)*scale/2))) }
	return image.Pt(even(frame.X), even(frame.Y))
}

// KeyHelp names a key and what it does.
type KeyHelp struct{ Key, Action string }

// Scene is everything that is drawn on one frame.
type Scene struct {
	coach.View
	Time time.Duration
	// Source is the size of the frame in which the view's pose or faces were found.
	Source image.Point
	// Flipped says that the picture is that frame with left and right swapped.
	Flipped bool
	// Keys is the key help along the bottom edge, if any.
	Keys []KeyHelp
	// Paused, unless empty, says why there is no video.
	Paused string
}

// Overlay draws a run of frames. It is not safe for concurrent use.
type Overlay struct {
	options    Options
	size       image.Point
	layout     layout
	anchor     anchor
	loop       loop
	rasteriser paint.Rasteriser
}

// New returns an overlay that has drawn nothing yet.
func New(options Options) *Overlay { return &Overlay{options: options} }

// Draw draws the scene's shapes on a frame that has already been scaled and flipped.
// The picture's top left corner must be at the origin.
func (o *Overlay) Draw(picture *image.RGBA, scene Scene) {
	o.rasteriser.Draw(picture, o.Shapes(picture.Rect.Size(), scene))
}

// Shapes returns what goes over a picture of a given size. Scenes must come in
// order of time, because the cube's place is smoothed and the diagram moves.
func (o *Overlay) Shapes(size image.Point, scene Scene) (list paint.List) {
	if o.layout.panels == nil || size != o.size || scene.Viewpoint != o.anchor.viewpoint {
		o.size, o.layout, o.anchor = size, newLayout(size), newAnchor(size, scene.Viewpoint)
	}
	l := o.layout
	if scene.Paused != "" {
		return l.paused(scene)
	}
	o.anchor.observe(scene)
	p, opacity := o.anchor.pose(), o.anchor.opacity(scene.Time)
	seen := opacity > 0 && scene.Phase != coach.Solved
	head, front := o.loop.at(scene), o.anchor.front
	var next turn
	if head.asks() {
		next = turn{head.moveAsHeld(), sizeOf(scene.View), front}
	}

	if seen && head.asks() {
		list.Add(next.layers(p, opacity)...)
	} else if seen {
		list.Add(brackets(p, front, l.unit, opacity)...)
	}
	if seen {
		list.Add(stickerMarks(p, scene.View, opacity)...)
	}
	// An arrow may cover the side panels, but never the diagram or the messages.
	if !o.options.Bare {
		list.Add(l.sides(scene.View)...)
	}
	if seen && head.asks() {
		list.Add(next.arrowShapes(p, 1, opacity)...)
	}
	if seen && scene.Steadiness > 0 {
		list.Add(steadinessRing(p, front, l.unit, scene.Steadiness)...)
	}
	if showsDiagram(scene.View) {
		list.Add(l.diagram(scene.View, head)...)
	}
	floor := l.height
	if !o.options.Bare {
		messages, top := l.messages(scene)
		list, floor = append(list, messages...), top
	}
	if seen && head.asks() && opacity == 1 {
		text := words.InTurn(words.Caption(next.move, next.size, scene.Viewpoint), head.index, len(head.moves))
		list.Add(l.caption(text, next, p, floor)...)
	}
	return list
}
