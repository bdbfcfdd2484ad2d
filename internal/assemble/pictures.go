package assemble

import (
	"context"
	"slices"

	"github.com/cubecoach/cubecoach/calibrate"
	"github.com/cubecoach/cubecoach/internal/assemble/arrange"
	"github.com/cubecoach/cubecoach/internal/assemble/keyframe"
	"github.com/cubecoach/cubecoach/internal/detect"
	"github.com/cubecoach/cubecoach/internal/geometry"
	"github.com/cubecoach/cubecoach/internal/model/grip"
	"github.com/cubecoach/cubecoach/internal/model/viewpoint"
	"github.com/cubecoach/cubecoach/internal/words"
)

// MaxPictures is the most photographs that one scan takes.
const MaxPictures = 60

// stillBeamWidth is the number of layouts kept for up to fewPictures. More
// pictures make each layout dearer, and leave no more of them open.
const stillBeamWidth, fewPictures = 900, 8

// Pictures reads a cube from photographs in any order and any way up. Each may
// show one face, or two or three across a corner, and faces may repeat. Its
// errors, apart from the context's, are of type *cube.Error.
func Pictures(ctx context.Context, frames []detect.Frame, opts Options) (Result, error) {
	if len(frames) > MaxPictures {
		return Result{}, refusal(codeTooMany, words.RefusalTooManyPictures(len(frames), MaxPictures))
	}
	if opts.Size == 0 {
		opts.Size = commonSize(frames)
	}
	if opts.Size != 0 && (opts.Size < geometry.MinSize || opts.Size > geometry.MaxSize) {
		return Result{}, unsupportedSize(opts.Size)
	}
	opts.Viewpoint = viewpoint.Facing // photographs have no holder, so the setting must not sway them
	e := evidence{Options: opts, beamWidth: stillBeamWidth}
	var unused []Unused
	for i, frame := range frames {
		picture := Picture{i, frame.Name}
		if cause := e.addPicture(picture, frame); cause == OtherSize {
			unused = append(unused, Unused{picture, cause, frame.Faces[0].Size})
		} else if cause != 0 {
			unused = append(unused, Unused{Picture: picture, Cause: cause})
		}
	}
	if e.maxOutliers = max(1, len(e.captures)/3); len(e.captures) > fewPictures {
		e.beamWidth = liveBeamWidth
	}
	if e.beyondSixFaces() > e.maxOutliers {
		return Result{}, refusal(codeMismatch, words.RefusalTooManyFaces)
	}
	result, err := e.concludePictures(ctx, unused)
	if isRefusal(err, codeMissing, codeRepeated) && e.admitLegibleSides() {
		if second, secondErr := e.concludePictures(ctx, unused); secondErr == nil || ctx.Err() != nil {
			return second, secondErr
		}
	}
	return result, err
}

func (e *evidence) concludePictures(ctx context.Context, unused []Unused) (Result, error) {
	if faces := e.squareViews(); faces < 6 {
		code := codeMissing
		if faces == 0 && len(unused) > 0 {
			code = codeNoCube
		}
		return Result{}, refusal(code, words.RefusalTooFewFaces(faces, describeUnused(unused, e.Size)))
	}
	result, err := e.conclude(ctx, e.upright)
	if len(unused) > 0 && isRefusal(err, codeRepeated) {
		err = refusal(codeRepeated, words.RefusalAfter(describeUnused(unused, e.Size), err.Error()))
	}
	if err != nil {
		return Result{}, err
	}
	result.Unused = append(unused, result.Unused...)
	return result, nil
}

// admitLegibleSides counts the clearer oblique sides as seen, and reports whether there were any.
// A cube on a table, photographed from a chair, shows its top no better.
func (e *evidence) admitLegibleSides() (admitted bool) {
	for _, c := range e.captures {
		for i, v := range c.views {
			if v.Legible {
				c.views[i].Oblique, admitted = false, true
			}
		}
	}
	return admitted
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

// addPicture adds a capture and returns 0, or says why it cannot.
func (e *evidence) addPicture(picture Picture, frame detect.Frame) Cause {
	front := slices.IndexFunc(frame.Faces, func(f detect.Face) bool { return f.Size == e.Size && keyframe.WellFormed(f) })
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
	c := capture{picture: &picture, views: keyframe.Views(frame.Faces[front], frame.Faces, e.Viewpoint), outlierCost: defaultOutlierCost}
	if frame.Grey && !isUniform(c.views[0].Samples) {
		return Grey
	}
	// Among cubes that fit equally well, prefer the one that the guide's order gives.
	const tieBreak = 0.05 // nats
	if n := len(e.captures); n > 0 && n <= len(guidedOrder) {
		c.made = arrange.Uniform(tieBreak)
		c.made.Set(grip.Of(keyframe.Revealing(guidedOrder[n-1], e.Viewpoint)), 0)
	}
	e.captures = append(e.captures, c)
	return 0
}

// isUniform reports whether a face is of one lightness but for a logo, as a white face in a grey room is.
func isUniform(samples []calibrate.Sample) bool {
	const maxSpan = 15 // L*
	var lightness []float64
	for _, s := range samples {
		lightness = append(lightness, s.L)
	}
	slices.Sort(lightness)
	return lightness[len(lightness)-1]-lightness[1] < maxSpan
}
