package segment

import (
	"image"
	"math"

	"github.com/cubecoach/cubecoach/internal/detect/raster"
	"github.com/cubecoach/cubecoach/internal/geometry/space"
)

// Source is a frame as the tracker sees it.
type Source struct {
	*raster.Pyramid
	// Mirrored swaps left and right, so that a mirror image shows the real cube.
	Mirrored bool
	// Gain comes from an Exposure.
	Gain [3]float64
}

// Sampler reads a source at one resolution.
type Sampler struct {
	level *raster.Image
	// A place in the picture lies at zoom times it, plus shift, in the level.
	zoom, shift space.Point
	gain        [3]float64
}

// pixelsPerStep is the least that a level has between two places that are read. Interpolation covers the rest.
const pixelsPerStep = 0.7

// Sampler returns a reader for places that lie about a step apart, in pixels.
func (s Source) Sampler(step float64) Sampler {
	level := s.LevelFor(step, pixelsPerStep)
	return s.reading(s.Level(level), level, image.Point{})
}

// samplerNear is Sampler for the places within reach of one. It halves only that part of the picture, in some scratch memory.
func (s Source) samplerNear(centre space.Point, reach, step float64, scratch *raster.Pyramid) Sampler {
	level := s.LevelFor(step, pixelsPerStep)
	width, height := s.Size()
	if s.Mirrored {
		centre.X = float64(width) - centre.X
	}
	x, y, block := int(centre.X), int(centre.Y), 1<<level
	margin := int(reach) + 2*block
	part := image.Rect((x-margin)&-block, (y-margin)&-block, x+margin, y+margin).Intersect(image.Rect(0, 0, width, height))
	if level == 0 || min(part.Dx(), part.Dy()) < 2*block {
		return s.Sampler(step)
	}
	scratch.ResetToCrop(s.Level(0), part)
	return s.reading(scratch.Level(level), level, part.Min)
}

// reading returns a reader of a level of the part of the picture that begins at an origin.
func (s Source) reading(pixels *raster.Image, level int, origin image.Point) Sampler {
	zoom := 1 / float64(int(1)<<level)
	out := Sampler{level: pixels, zoom: space.Pt(zoom, zoom), shift: space.Pt(float64(origin.X), float64(origin.Y)).Scale(-zoom), gain: s.Gain}
	if width, _ := s.Size(); s.Mirrored {
		out.zoom.X, out.shift.X = -zoom, out.shift.X+zoom*float64(width)
	}
	return out
}

// At returns red, green and blue at a place, and whether that is in the picture.
func (s *Sampler) At(place space.Point) (rgb space.Vector, ok bool) {
	c, ok := s.level.At(place.X*s.zoom.X+s.shift.X, place.Y*s.zoom.Y+s.shift.Y)
	channel := func(value int32, gain float64) float64 {
		if value >= clipped { // it was brighter still, by an unknown amount
			gain = max(gain, math.Sqrt(gain))
		}
		return float64(value) * gain
	}
	return space.Vector{X: channel(c.R, s.gain[0]), Y: channel(c.G, s.gain[1]), Z: channel(c.B, s.gain[2])}, ok
}
