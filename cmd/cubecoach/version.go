package main

import (
	"fmt"
	"runtime"
	"runtime/debug"

	"github.com/cubecoach/cubecoach/internal/frontend/doctor"
)

// version is set by the Makefile, which also knows it in a release archive.
var version string

func versionText() string {
	release := version
	if build, ok := debug.ReadBuildInfo(); ok && release == "" {
		release = build.Main.Version
	}
	library := "without OpenCV"
	if hasOpenCV {
		library = "OpenCV " + doctor.OpenCVVersion()
	}
	return fmt.Sprintf("%s (%s, %s, %s/%s)", release, library, runtime.Version(), runtime.GOOS, runtime.GOARCH)
}
