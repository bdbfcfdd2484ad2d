package detect

import (
	"fmt"
	"image"
	"math"
	"testing"
	"time"

	"golang.org/x/image/draw"

	"github.com/cubecoach/cubecoach/internal/detect/raster"

	"github.com/cubecoach/cubecoach/internal/sim"
)

// eachResolution runs a benchmark on the frames of some poses, as a webcam's JPEGs would give them.
func eachResolution(b *testing.B, poses []sim.Pose, run func(b *testing.B, frames []*raster.Image)) {
	for _, size := range []image.Point{{640, 480}, {1280, 720}} {
		b.Run(fmt.Sprintf("%dx%d", size.X, size.Y), func(b *testing.B) {
			camera := sim.NewCamera(sim.Look{Seed: 1, Width: size.X, Height: size.Y, Pitch: 22, Grain: true})
			webcam := alteration{gain: [3]float64{1, 1, 1}, quality: 80}
			frames := make([]*raster.Image, len(poses))
			for i, held := range poses {
				frames[i] = webcam.expose(camera.Render(held))
			}
			b.ReportAllocs()
			run(b, frames)
		})
	}
}

// swaying returns a cube at rest in a hand, or lowered out of the picture.
func swaying(lowered float64) []sim.Pose {
	poses := film(3, 30, "R U")
	for i := range poses {
		poses[i] = sim.Pose{Time: poses[i].Time, State: poses[0].State, Lowered: lowered}
	}
	return poses
}

func findEach(b *testing.B, frames []*raster.Image) {
	for i := 0; b.Loop(); i++ {
		Photo(frames[i%len(frames)])
	}
}

// trackEach plays the frames forward and back, so that the cube never jumps.
func trackEach(b *testing.B, frames []*raster.Image) {
	tracker := NewTracker(3)
	for i := 0; b.Loop(); i++ {
		k := i % (2 * len(frames))
		tracker.Next(frames[min(k, 2*len(frames)-1-k)], time.Duration(i)*time.Second/30)
	}
}

func BenchmarkFind(b *testing.B)        { eachResolution(b, swaying(0), findEach) }
func BenchmarkFindNothing(b *testing.B) { eachResolution(b, swaying(1), findEach) }
func BenchmarkFollow(b *testing.B)      { eachResolution(b, swaying(0), trackEach) }
func BenchmarkFollowTurns(b *testing.B) { eachResolution(b, film(3, 30, "R y U' x L"), trackEach) }
func BenchmarkFollowLost(b *testing.B)  { eachResolution(b, swaying(1), trackEach) }

// BenchmarkFindCorpus searches real pictures, scaled to the area of a 640×480 frame.
func BenchmarkFindCorpus(b *testing.B) {
	var cubes, others []*raster.Image
	for _, p := range corpusPhotos(b) {
		m := p.read()
		scale := math.Sqrt(640 * 480 / float64(m.Width*m.Height))
		scaled := image.NewRGBA(image.Rect(0, 0, int(scale*float64(m.Width)), int(scale*float64(m.Height))))
		draw.BiLinear.Scale(scaled, scaled.Rect, toRGBA(m), image.Rect(0, 0, m.Width, m.Height), draw.Src, nil)
		m = raster.From(scaled)
		if p.size > 0 {
			cubes = append(cubes, m)
		} else {
			others = append(others, m)
		}
	}
	b.Run("cubes", func(b *testing.B) { findEach(b, cubes) })
	b.Run("negatives", func(b *testing.B) { findEach(b, others) })
}
