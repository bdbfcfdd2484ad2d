package main

import (
	"context"
	"fmt"

	"github.com/cubecoach/cubecoach/internal/assemble"
	"github.com/cubecoach/cubecoach/internal/media/camera"
	"github.com/cubecoach/cubecoach/internal/media/ingest"
	"github.com/cubecoach/cubecoach/internal/media/picture"
)

// scanPictures scans photos, folders of photos, or one video.
func (a *app) scanPictures(ctx context.Context, paths []string, opts assemble.Options) (assemble.Result, error) {
	video := picture.FindVideo(paths)
	if video < 0 {
		return ingest.Photos(ctx, paths, opts)
	}
	if len(paths) > 1 {
		return assemble.Result{}, usageError("%s is a video; give one video alone, or only pictures", paths[video])
	}
	source, err := camera.Open(ctx, paths[0], camera.Options{})
	if err != nil {
		return assemble.Result{}, err
	}
	defer source.Close()
	opts.Unguided = true
	return ingest.Video(ctx, source, opts, func(s assemble.Status) { a.stderr.Progress("Faces seen", float64(s.Captured)/6) })
}

// scanCamera leads a person through a scan with words alone.
func (a *app) scanCamera(ctx context.Context, opts assemble.Options) (assemble.Result, error) {
	source, err := camera.Open(ctx, a.config.Source, camera.Options{
		Width: a.config.CameraWidth, Height: a.config.CameraHeight, Notify: func(message string) { a.note("%s", message) },
	})
	if err != nil {
		return assemble.Result{}, err
	}
	defer source.Close()
	var before assemble.Status
	return ingest.Video(ctx, source, opts, func(s assemble.Status) {
		if s.Notice != before.Notice && s.Notice != "" {
			a.stderr.Printf("%s\n", a.stderr.Warn(s.Notice))
		}
		if s.Step != before.Step && s.Result == nil {
			a.stderr.Printf("%s %s\n", a.stderr.Dim(fmt.Sprintf("%d of 6", s.Captured)), s.Prompt)
		}
		if s.Advice != before.Advice {
			a.stderr.Status(s.Advice.Text)
		}
		before = s
	})
}
