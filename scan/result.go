package scan

import (
	"slices"

	"github.com/cubecoach/cubecoach/calibrate"
	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/assemble"
)

// Result is a scanned cube.
type Result struct {
	// State can be solved, and is relabelled as by [cube.State.Relabelled].
	State cube.State
	// Scheme gives the colour of each [cube.Face], so the sticker at a position
	// is of the colour Scheme[State.At(position)].
	Scheme [6]calibrate.Color
	// Doubt is nil unless the cube may be another one. Check it before acting on State.
	Doubt *Doubt
	// Mirrored is set when the pictures were mirror images. State is the real cube.
	Mirrored bool
	// Unused holds the indices of the pictures that showed no cube, or not this one.
	Unused []int
}

// Doubt says why a cube may be another one, and what to show again.
type Doubt struct {
	Kind DoubtKind
	// Stickers holds the positions in question. It is empty if the doubt is spread over all.
	Stickers []int
	// Pictures holds the indices of the pictures in question.
	Pictures []int
	// Question is set, whatever the Kind, when Result.Mirrored is a guess. It asks about the real
	// cube. If the answer is yes, the guess was right; if no, scan with the other [Mirroring].
	Question string
}

// DoubtKind says what a [Doubt] is about.
type DoubtKind string

const (
	// UnclearColors means that some stickers may be other colours. Take their pictures again, in even light.
	UnclearColors DoubtKind = "unclear_colors"
	// AmbiguousJoin means that the faces fit together in several ways, as those of a
	// lightly scrambled cube often do. Add a picture taken across a corner.
	AmbiguousJoin DoubtKind = "ambiguous_join"
	// RepeatedFace means that two pictures may show one face, and another face be missing.
	RepeatedFace DoubtKind = "repeated_face"
	// UnusualScheme means that a 2x2 or 4x4 fits only with its colours arranged unusually, as
	// faces of no one cube may by chance. Compare Result.Scheme with the real cube.
	UnusualScheme DoubtKind = "unusual_scheme"
	// MirrorImage means that nothing is in doubt but the Question.
	MirrorImage DoubtKind = "mirror_image"
)

var doubtKinds = map[assemble.DoubtKind]DoubtKind{
	assemble.DoubtColors: UnclearColors, assemble.DoubtJoining: AmbiguousJoin, assemble.DoubtRepeated: RepeatedFace,
	assemble.DoubtScheme: UnusualScheme, assemble.DoubtMirror: MirrorImage,
}

func resultOf(r assemble.Result, err error) (Result, error) {
	if err != nil {
		return Result{}, err
	}
	result := Result{State: r.Cube.State, Scheme: r.Cube.Scheme, Mirrored: r.Mirrored}
	for _, unused := range r.Unused {
		result.Unused = append(result.Unused, unused.Index)
	}
	slices.Sort(result.Unused)
	if r.Uncertain() {
		result.Doubt = &Doubt{Kind: doubtKinds[r.Doubt.Kind], Stickers: r.Doubt.Stickers}
		if r.Question != nil {
			result.Doubt.Question = r.Question.String()
		}
		for _, picture := range r.Doubt.Pictures {
			result.Doubt.Pictures = append(result.Doubt.Pictures, picture.Index)
		}
	}
	return result, nil
}
