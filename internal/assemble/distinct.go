package assemble

import (
	"math"
	"slices"

	"github.com/cubecoach/cubecoach/calibrate"
	"github.com/cubecoach/cubecoach/internal/detect"
)

// beyondSixFaces counts the captures that the six most often shown faces leave over. It tells
// photographs of two cubes at once, where a search would try leaving out each of them in turn.
func (e *evidence) beyondSixFaces() (left int) {
	var faces [][]calibrate.Sample
	var times []int
	for _, c := range e.captures {
		front := c.views[0].Samples
		i := slices.IndexFunc(faces, func(face []calibrate.Sample) bool { return couldBeOneFace(face, front, e.Size) })
		if i < 0 {
			i, faces, times = len(faces), append(faces, front), append(times, 0)
		}
		times[i]++
	}
	slices.Sort(times)
	for _, n := range times[:max(0, len(times)-6)] {
		left += n
	}
	return left
}

// couldBeOneFace reports whether two views differ only by which way up they are, and by their light.
func couldBeOneFace(a, b []calibrate.Sample, size int) bool {
	const (
		otherColour     = 0.3  // as a distance between relit samples
		maxChangedShare = 0.26 // of the stickers, which fingers and glare may alter
	)
	first, second := relit(a), relit(b)
	for range 4 {
		changed := 0.0
		for i, p := range first {
			if q := second[i]; math.Hypot(math.Hypot(p[0]-q[0], p[1]-q[1]), p[2]-q[2]) > otherColour {
				changed += min(a[i].Weight, b[i].Weight)
			}
		}
		if changed < maxChangedShare*float64(len(a)) {
			return true
		}
		b, second = detect.Turned(b, size), detect.Turned(second, size)
	}
	return false
}

// relit returns a view's sRGB channels, each as a share of its highest level in the view.
func relit(samples []calibrate.Sample) [][3]float64 {
	var highest [3]float64
	all := make([][3]float64, len(samples))
	for i, s := range samples {
		for k, level := range s.RGB() {
			all[i][k], highest[k] = float64(level), max(highest[k], float64(level))
		}
	}
	floor := max(1, slices.Max(highest[:])/2) // a weaker channel is weak by the stickers' colours, not by the lamp's
	for i := range all {
		for k := range highest {
			all[i][k] /= max(highest[k], floor)
		}
	}
	return all
}
