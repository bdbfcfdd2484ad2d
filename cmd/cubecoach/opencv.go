//go:build cgo

package main

import (
	"os"

	"github.com/spf13/cobra"

	"github.com/cubecoach/cubecoach/internal/media/camera"
)

const hasOpenCV = true

func init() {
	if os.Getenv("CUBECOACH_DEBUG") == "" {
		camera.Silence()
	}
}

// addStandIns has nothing to do: every command is there.
func addStandIns(*cobra.Command) {}
