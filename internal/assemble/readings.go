package assemble

import (
	"context"
	"io"
	"math"
	"slices"

	"github.com/cubecoach/cubecoach/calibrate"
	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/assemble/arrange"
	"github.com/cubecoach/cubecoach/internal/assemble/keyframe"
	"github.com/cubecoach/cubecoach/internal/geometry"
	"github.com/cubecoach/cubecoach/internal/model/grip"
	"github.com/cubecoach/cubecoach/internal/words"
)

// Readings reads a cube from a JSON object of "1": [r, g, b] entries, with the
// faces in U L F R B D order. The result keeps the file's orientation. Its
// errors, apart from the reader's and the context's, are of type *cube.Error.
func Readings(ctx context.Context, r io.Reader, opts Options) (Result, error) {
	samples, err := parseReadings(r)
	if err != nil {
		return Result{}, err
	}
	return Stickers(ctx, samples, [6]cube.Face{cube.U, cube.L, cube.F, cube.R, cube.B, cube.D}, opts)
}

// Stickers reads a cube from one sample of each sticker, with the faces in an
// order and each row by row. The result keeps their orientation.
func Stickers(ctx context.Context, samples []calibrate.Sample, order [6]cube.Face, opts Options) (Result, error) {
	size := int(math.Sqrt(float64(len(samples) / 6)))
	switch {
	case size < geometry.MinSize || 6*size*size != len(samples):
		return Result{}, refusal(codeReadings, words.ReadingsCount(len(samples)))
	case size > geometry.MaxSize:
		return Result{}, unsupportedSize(size)
	case opts.Size != 0 && opts.Size != size:
		return Result{}, refusal(codeSize, words.ReadingsOfOtherSize(size, opts.Size))
	}
	if opts.Size = size; opts.Mirrored != MirrorYes {
		opts.Mirrored = MirrorNo // a sensor has no mirror, and the order says which face is which
	}
	var whole capture
	for i, side := range order {
		whole.views = append(whole.views, keyframe.View{Side: side, Samples: samples[i*size*size : (i+1)*size*size]})
	}
	whole.outlierCost = neverAnOutlier
	e := evidence{Options: opts, captures: []capture{whole}, beamWidth: stillBeamWidth, placed: true}
	result, err := e.conclude(ctx, (*arrange.Layout).Grip)
	if err != nil || result.Uncertain() {
		if turned, turnedErr := turnedFaces(ctx, whole.views, opts); turnedErr == nil && !turned.Uncertain() {
			return turned, nil
		}
	}
	if isRefusal(err, codeMismatch, codeMissing) {
		err = refusal(codeMismatch, words.ReadingsMismatch(order))
	}
	if ctx.Err() != nil {
		return Result{}, ctx.Err()
	}
	return result, err
}

// neverAnOutlier is the outlier cost of a sensor's readings, in nats.
const neverAnOutlier = 1e3

// turnedFaces reads a cube whose faces are each on their own side, but any way up.
func turnedFaces(ctx context.Context, views []keyframe.View, opts Options) (Result, error) {
	e := evidence{Options: opts, beamWidth: stillBeamWidth}
	for _, view := range views {
		e.captures = append(e.captures, capture{views: []keyframe.View{view}, outlierCost: neverAnOutlier})
	}
	// held returns the one grip in which every view is on its own side, if there is one.
	held := func(l *arrange.Layout) (g grip.Grip) {
		for i, view := range views {
			g[view.Side] = l.Placements[i].Grip[view.Side]
		}
		return g
	}
	e.admits = func(l *arrange.Layout) bool { return slices.Contains(grip.All, held(l)) }
	result, err := e.conclude(ctx, held)
	result.Turned = true
	return result, err
}
