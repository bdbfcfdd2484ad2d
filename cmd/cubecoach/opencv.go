//go:build cgo

package main

import (
	"os"

	"github.com/cubecoach/cubecoach/internal/camera"
)

const hasOpenCV = true

func init() {
	if os.Getenv("CUBECOACH_DEBUG") == "" {
		camera.Silence()
	}
}
