// Package debugview reports what the detector sees in one picture.
package debugview

import (
	"fmt"
	"math"
	"strings"

	"github.com/cubecoach/cubecoach/calibrate"
	"github.com/cubecoach/cubecoach/internal/detect"
)

// weak is the weight below which a sticker is pointed out.
const weak = 0.5

// Report lists the faces in a picture, the most frontal first.
type Report struct {
	Faces []Face `json:"faces"`
}

// Face is one face with its colours named.
type Face struct {
	Size       int           `json:"size"`
	Corners    [4][2]float64 `json:"corners"`
	Colors     string        `json:"colors"`
	Weights    []float64     `json:"weights"`
	Confidence float64       `json:"confidence"`

	samples []calibrate.Sample
}

// New names the colours of the faces of one picture.
func New(faces []detect.Face) Report {
	report := Report{Faces: make([]Face, len(faces))}
	if len(faces) == 0 {
		return report
	}
	views := make([][]calibrate.Sample, len(faces))
	for i, face := range faces {
		views[i] = face.Samples
	}
	for i, colors := range calibrate.Name(views...) {
		face := Face{Size: faces[i].Size, Colors: colors, Confidence: hundredths(faces[i].Confidence), samples: views[i]}
		for k, corner := range faces[i].Corners {
			face.Corners[k] = [2]float64{hundredths(corner.X), hundredths(corner.Y)}
		}
		for _, sample := range face.samples {
			face.Weights = append(face.Weights, hundredths(sample.Weight))
		}
		report.Faces[i] = face
	}
	return report
}

func hundredths(x float64) float64 { return math.Round(100*x) / 100 }

// Weak lists the stickers that are covered, glaring or otherwise hard to see.
func (f Face) Weak() (positions []int) {
	for i, weight := range f.Weights {
		if weight < weak {
			positions = append(positions, i)
		}
	}
	return positions
}

// Place lists the face's corners in whole pixels.
func (f Face) Place() string {
	corners := make([]string, len(f.Corners))
	for i, corner := range f.Corners {
		corners[i] = fmt.Sprintf("(%d, %d)", int(math.Round(corner[0])), int(math.Round(corner[1])))
	}
	return strings.Join(corners, " ")
}
