//go:build !cgo

package main

import (
	"context"

	"github.com/cubecoach/cubecoach/internal/assemble"
)

func (a *app) scanPictures(context.Context, []string, assemble.Options) (assemble.Result, error) {
	return assemble.Result{}, needsOpenCV("scanning pictures")
}

func (a *app) scanCamera(context.Context, assemble.Options) (assemble.Result, error) {
	return assemble.Result{}, needsOpenCV("calibrating by camera")
}
