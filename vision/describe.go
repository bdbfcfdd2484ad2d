//go:build cgo

package vision

import (
	"cmp"
	"math"
	"slices"

	"github.com/lucasb-eyer/go-colorful"

	"github.com/cubecoach/cubecoach/calibrate"
	"github.com/cubecoach/cubecoach/vision/internal/grid"
	"github.com/cubecoach/cubecoach/vision/internal/raster"
	"github.com/cubecoach/cubecoach/vision/internal/search"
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
		face := Face{Size: g.Size, Confidence: m.Confidence(g)}
		for k, corner := range g.Plane.Corners() {
			face.Corners[k] = Point(corner)
		}
		for _, sticker := range g.Stickers() {
			face.Samples = append(face.Samples, calibrate.Sample{Lab: toLab(sticker.Colour), Weight: sticker.Weight})
		}
		faces[i] = upright(face)
	}
	return faces
}

func toLab(c raster.Colour) calibrate.Lab {
	l, a, b := colorful.Color{R: float64(c.R) / 255, G: float64(c.G) / 255, B: float64(c.B) / 255}.Lab()
	return calibrate.Lab{L: 100 * l, A: 100 * a, B: 100 * b}
}

// upright renumbers a face so that its first edge points most nearly to the right.
func upright(f Face) Face {
	best := f
	for range 3 {
		if f = fromNextCorner(f); rightward(f) > rightward(best) {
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

// fromNextCorner returns the same face, read from its second corner.
func fromNextCorner(f Face) Face {
	out := f
	out.Corners = [4]Point{f.Corners[1], f.Corners[2], f.Corners[3], f.Corners[0]}
	out.Samples = make([]calibrate.Sample, len(f.Samples))
	for i := range out.Samples {
		row, column := i/f.Size, i%f.Size
		out.Samples[i] = f.Samples[column*f.Size+f.Size-1-row]
	}
	return out
}
