//go:build cgo

package vision

import (
	"fmt"
	"image"
	"math"
	"testing"

	"gocv.io/x/gocv"

	"github.com/cubecoach/cubecoach/internal/sim"
)

// eachResolution runs a benchmark on the frames of some poses, as a webcam's JPEGs would give them.
func eachResolution(b *testing.B, poses []sim.Pose, run func(b *testing.B, frames []gocv.Mat)) {
	for _, size := range []image.Point{{640, 480}, {1280, 720}} {
		b.Run(fmt.Sprintf("%dx%d", size.X, size.Y), func(b *testing.B) {
			camera := sim.NewCamera(sim.Look{Seed: 1, Width: size.X, Height: size.Y, Pitch: 22, Grain: true})
			webcam := alteration{gain: [3]float64{1, 1, 1}, quality: 80}
			frames := make([]gocv.Mat, len(poses))
			for i, held := range poses {
				frames[i] = webcam.expose(toMat(b, camera.Render(held)))
				b.Cleanup(func() { frames[i].Close() })
			}
			b.ReportAllocs()
			run(b, frames)
		})
	}
}

// swaying returns a cube at rest in a hand, or lowered out of the picture.
func swaying(lowered float64) []sim.Pose {
	poses := film(3, "R U")
	for i := range poses {
		poses[i] = sim.Pose{Time: poses[i].Time, State: poses[0].State, Lowered: lowered}
	}
	return poses
}

func findEach(b *testing.B, frames []gocv.Mat) {
	for i := 0; b.Loop(); i++ {
		Find(frames[i%len(frames)])
	}
}

// trackEach plays the frames forward and back, so that the cube never jumps.
func trackEach(b *testing.B, frames []gocv.Mat) {
	tracker := NewTracker(3)
	for i := 0; b.Loop(); i++ {
		k := i % (2 * len(frames))
		tracker.Next(frames[min(k, 2*len(frames)-1-k)])
	}
}

func BenchmarkFind(b *testing.B)        { eachResolution(b, swaying(0), findEach) }
func BenchmarkFindNothing(b *testing.B) { eachResolution(b, swaying(1), findEach) }
func BenchmarkFollow(b *testing.B)      { eachResolution(b, swaying(0), trackEach) }
func BenchmarkFollowTurns(b *testing.B) { eachResolution(b, film(3, "R y U' x L"), trackEach) }
func BenchmarkFollowLost(b *testing.B)  { eachResolution(b, swaying(1), trackEach) }

// BenchmarkFindCorpus searches real pictures, scaled to the area of a 640×480 frame.
func BenchmarkFindCorpus(b *testing.B) {
	var cubes, others []gocv.Mat
	for _, p := range corpusPhotos(b) {
		m := gocv.IMRead(p.path, gocv.IMReadColor)
		b.Cleanup(func() { m.Close() })
		scale := math.Sqrt(640 * 480 / float64(m.Total()))
		gocv.Resize(m, &m, image.Point{}, scale, scale, gocv.InterpolationArea)
		if p.size > 0 {
			cubes = append(cubes, m)
		} else {
			others = append(others, m)
		}
	}
	b.Run("cubes", func(b *testing.B) { findEach(b, cubes) })
	b.Run("negatives", func(b *testing.B) { findEach(b, others) })
}
