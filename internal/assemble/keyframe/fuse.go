package keyframe

import (
	"math"
	"slices"

	"github.com/cubecoach/cubecoach/calibrate"
	"github.com/cubecoach/cubecoach/cube"
)

// Fused merges the sightings, sticker by sticker, into one view of each side
// that most of them show. The first is of the side toward the camera.
func (t *Track) Fused() (fused []View) {
	from := t.from
	for _, side := range []cube.Face{from.Front(), from.Across(Top), from.Across(Right), from.Across(Bottom), from.Across(Left)} {
		var views []View
		for _, s := range t.sightings {
			if i := slices.IndexFunc(s.views, func(v View) bool { return v.Side == side }); i >= 0 {
				views = append(views, s.views[i])
			}
		}
		if 2*len(views) > len(t.sightings) {
			fused = append(fused, fuse(views))
		}
	}
	return fused
}

func fuse(views []View) View {
	fused := View{Side: views[0].Side, Oblique: views[len(views)/2].Oblique}
	samples := make([]calibrate.Sample, len(views))
	for i := range views[0].Samples {
		for k, v := range views {
			samples[k] = v.Samples[i]
		}
		fused.Samples = append(fused.Samples, medoid(samples))
	}
	return fused
}

// medoid returns the sample nearest to the others by weight, so that a passing finger or gleam leaves no trace.
func medoid(samples []calibrate.Sample) (best calibrate.Sample) {
	const hiddenPenalty = 10 // Lab units, for a sample of no weight
	least := math.Inf(1)
	for _, a := range samples {
		total := hiddenPenalty * (1 - a.Weight) * float64(len(samples))
		for _, b := range samples {
			total += b.Weight * math.Sqrt((a.L-b.L)*(a.L-b.L)+(a.A-b.A)*(a.A-b.A)+(a.B-b.B)*(a.B-b.B))
		}
		if total <= least {
			best, least = a, total
		}
	}
	return best
}
