//go:build !cgo

package main

import (
	"slices"

	"github.com/spf13/cobra"

	"github.com/cubecoach/cubecoach/internal/fault"
)

const hasOpenCV = false

// needsOpenCV refuses something that a build without cgo cannot do.
func needsOpenCV(what string) error {
	return fault.New("no_opencv", "%s needs OpenCV, and this cubecoach was built without it (CGO_ENABLED=0); "+
		"run 'make install' in the source folder, which installs OpenCV and builds with it", what)
}

// addStandIns makes the commands that this build lacks explain their absence.
func addStandIns(root *cobra.Command) {
	for _, name := range []string{"coach", "demo", "inspect", "calibrate"} {
		if slices.ContainsFunc(root.Commands(), func(cmd *cobra.Command) bool { return cmd.Name() == name }) {
			continue
		}
		root.AddCommand(&cobra.Command{
			Use:                name,
			Short:              "Needs OpenCV, which this build lacks",
			Long:               needsOpenCV(name).Error(),
			FParseErrWhitelist: cobra.FParseErrWhitelist{UnknownFlags: true},
			RunE:               func(*cobra.Command, []string) error { return needsOpenCV(name) },
		})
	}
}
