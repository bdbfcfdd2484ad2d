package main

import (
	"fmt"
	"runtime"
	"runtime/debug"

	"github.com/cubecoach/cubecoach/internal/media/opencv"
)

// version is set by the Makefile, which also knows it in a release archive.
var version string

func versionText() string {
	release := version
	if build, ok := debug.ReadBuildInfo(); ok && release == "" {
		release = build.Main.Version
	}
	library := "without OpenCV"
	if opencv.Available {
		library = "OpenCV " + opencv.Version()
	}
	return fmt.Sprintf("%s (%s, %s, %s/%s)", release, library, runtime.Version(), runtime.GOOS, runtime.GOARCH)
}
