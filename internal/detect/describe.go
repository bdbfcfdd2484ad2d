package detect

import (
	"cmp"
	"math"
	"slices"

	"github.com/cubecoach/cubecoach/calibrate"
	"github.com/cubecoach/cubecoach/internal/detect/grid"
	"github.com/cubecoach/cubecoach/internal/detect/search"
)

// describe turns a match into faces, the most frontal first.
func describe(m *search.Match) []Face {
	if m == nil {
		return nil
	}
	grids := slices.Clone(m.Faces)
	slices.SortStableFunc(grids, func(a, b grid.Face) int { return cmp.Compare(b.Plane.Area(), a.Plane.Area()) })
	faces := make([]Face, len(grids))
	for i := range grids {
		g := &grids[i]
		face := Face{Size: g.Size, Corners: g.Plane.Corners(), Confidence: m.Confidence(g)}
		for _, sticker := range g.Stickers() {
			c := sticker.Colour
			face.Samples = append(face.Samples, calibrate.Sample{Lab: calibrate.FromRGB(float64(c.R), float64(c.G), float64(c.B)), Weight: sticker.Weight})
		}
		faces[i] = upright(face)
	}
	return faces
}

// upright renumbers a face so that its first edge points most nearly to the right.
func upright(f Face) Face {
	best := f
	for range 3 {
		if f = f.StartingAt(1); rightward(f) > rightward(best) {
			best = f
		}
	}
	return best
}

// rightward is the cosine of the angle between a face's first edge and the x axis.
func rightward(f Face) float64 {
	dx, dy := f.Corners[1].X-f.Corners[0].X, f.Corners[1].Y-f.Corners[0].Y
	return dx / math.Hypot(dx, dy)
}
