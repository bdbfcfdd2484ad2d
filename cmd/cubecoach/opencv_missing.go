//go:build !cgo

package main

import "github.com/cubecoach/cubecoach/internal/fault"

const hasOpenCV = false

// needsOpenCV refuses something that a build without cgo cannot do.
func needsOpenCV(what string) error {
	return fault.New("no_opencv", "%s needs OpenCV, and this cubecoach was built without it (CGO_ENABLED=0); "+
		"run 'make install' in the source folder, which installs OpenCV and builds with it", what)
}
