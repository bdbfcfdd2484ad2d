package track

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/cubecoach/cubecoach/calibrate"
	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/detect/raster"
	"github.com/cubecoach/cubecoach/internal/follow/segment"
	"github.com/cubecoach/cubecoach/internal/geometry/space"
	"github.com/cubecoach/cubecoach/internal/model/colored"
	"github.com/cubecoach/cubecoach/internal/model/rigid"
	"github.com/cubecoach/cubecoach/internal/model/viewpoint"
	"github.com/cubecoach/cubecoach/internal/sim"
)

// scene returns a fitter for one rendered frame, the true placement and the true colours.
func scene(seed uint64, size int, twist rigid.Twist) (*Fitter, Placement, *Colors) {
	rng := rand.New(rand.NewPCG(seed, 1))
	camera := sim.NewCamera(sim.Look{
		Seed: seed, Width: 240, Height: 180, Viewpoint: viewpoint.Shared, Stickerless: seed%2 == 1,
		Pitch: 20 + 15*rng.Float64(), Yaw: 40*rng.Float64() - 20, Roll: 20*rng.Float64() - 10,
	})
	pose := sim.Pose{State: cube.Random(size, rng), Skew: twist}
	source := segment.Source{Pyramid: new(raster.Pyramid), Gain: [3]float64{1, 1, 1}}
	source.Reset(*raster.From(camera.Render(pose)))
	truth, patch, f := Placement{camera.Truth(pose), twist}, new(segment.Patch), NewFitter(size)
	segment.Guess(calibrate.Default(), colored.Western, source, truth.Centre, truth.Scale).Cut(patch, source, truth.Centre, truth.Scale)
	f.Use(patch, truth.Scale)
	colors := new(Colors)
	for at := range 6 * size * size {
		colors[at] = uint8(pose.State.At(at))
	}
	return f, truth, colors
}

func TestAFitFindsThePoseAndTheLayersAngle(t *testing.T) {
	for seed := range uint64(12) {
		size := 2 + int(seed%3)
		f, truth, colors := scene(seed, size, rigid.Twist{Layer: cube.Turn(cube.Face(seed%2), 1), Quarters: 0.35})
		rough, _ := f.Approach(truth.moved(&step{shiftX: 2, shiftY: -1.5, tiltX: 1, roll: -1, twist: -1}), colors)
		fit, _ := f.Refine(rough, colors, truth.Scale)
		if shift := fit.Centre.Sub(truth.Centre).Len() / truth.Scale; shift > 0.2 || fit.Angle(&truth.Pose) > 0.2 || math.Abs(fit.Quarters-truth.Quarters) > 0.13 {
			t.Errorf("seed %d: off by %.2f half widths, %.2f radians and %.2f quarters", seed, shift, fit.Angle(&truth.Pose), fit.Quarters-truth.Quarters)
		}
		if against, clarity := new(f.Read(fit)).Misfit(colors); clarity < float64(size*size)/2 || against > 0.12*clarity {
			t.Errorf("seed %d: %.1f against %.1f clear stickers", seed, against, clarity)
		}
	}
}

func TestTheGradientIsTheObjectivesSlope(t *testing.T) {
	f, truth, colors := scene(2, 3, rigid.Twist{Layer: cube.Turn(cube.R, 1), Quarters: 0.1})
	seed := f.toPatch(truth)
	seed = seed.moved(&step{shiftX: 1.5, shiftY: 1, roll: 1, twist: 1})
	_, gradient := f.objective(&f.patch.Coarse, &seed, colors, &step{})
	for i, got := range gradient {
		var nudge step
		nudge[i] = 0.01
		above, _ := f.objective(&f.patch.Coarse, &seed, colors, &nudge)
		nudge[i] = -0.01
		below, _ := f.objective(&f.patch.Coarse, &seed, colors, &nudge)
		if want := (above - below) / 0.02; math.Abs(got-want) > 0.04+0.1*math.Abs(want) {
			t.Errorf("entry %d is %.3f, want %.3f", i, got, want)
		}
	}
}

func TestACanonicalPlacementShowsTheSameStickers(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 6))
	l, upright := newLayout(3), rigid.Upright(space.Point{}, 10, 0.1)
	for range 200 {
		pose := upright.Rotated(space.Vector{X: rng.NormFloat64(), Y: rng.NormFloat64(), Z: rng.NormFloat64()}.Times(2))
		p := Placement{pose, rigid.Twist{Layer: rigid.Layers(3)[rng.IntN(9)], Quarters: 0.6 + 0.3*rng.Float64()}}
		canonical := p.Canonical(&upright)
		before := slices.Clone(l.project(&p))
		after := l.project(&canonical)
		if len(after) != len(before) || math.Abs(canonical.Quarters) > 0.5 || canonical.Angle(&upright) > 1.1 {
			t.Fatalf("%+v became %+v", p, canonical)
		}
		for _, c := range before {
			if !slices.ContainsFunc(after, func(o cell) bool { return o.At.Sub(c.At).Len() < 1e-6 }) {
				t.Fatalf("%+v lost the sticker at %v", p, c.At)
			}
		}
	}
}
