package pipeline

import (
	"image"

	"github.com/cubecoach/cubecoach/internal/render/overlay"
	"github.com/cubecoach/cubecoach/internal/render/paint"
)

// Drawing is the overlay alone, for a front end that shows the video itself.
type Drawing struct {
	// Width and Height are those of the picture in which the shapes are measured.
	Width  int `json:"width"`
	Height int `json:"height"`
	// Flipped says that the shapes go over the frame with left and right swapped.
	Flipped bool `json:"flipped"`
	// Mirrored says that the frames are mirror images as they come.
	Mirrored bool       `json:"mirrored"`
	Shapes   paint.List `json:"shapes"`
}

// Drawing takes the place of [Pipeline.Picture] after a frame of a given size.
func (p *Pipeline) Drawing(frame image.Point) Drawing {
	size := p.options.Overlay.Size(frame)
	scene := overlay.Scene{View: p.View(), Time: p.now, Source: frame, Flipped: p.options.Overlay.Mirror != p.mirrored}
	return Drawing{size.X, size.Y, scene.Flipped, p.mirrored, p.compositor.overlay.Shapes(size, scene)}
}

// Current returns the latest frame's event, with any keys pressed since and nothing to sound again.
func (p *Pipeline) Current() Event {
	event := newEvent(p.event.Frame, p.View())
	event.Cue = ""
	return event
}
