package track

import (
	"math"

	"github.com/cubecoach/cubecoach/internal/follow/segment"
	"github.com/cubecoach/cubecoach/internal/geometry/space"
	"github.com/cubecoach/cubecoach/internal/model/rigid"
)

// Fitter fits cubes of one size to the patches of a video.
type Fitter struct {
	layout
	patch *segment.Patch
	// scale is that of the cube for which the patch was cut, in the patch's pixels.
	scale float64
}

// NewFitter returns a Fitter for a size of cube.
func NewFitter(size int) *Fitter { return &Fitter{layout: newLayout(size)} }

// Use sets the patch to fit to, which was cut for a cube of that scale.
func (f *Fitter) Use(patch *segment.Patch, scale float64) { f.patch, f.scale = patch, scale/patch.Step }

func (f *Fitter) toPatch(p Placement) Placement {
	p.Centre, p.Scale = p.Centre.Sub(f.patch.Origin).Scale(1/f.patch.Step), p.Scale/f.patch.Step
	return p
}

func (f *Fitter) toPicture(p Placement) Placement {
	p.Centre, p.Scale = f.patch.Origin.Plus(f.patch.Step, p.Centre), p.Scale*f.patch.Step
	return p
}

// step is a change of placement. A unit of any entry moves stickers by about a pixel of the patch.
type step [7]float64

// The entries of a step.
const (
	shiftX = iota
	shiftY
	grow
	tiltX
	tiltY
	roll
	twist
)

// The units of a step: log scale, radians and quarter turns. Tilts are about a
// point near the front, so that they hardly shift what is seen best.
const (
	growUnit, tiltUnit, rollUnit, twistUnit = 0.06, 0.15, 0.1, 0.14
	pivotDepth                              = 0.8
)

var (
	// stiffness is the score lost for each squared unit of a step from the seed, which
	// settles what the picture leaves open.
	stiffness   = step{0.002, 0.002, 0.25, 0.02, 0.02, 0.02, 0.003}
	coarseSteps = 5
	fineSteps   = 6
)

func (s *step) dot(o *step) (sum float64) {
	for i := range s {
		sum += s[i] * o[i]
	}
	return sum
}

func (s step) plus(times float64, o *step) step {
	for i := range s {
		s[i] += times * o[i]
	}
	return s
}

func (p Placement) moved(s *step) Placement {
	p.Pose = p.Rotated(space.Vector{X: tiltUnit * s[tiltX], Y: tiltUnit * s[tiltY], Z: rollUnit * s[roll]})
	lever := pivotDepth * tiltUnit * p.Scale
	p.Centre = p.Centre.Add(space.Pt(s[shiftX]-lever*s[tiltY], s[shiftY]-lever*s[tiltX]))
	p.Scale *= 1 + growUnit*s[grow]
	if p.Layer.First > 0 {
		p.Quarters += twistUnit * s[twist]
	}
	return p
}

// objective returns the score after a step from a seed, and its gradient by the step.
func (f *Fitter) objective(level *segment.Level, seed *Placement, colors *Colors, s *step) (float64, step) {
	p := seed.moved(s)
	score, by := f.score(level, &p, colors)
	lever := pivotDepth * p.Scale
	axis, _, _ := rigid.Axes(p.Layer.Face)
	gradient := step{
		shiftX: by.shift.X, shiftY: by.shift.Y, grow: growUnit * by.grow,
		tiltX: tiltUnit * (by.torque.X - lever*by.shift.Y), tiltY: tiltUnit * (by.torque.Y - lever*by.shift.X),
		roll: rollUnit * by.torque.Z, twist: -twistUnit * math.Pi / 2 * by.twist.Dot(p.Direction(axis)),
	}
	for i, k := range stiffness {
		score, gradient[i] = score-k*s[i]*s[i], gradient[i]-2*k*s[i]
	}
	return score, gradient
}

// ascend climbs the objective by BFGS, for at most a number of evaluations.
func (f *Fitter) ascend(level *segment.Level, seed *Placement, colors *Colors, at step, gain float64, evaluations int) (step, float64) {
	const maxStride, minStride = 2.5, 0.08
	var inverse [len(at)]step // of the Hessian, negated
	for i := range inverse {
		inverse[i][i] = gain / (1 + 2*gain*stiffness[i])
	}
	apply := func(v *step) (out step) {
		for i := range out {
			out[i] = inverse[i].dot(v)
		}
		return out
	}
	score, gradient := f.objective(level, seed, colors, &at)
	for reach := maxStride; evaluations > 1; evaluations-- {
		stride := apply(&gradient)
		length := math.Sqrt(stride.dot(&stride))
		if !(length > minStride) {
			break
		}
		stride = step{}.plus(min(1, reach/length), &stride)
		next := at.plus(1, &stride)
		nextScore, nextGradient := f.objective(level, seed, colors, &next)
		change := gradient.plus(-1, &nextGradient)
		if curvature := change.dot(&stride); curvature > 1e-4 {
			mapped := apply(&change)
			k := (1 + change.dot(&mapped)/curvature) / curvature
			for i := range inverse {
				inverse[i] = inverse[i].plus(k*stride[i]-mapped[i]/curvature, &stride).plus(-stride[i]/curvature, &mapped)
			}
		}
		if nextScore > score {
			at, score, gradient = next, nextScore, nextGradient
		} else {
			reach = min(reach, length) / 2
		}
	}
	return at, score
}

// The first guess at the inverse curvature of the score, in squared units of a step, on each level.
const coarseGain, fineGain = 4.0, 1.0

// Glance scores a placement as it is, on the blurred level.
func (f *Fitter) Glance(p Placement, colors *Colors) float64 {
	p = f.toPatch(p)
	score, _ := f.score(&f.patch.Coarse, &p, colors)
	return score
}

// Approach moves a rough placement to the best one near it on the blurred level, and scores it there.
func (f *Fitter) Approach(seed Placement, colors *Colors) (Placement, float64) {
	seed = f.toPatch(seed)
	s, score := f.ascend(&f.patch.Coarse, &seed, colors, step{}, coarseGain, coarseSteps)
	return f.toPicture(seed.moved(&s)), score
}

// Refine moves a close placement to the best one near it, and scores it. The cube is expected to keep a scale.
func (f *Fitter) Refine(seed Placement, colors *Colors, scale float64) (Placement, float64) {
	from := step{grow: (seed.Scale/scale - 1) / growUnit}
	seed.Scale = scale
	seed = f.toPatch(seed)
	s, score := f.ascend(&f.patch.Fine, &seed, colors, from, fineGain, fineSteps)
	return f.toPicture(seed.moved(&s)), score
}
