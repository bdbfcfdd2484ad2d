//go:build !cgo

package main

import (
	"context"

	"github.com/cubecoach/cubecoach/internal/scan"
)

func (a *app) scanPictures(context.Context, []string, scan.Options) (scan.Result, error) {
	return scan.Result{}, needsOpenCV("scanning pictures")
}

func (a *app) scanCamera(context.Context, scan.Options) (scan.Result, error) {
	return scan.Result{}, needsOpenCV("calibrating by camera")
}
