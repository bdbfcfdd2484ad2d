//go:build cgo

package vision

import (
	"image"

	"gocv.io/x/gocv"

	"github.com/cubecoach/cubecoach/internal/detect"
	"github.com/cubecoach/cubecoach/internal/detect/raster"
	"github.com/cubecoach/cubecoach/internal/render/debugview"
)

// Find returns the faces of the cube in a picture, the most frontal first, or
// none if it shows no cube. Cubes from 2×2 to 7×7 are told apart. The picture
// is 8-bit BGR, BGRA or grey; any other Mat holds no cube.
func Find(bgr gocv.Mat) []Face {
	return withPixels(bgr, func(picture *raster.Image) []Face { return facesOf(detect.Photo(picture)) })
}

// Dark reports whether a picture is too dark to read a cube in. A lit cube
// against a black background is not: it takes only one lit part in fifty.
func Dark(bgr gocv.Mat) bool { return withPixels(bgr, detect.Dark) }

// Stage is a picture of one step of the search, for people to look at.
type Stage struct {
	// Name is one lower-case word.
	Name    string
	Picture image.Image
}

// Stages draws how [Find] works through a picture, step by step. Which steps
// there are, and how they look, may change with the detector.
func Stages(bgr gocv.Mat) (stages []Stage) {
	for _, stage := range withPixels(bgr, debugview.Stages) {
		stages = append(stages, Stage(stage))
	}
	return stages
}

func facesOf(frame detect.Frame) (faces []Face) {
	for _, found := range frame.Faces {
		face := Face{Size: found.Size, Samples: found.Samples, Confidence: found.Confidence}
		for k, corner := range found.Corners {
			face.Corners[k] = Point(corner)
		}
		faces = append(faces, face)
	}
	return faces
}
