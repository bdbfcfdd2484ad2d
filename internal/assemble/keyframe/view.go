// Package keyframe turns the faces found in frames into views of the cube's
// sides. For a video it picks the steady moments, fuses the frames of each, and
// notes how the cube was rotated in between.
package keyframe

import (
	"math"
	"slices"

	"github.com/cubecoach/cubecoach/calibrate"
	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/detect"
	"github.com/cubecoach/cubecoach/internal/geometry"
	"github.com/cubecoach/cubecoach/internal/model/viewpoint"
)

// View is the samples of one side of the holder's frame, in the order of a state.
type View struct {
	Side    cube.Face
	Samples []calibrate.Sample
	// Oblique marks a side too slanted to count as having been seen.
	Oblique bool
	// Legible marks an oblique side that is clear enough to count if no better view of it is to be had.
	Legible bool
}

// Position returns where a sample lies in the holder's frame.
func (v View) Position(sample int) int { return int(v.Side)*len(v.Samples) + sample }

const (
	// obliqueSquareness is the cosine of the tilt, about 63°, beyond which a side is oblique.
	obliqueSquareness = 0.45
	// legibleSquareness is that, about 74°, beyond which its stickers run together.
	legibleSquareness = 0.28
	// centreWeight discounts the middle of a 3x3, which often bears a logo.
	centreWeight = 0.6
	// MinConfidence is the detector's confidence below which a layer is out of line.
	MinConfidence = 0.5
	// MinWeight is the weight below which a sample, or a face's mean, is more hidden than seen.
	MinWeight = 0.5
)

// Views takes front as the side toward the camera, and adds the faces that share an edge with it.
func Views(front detect.Face, faces []detect.Face, from viewpoint.Viewpoint) []View {
	views := []View{{Side: from.Front(), Samples: weighted(front, 1)}}
	for _, face := range faces {
		if face.Size != front.Size || !WellFormed(face) {
			continue
		}
		listed, side, ok := detect.Beside(front, from.Front(), face)
		if !ok || slices.ContainsFunc(views, func(v View) bool { return v.Side == side }) {
			continue
		}
		if squareness := face.Corners.Squareness(); squareness < obliqueSquareness {
			views = append(views, View{side, weighted(listed, squareness), true, squareness > legibleSquareness && Readable(face)})
		} else {
			views = append(views, View{Side: side, Samples: weighted(listed, 1)})
		}
	}
	return views
}

// FrontUnclear reports whether the holder might as well mean another face by the one toward
// the camera. Cameras are often above or below a cube, and seldom far to one side of it.
func FrontUnclear(front detect.Face, faces []detect.Face) bool {
	const besideBand, aboveBand = 0.24, 0.08 // in squareness: 10° and 3° from seeing both alike
	return slices.ContainsFunc(faces, func(other detect.Face) bool {
		apart, band := other.Corners.Centre().Sub(front.Corners.Centre()), aboveBand
		if math.Abs(apart.X) > math.Abs(apart.Y) {
			band = besideBand
		}
		return apart.Len() > 1 && other.Corners.Squareness() > front.Corners.Squareness()-band
	})
}

// WellFormed reports whether a face has a sample for each of its stickers.
func WellFormed(face detect.Face) bool {
	return face.Size >= geometry.MinSize && len(face.Samples) == face.Size*face.Size
}

// Readable reports whether a face is whole and mostly uncovered.
func Readable(face detect.Face) bool {
	total := 0.0
	for _, s := range face.Samples {
		total += s.Weight
	}
	return face.Confidence >= MinConfidence && total >= MinWeight*float64(len(face.Samples))
}

func weighted(face detect.Face, weight float64) []calibrate.Sample {
	samples := slices.Clone(face.Samples)
	for i := range samples {
		samples[i].Weight *= weight
	}
	if face.Size == 3 {
		samples[len(samples)/2].Weight *= centreWeight
	}
	return samples
}
