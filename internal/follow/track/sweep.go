package track

import (
	"cmp"
	"math"
	"slices"

	"github.com/cubecoach/cubecoach/internal/geometry/space"
	"github.com/cubecoach/cubecoach/internal/model/rigid"
)

// Sweep tries a cube of unknown colours in many orientations, about where the
// patch shows stickers, and returns the few that fit best. Each round tries others.
// Its size is zoom times that which the patch was cut for.
func (f *Fitter) Sweep(round int, nearness, zoom float64) []Placement {
	const orientations, kept = 120, 3
	type trial struct {
		Placement
		score float64
	}
	trials := make([]trial, orientations)
	centre := f.patch.Centroid(f.scale)
	for i := range trials {
		// A low-discrepancy sequence covers the choices evenly, however many rounds there are.
		n := float64(round*orientations + i)
		at := func(step float64) float64 { return 2*math.Mod(n*step, 1) - 1 }
		pose := rigid.Upright(centre.Plus(0.4*f.scale, space.Pt(at(0.8813), at(0.7767))), zoom*f.scale, nearness)
		pose = pose.Rotated(space.Vector{Z: at(0.6845) * math.Pi / 4}).Rotated(space.Vector{X: 0.8 * at(0.6032), Y: 0.8 * at(0.5316)})
		trials[i].Pose = pose
		trials[i].score, _ = f.score(&f.patch.Fine, &trials[i].Placement, &Blank)
	}
	slices.SortFunc(trials, func(a, b trial) int { return cmp.Compare(b.score, a.score) })
	best := make([]Placement, kept)
	for i := range best {
		best[i] = f.toPicture(trials[i].Placement)
	}
	return best
}
