//go:build !cgo

package doctor

import "context"

// OpenCVVersion returns the version of the library in use, or "" in a build without it.
func OpenCVVersion() string { return "" }

func (Patient) openCV(context.Context) []Finding {
	return found(Failed, "this cubecoach was built without OpenCV (CGO_ENABLED=0), so it has only the text commands",
		"run 'make install' in the source folder, which installs OpenCV and builds with it")
}

func (Patient) cameras(context.Context) []Finding { return found(Failed, "cameras need OpenCV", "") }

func (Patient) display(context.Context) []Finding { return found(Failed, "windows need OpenCV", "") }
