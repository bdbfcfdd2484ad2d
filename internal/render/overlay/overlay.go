// Package overlay draws the coach's view on a video frame, the same for the
// window, the page and the recording.
package overlay

import (
	"image"
	"math"
	"time"

	"github.com/cubecoach/cubecoach/internal/coach"
	"github.com/cubecoach/cubecoach/internal/detect"
	"github.com/cubecoach/cubecoach/internal/geometry"
	"github.com/cubecoach/cubecoach/internal/geometry/space"
	"github.com/cubecoach/cubecoach/internal/render/paint"
)

// Options say how the picture is shown.
type Options struct {
	// Mirror shows the person and their cube as a mirror would.
	Mirror bool
	// Bare leaves out the panels, for a page that lays out its own.
	Bare bool
	// Fill is a box that the picture will be enlarged to fit. Text drawn at that size stays sharp.
	Fill image.Point
}

// KeyHelp names a key and what it does.
type KeyHelp struct{ Key, Action string }

// Scene is everything that is drawn on one frame.
type Scene struct {
	coach.View
	Time time.Duration
	// Source is the size of the frame in which the view's faces were found.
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
	options Options
	canvas  paint.Canvas
	// unit is the length in pixels that the layout calls 1.
	unit          float64
	width, height float64
	anchor        anchor
	panels        map[string]panel
}

// New returns an overlay that has drawn nothing yet.
func New(options Options) *Overlay { return &Overlay{options: options} }

// The layout is designed for a picture whose short side is designSide.
const (
	designSide  = 480
	longestSide = 1920
)

// Size returns the size at which to show a frame: small frames are scaled up so
// that text stays legible, and huge ones down. Both sides are even, for encoders.
func (o Options) Size(frame image.Point) image.Point {
	short, long := float64(min(frame.X, frame.Y)), float64(max(frame.X, frame.Y))
	filling := min(float64(o.Fill.X)/float64(frame.X), float64(o.Fill.Y)/float64(frame.Y))
	scale := min(max(1, designSide/short, filling), longestSide/long)
	even := func(side int) int { return max(2, 2*int(math.Round(float64(side)*scale/2))) }
	return image.Pt(even(frame.X), even(frame.Y))
}

// Draw draws the scene on a frame that has already been scaled and flipped.
// The picture's top left corner must be at the origin.
func (o *Overlay) Draw(picture *image.RGBA, scene Scene) {
	if o.canvas.RGBA == nil || o.canvas.Rect != picture.Rect {
		o.width, o.height = float64(picture.Rect.Dx()), float64(picture.Rect.Dy())
		o.unit = max(0.25, min(o.width, o.height)/designSide)
		o.anchor, o.panels = newAnchor(o.width, o.height), map[string]panel{}
	}
	o.canvas.RGBA = picture
	if scene.Paused != "" {
		o.drawPaused(scene)
		return
	}
	o.follow(scene)
	opacity := o.anchor.opacity(scene.Time)
	if scene.Phase == coach.Solved {
		opacity = 0
	}
	// An arrow may cover the corner panels, but never the words.
	moving, floor := opacity > 0 && len(scene.Next) > 0, o.height
	if moving {
		drawLayers(&o.canvas, o.anchor.pose(), scene.Next[0], sizeOf(scene.View), opacity)
	} else if opacity > 0 {
		o.drawBrackets(opacity)
	}
	if !o.options.Bare {
		o.drawCorners(scene.View)
	}
	if moving {
		drawArrows(&o.canvas, o.anchor.pose(), scene.Next[0], sizeOf(scene.View), opacity)
	}
	if opacity > 0 && scene.Steadiness > 0 {
		o.drawSteadiness(scene.Steadiness)
	}
	if !o.options.Bare {
		floor = o.drawWords(scene)
	}
	if moving && opacity == 1 {
		o.drawCaption(scene.Next[0], sizeOf(scene.View), floor)
	}
}

// follow moves the anchor to the cube in this frame, if there is one.
func (o *Overlay) follow(scene Scene) {
	face := scene.Front
	if face == nil && len(scene.Faces) > 0 && len(scene.Next) == 0 {
		// Any face will do for brackets, which look the same every way round.
		face = &scene.Faces[0]
	}
	if face == nil {
		return
	}
	outline := o.outline(face, scene)
	if !outline.convex() {
		return
	}
	others := make([]quad, len(scene.Faces))
	for i := range others {
		others[i] = o.outline(&scene.Faces[i], scene)
	}
	o.anchor.follow(outline, others, scene.Time)
}

func (o *Overlay) outline(face *detect.Face, scene Scene) quad {
	var outline quad
	for i, corner := range face.Corners {
		outline[i] = space.Pt(corner.X*o.width/float64(scene.Source.X), corner.Y*o.height/float64(scene.Source.Y))
		if scene.Flipped {
			outline[i].X = o.width - outline[i].X
		}
	}
	return outline
}

// sizeOf returns the size of cube to draw, which is a 3x3 until one has been seen.
func sizeOf(view coach.View) int {
	if view.Size < geometry.MinSize || view.Size > geometry.MaxSize {
		return 3
	}
	return view.Size
}
