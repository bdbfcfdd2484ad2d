package assemble

import (
	"context"
	"fmt"
	"slices"

	"github.com/cubecoach/cubecoach/calibrate"
	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/assemble/arrange"
	"github.com/cubecoach/cubecoach/internal/detect"
	"github.com/cubecoach/cubecoach/internal/geometry"
)

// MaxPictures is the most photographs that one scan takes.
const MaxPictures = 60

// stillWidth is the width of the search when no video is waiting for it.
const stillWidth = 900

// Pictures reads a cube from photographs in any order and any way up. Each may
// show one face, or two or three across a corner, and faces may repeat. Its
// errors are of type *cube.Error.
func Pictures(ctx context.Context, frames []detect.Frame, opts Options) (Result, error) {
	if len(frames) > MaxPictures {
		return Result{}, refusal("too_many_pictures",
			"%d pictures are more than the %d that a scan takes; six are enough, one for each face", len(frames), MaxPictures)
	}
	if opts.Size == 0 {
		opts.Size = commonSize(frames)
	}
	if opts.Size > geometry.MaxSize {
		return Result{}, tooLarge(opts.Size)
	}
	e := evidence{Options: opts, width: stillWidth}
	var unused []Unused
	for i, frame := range frames {
		picture := Picture{i, frame.Name}
		if cause := e.addPicture(picture, frame); cause == OtherSize {
			unused = append(unused, Unused{picture, cause, frame.Faces[0].Size})
		} else if cause != 0 {
			unused = append(unused, Unused{Picture: picture, Cause: cause})
		}
	}
	skipped := describeUnused(unused, opts.Size)
	if err := ctx.Err(); err != nil {
		return Result{}, err
	}
	if faces := e.facesShown(); faces < 6 {
		return Result{}, tooFewFaces(faces, skipped)
	}
	result, err := e.conclude((*verdict).upright)
	if err != nil && len(skipped) > 0 && isRefusal(err, codeRepeated) {
		return Result{}, refusal(codeRepeated, "%s, and %v", listed(skipped), err)
	}
	result.Unused = append(unused, result.Unused...)
	return result, err
}

// commonSize returns the size of cube that most pictures show, or 0.
func commonSize(frames []detect.Frame) (size int) {
	votes := map[int]int{}
	for _, frame := range frames {
		if len(frame.Faces) > 0 {
			seen := frame.Faces[0].Size
			if votes[seen]++; votes[seen] > votes[size] {
				size = seen
			}
		}
	}
	return size
}

// addPicture adds a capture, or says why it cannot.
func (e *evidence) addPicture(picture Picture, frame detect.Frame) Cause {
	front := slices.IndexFunc(frame.Faces, func(f detect.Face) bool { return f.Size == e.Size && wellFormed(f) })
	switch {
	case front < 0 && len(frame.Faces) > 0:
		return OtherSize
	case front < 0 && frame.Dark:
		return TooDark
	case front < 0 && frame.Grey:
		return Grey
	case front < 0:
		return NoCubeFound
	}
	c := capture{picture: &picture, views: viewsOf(frame.Faces[front], frame.Faces), unfit: usualUnfit}
	if frame.Grey && !isPlain(c.views[0].samples) {
		return Grey
	}
	// Among cubes that fit equally well, prefer the one that the guide's order gives.
	const tieBreak = 0.05
	if n := len(e.captures); n > 0 && n <= len(guidedOrder) {
		c.turned = costing(tieBreak)
		c.turned[arrange.PoseOf(guidedOrder[n-1])] = 0
	}
	e.captures = append(e.captures, c)
	return 0
}

// isPlain reports whether a face is of one lightness, as a white face in a grey room is.
func isPlain(samples []calibrate.Sample) bool {
	const span = 15
	var lightness []float64
	for _, s := range samples {
		lightness = append(lightness, s.L)
	}
	slices.Sort(lightness)
	return lightness[len(lightness)-1]-lightness[1] < span
}

// costing gives every rotation the same cost.
func costing(cost float64) (costs [arrange.Poses]float64) {
	for p := range costs {
		costs[p] = cost
	}
	return costs
}

// facesShown counts the square views, whether or not they repeat.
func (e *evidence) facesShown() (n int) {
	for _, c := range e.captures {
		for _, v := range c.views {
			if !v.glimpse {
				n++
			}
		}
	}
	return n
}

// conclude gives the last word on the evidence, in the pose chosen for the verdict.
func (e *evidence) conclude(pose func(*verdict) arrange.Pose) (Result, error) {
	if e.isGrey() {
		return Result{}, refusal("no_colour", "the stickers are all shades of grey; a scan needs colour pictures")
	}
	free := e.models(false)
	models := free
	if len(e.samples()) == 6 {
		models = e.models(true)
	}
	v, ok := e.judge(models, e.mostCost())
	if ok {
		v.strain = max(v.strain, v.model.Misfit-free[0].Misfit)
	}
	if !ok || !v.credible() || v.Faulty && !v.unstrained() || len(e.outliers(v.Layout)) > len(e.captures)/3 {
		return Result{}, e.diagnose(free[0])
	}
	// Two pictures that look alike may be of two faces, or of one face twice.
	const clearly = 5
	if partial, lead := e.outdone(&v, free[0]); lead > clearly+arrange.NewFace*float64(6-partial.Faces()) {
		return Result{}, e.diagnose(free[0])
	} else if lead > grace {
		v.repeat = e.repeatIn(partial)
	}
	return e.result(&v, pose(&v))
}

// mostCost is more than any credible cube costs, even before its colours have been fitted to it.
func (e *evidence) mostCost() float64 {
	cost := 6*arrange.NewFace + mostStrain[e.Size]
	for i, c := range e.captures {
		if cost += slices.Max(c.turned[:]); i >= 6 || len(c.views) > 1 {
			cost += usualUnfit
		}
	}
	return cost
}

func refusal(code, format string, args ...any) error {
	return &cube.Error{Code: code, Message: fmt.Sprintf(format, args...)}
}
