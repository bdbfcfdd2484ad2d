// Package ingest feeds picture files and videos through the detector into a scan.
package ingest

import (
	"context"
	"errors"
	"io"
	"path/filepath"

	"github.com/cubecoach/cubecoach/internal/assemble"
	"github.com/cubecoach/cubecoach/internal/detect"
	"github.com/cubecoach/cubecoach/internal/detect/raster"
	"github.com/cubecoach/cubecoach/internal/media/camera"
	"github.com/cubecoach/cubecoach/internal/media/picture"
)

// Photos scans picture files and folders of them, holding one picture in memory at a time.
func Photos(ctx context.Context, paths []string, opts assemble.Options) (assemble.Result, error) {
	files, err := picture.Expand(paths)
	if err != nil {
		return assemble.Result{}, err
	}
	frames := make([]detect.Frame, len(files))
	if len(files) > assemble.MaxPictures {
		return assemble.Pictures(ctx, frames, opts) // refused before any is loaded
	}
	for i, file := range files {
		if err := ctx.Err(); err != nil {
			return assemble.Result{}, err
		}
		photo, err := picture.Load(file)
		if err != nil {
			return assemble.Result{}, err
		}
		frames[i] = Photo(shortName(file, files), photo)
	}
	return assemble.Pictures(ctx, frames, opts)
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

// Photo finds the faces in one picture.
func Photo(name string, photo *raster.Image) detect.Frame {
	frame := detect.Photo(photo)
	frame.Name = name
	return frame
}

// Video scans a video or a camera until the cube is certain, the frames run out
// or ctx ends. It gives watch the status after each frame.
func Video(ctx context.Context, source camera.Source, opts assemble.Options, watch func(assemble.Status)) (assemble.Result, error) {
	tracker := detect.NewTracker(opts.Size)
	guide := assemble.NewGuide(opts)
	for {
		frame, err := source.Next(ctx)
		switch {
		case ctx.Err() != nil:
			return assemble.Result{}, ctx.Err()
		case errors.Is(err, io.EOF):
			return guide.Finish(ctx)
		case err != nil:
			return assemble.Result{}, err
		case frame.Skipped != nil:
			continue
		}
		status := guide.Step(tracker.Next(frame.Picture, frame.Time))
		if job := guide.Job(); job != nil {
			job.Run(ctx)
			status = guide.Deliver(job)
		}
		if watch(status); status.Result != nil {
			return guide.Finish(ctx)
		}
	}
}
