package segment

import (
	"math"
	"slices"
	"time"

	"github.com/cubecoach/cubecoach/internal/detect/raster"
	"github.com/cubecoach/cubecoach/internal/geometry/space"
)

const (
	probeColumns, probeRows = 16, 12
	// A channel outside this range says nothing about the exposure.
	minProbe, clipped = 16, 245
	// referenceTime is how quickly the reference follows the scene, and anchorTime how
	// quickly a gain is given up to the colours, which learn it by themselves.
	referenceTime, anchorTime = 2 * time.Second, 20 * time.Second
	maxGain                   = 2.5
)

// Exposure follows a camera's automatic exposure and white balance from the parts
// of the room that keep still. The zero Exposure is ready for use.
type Exposure struct {
	reference [probeColumns * probeRows][3]float64
	started   bool
}

// Gain returns the factors on red, green and blue that make a frame look like those before.
func (e *Exposure) Gain(picture *raster.Pyramid, elapsed time.Duration) (gain [3]float64) {
	width, _ := picture.Size()
	level := picture.Level(picture.LevelFor(float64(width), 4*probeColumns))
	var probes [len(e.reference)][3]float64
	for i := range probes {
		c := level.Pixel((2*(i%probeColumns)+1)*level.Width/(2*probeColumns), (2*(i/probeColumns)+1)*level.Height/(2*probeRows))
		probes[i] = [3]float64{float64(c.R), float64(c.G), float64(c.B)}
	}
	if !e.started {
		e.reference, e.started = probes, true
	}
	follow, anchor := 1-math.Exp(-elapsed.Seconds()/referenceTime.Seconds()), 1-math.Exp(-elapsed.Seconds()/anchorTime.Seconds())
	for k := range gain {
		ratios := make([]float64, 0, len(probes))
		for i, probe := range probes {
			if probe[k] > minProbe && probe[k] < clipped && e.reference[i][k] > minProbe {
				ratios = append(ratios, e.reference[i][k]/probe[k])
			}
		}
		gain[k] = min(maxGain, max(1/maxGain, mode(ratios)))
		for i, probe := range probes {
			if reference := &e.reference[i][k]; probe[k] < clipped {
				*reference += follow*(gain[k]*probe[k]-*reference) + anchor*(probe[k]-*reference)
			}
		}
	}
	return gain
}

// mode returns the middle of the densest third of some ratios, or 1 if they are too few to tell.
func mode(ratios []float64) float64 {
	const fewest = 24
	if len(ratios) < fewest {
		return 1
	}
	slices.Sort(ratios)
	span, best := len(ratios)/3, 0
	for i := range ratios[span:] {
		if ratios[i+span]/ratios[i] < ratios[best+span]/ratios[best] {
			best = i
		}
	}
	return ratios[best+span/2]
}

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
	zoom  space.Point
	shift float64
	gain  [3]float64
}

// Sampler returns a reader for places that lie about a step apart, in pixels.
func (s Source) Sampler(step float64) Sampler {
	const pixelsPerStep = 0.7 // interpolation covers the rest
	level := s.LevelFor(step, pixelsPerStep)
	zoom := 1 / float64(int(1)<<level)
	out := Sampler{level: s.Level(level), zoom: space.Pt(zoom, zoom), gain: s.Gain}
	if width, _ := s.Size(); s.Mirrored {
		out.zoom.X, out.shift = -zoom, zoom*float64(width)
	}
	return out
}

// At returns red, green and blue at a place, and whether that is in the picture.
func (s *Sampler) At(place space.Point) (rgb space.Vector, ok bool) {
	c, ok := s.level.At(place.X*s.zoom.X+s.shift, place.Y*s.zoom.Y)
	channel := func(value int32, gain float64) float64 {
		if value >= clipped { // it was brighter still, by an unknown amount
			gain = max(gain, math.Sqrt(gain))
		}
		return float64(value) * gain
	}
	return space.Vector{X: channel(c.R, s.gain[0]), Y: channel(c.G, s.gain[1]), Z: channel(c.B, s.gain[2])}, ok
}
