//go:build cgo

package media

import (
	"context"
	"errors"
	"io"
	"path/filepath"

	"gocv.io/x/gocv"

	"github.com/cubecoach/cubecoach/internal/camera"
	"github.com/cubecoach/cubecoach/internal/picture"
	"github.com/cubecoach/cubecoach/internal/scan"
	"github.com/cubecoach/cubecoach/vision"
)

// Photos scans picture files and folders of them, holding one picture in memory at a time.
func Photos(ctx context.Context, paths []string, opts scan.Options) (scan.Result, error) {
	files, err := picture.Expand(paths)
	if err != nil {
		return scan.Result{}, err
	}
	frames := make([]scan.Frame, len(files))
	if len(files) > scan.MaxPictures {
		return scan.Pictures(frames, opts) // refused before any is loaded
	}
	for i, file := range files {
		if err := ctx.Err(); err != nil {
			return scan.Result{}, err
		}
		bgr, err := picture.Load(file)
		if err != nil {
			return scan.Result{}, err
		}
		frames[i] = Photo(shortName(file, files), bgr)
		bgr.Close()
	}
	return scan.Pictures(frames, opts)
}

// shortName drops a file's folder, unless another file would then have the same name.
func shortName(file string, all []string) string {
	for _, other := range all {
		if other != file && filepath.Base(other) == filepath.Base(file) {
			return file
		}
	}
	return filepath.Base(file)
}

// Photo finds the faces in one 8-bit BGR picture.
func Photo(name string, bgr gocv.Mat) scan.Frame {
	return scan.Frame{
		Name: name, Width: bgr.Cols(), Height: bgr.Rows(),
		Faces: vision.Find(bgr), Dark: vision.Dark(bgr), Grey: isGrey(bgr),
	}
}

// isGrey reports whether the three channels agree all over a grid of pixels.
func isGrey(bgr gocv.Mat) bool {
	const grid, rounding = 48, 2
	for i := range grid * grid {
		pixel := bgr.GetVecbAt(i/grid*bgr.Rows()/grid, i%grid*bgr.Cols()/grid)
		if max(pixel[0], pixel[1], pixel[2])-min(pixel[0], pixel[1], pixel[2]) > rounding {
			return false
		}
	}
	return true
}

// Film scans a video or a camera until the cube is certain, the frames run out
// or ctx ends. It gives watch the status after each frame.
func Film(ctx context.Context, source camera.Source, opts scan.Options, watch func(scan.Status)) (scan.Result, error) {
	tracker := vision.NewTracker(opts.Size)
	defer tracker.Close()
	guide := scan.NewGuide(opts)
	for {
		frame, err := source.Next(ctx)
		switch {
		case errors.Is(err, io.EOF) || ctx.Err() != nil:
			return guide.Finish()
		case err != nil:
			return scan.Result{}, err
		case frame.Skipped != nil:
			continue
		}
		bgr := frame.Mat
		status := guide.Step(scan.Frame{
			Time: frame.Time, Width: bgr.Cols(), Height: bgr.Rows(), Faces: tracker.Next(bgr), Dark: vision.Dark(bgr),
		})
		if watch(status); status.Result != nil {
			return guide.Finish()
		}
	}
}
