package segment

import (
	"math"
	"slices"
	"time"

	"github.com/cubecoach/cubecoach/internal/detect/raster"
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
func (e *Exposure) Gain(picture *raster.Image, elapsed time.Duration) (gain [3]float64) {
	var probes [len(e.reference)][3]float64
	for i := range probes {
		probes[i] = probe(picture, (2*(i%probeColumns)+1)*picture.Width/(2*probeColumns), (2*(i/probeColumns)+1)*picture.Height/(2*probeRows))
	}
	if !e.started {
		e.reference, e.started = probes, true
	}
	follow, anchor := 1-math.Exp(-elapsed.Seconds()/referenceTime.Seconds()), 1-math.Exp(-elapsed.Seconds()/anchorTime.Seconds())
	for k := range gain {
		ratios := make([]float64, 0, len(probes))
		for i, seen := range probes {
			if seen[k] > minProbe && seen[k] < clipped && e.reference[i][k] > minProbe {
				ratios = append(ratios, e.reference[i][k]/seen[k])
			}
		}
		gain[k] = min(maxGain, max(1/maxGain, mode(ratios)))
		for i, seen := range probes {
			if reference := &e.reference[i][k]; seen[k] < clipped {
				*reference += follow*(gain[k]*seen[k]-*reference) + anchor*(seen[k]-*reference)
			}
		}
	}
	return gain
}

// probe averages a few pixels about a place, which is enough to quieten a sensor's noise.
func probe(picture *raster.Image, x, y int) (rgb [3]float64) {
	const side, gap = 4, 2
	for i := range side * side {
		c := picture.Pixel(min(x+gap*(i%side), picture.Width-1), min(y+gap*(i/side), picture.Height-1))
		rgb = [3]float64{rgb[0] + float64(c.R)/(side*side), rgb[1] + float64(c.G)/(side*side), rgb[2] + float64(c.B)/(side*side)}
	}
	return rgb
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
