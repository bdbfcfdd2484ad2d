package pipeline

import (
	"image"
	"image/draw"

	"github.com/cubecoach/cubecoach/internal/detect/raster"
	"github.com/cubecoach/cubecoach/internal/render/overlay"
)

// blankSize is the size of the black picture that is shown before any frame has come.
var blankSize = image.Pt(640, 480)

// compositor scales and mirrors a frame, and draws the overlay on it.
type compositor struct {
	overlay *overlay.Overlay
	options overlay.Options
	// background is the latest frame as shown, kept so that a pause has a picture.
	background, output *image.RGBA
	source             image.Point
	flipped            bool
}

func newCompositor(options overlay.Options) *compositor {
	return &compositor{overlay: overlay.New(options), options: options}
}

func (c *compositor) resize(size image.Point) {
	if bounds := (image.Rectangle{Max: size}); c.background == nil || c.background.Rect != bounds {
		c.background, c.output = image.NewRGBA(bounds), image.NewRGBA(bounds)
	}
}

// setBackground puts a frame behind the pictures that follow.
func (c *compositor) setBackground(frame *raster.Image, flip bool) {
	c.source, c.flipped = image.Pt(frame.Width, frame.Height), flip
	c.resize(c.options.Size(c.source))
	resample(c.background, frame, flip)
}

func (c *compositor) draw(scene overlay.Scene) *image.RGBA {
	if c.background == nil {
		c.source = blankSize
		c.resize(blankSize)
		draw.Draw(c.background, c.background.Rect, image.Black, image.Point{}, draw.Src)
	}
	copy(c.output.Pix, c.background.Pix)
	scene.Source, scene.Flipped = c.source, c.flipped
	c.overlay.Draw(c.output, scene)
	return c.output
}
