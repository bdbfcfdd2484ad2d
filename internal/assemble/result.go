package assemble

import (
	"github.com/cubecoach/cubecoach/calibrate"
	"github.com/cubecoach/cubecoach/internal/model/colored"
)

// Result is a scanned cube.
type Result struct {
	// Cube is legal, unless the options allow one that can be mended. Its State is relabelled, so its Scheme is the cube's own.
	Cube    colored.Cube
	Palette calibrate.Palette
	Doubt   Doubt
	// Mirrored is set when the pictures were mirror images; Cube is the real cube.
	// MirrorInferred adds that the Options did not say so.
	Mirrored, MirrorInferred bool
	// Question is set when Mirrored is only a guess, and the result is then uncertain. See [Result.Answered].
	Question *MirrorQuestion
	// Turned is set when a sensor's faces made a cube only with some of them turned.
	Turned bool
	// Unused lists the photographs that had no part in Cube.
	Unused []Unused
}

// Uncertain reports whether the cube may be another one.
func (r Result) Uncertain() bool { return r.Doubt.Kind != NoDoubt }

// Doubt says why a cube may be another one, and what to show again.
type Doubt struct {
	Kind DoubtKind
	// Stickers lists the positions in question. It is empty if the doubt is spread over all.
	Stickers []int
	// Pictures lists the photographs to take again, or the two that may show one face.
	Pictures []Picture
	// Centres names the faces of a 3x3 to show again.
	Centres []calibrate.Color
}

// DoubtKind says what a Doubt is about.
type DoubtKind uint8

// The kinds of doubt.
const (
	NoDoubt       DoubtKind = iota
	DoubtColors             // some stickers may be other colours
	DoubtJoining            // the colours are sure, but the faces fit together in several ways
	DoubtRepeated           // two photographs may show one face, and another face be missing
	DoubtScheme             // a cube without centres fits only with its colours arranged unusually
	DoubtMirror             // nothing is in doubt but the result's Question
)

// Picture identifies a photograph by its place among those given, and its name if it has one.
type Picture struct {
	Index int
	Name  string
}

// Unused is a photograph that was left out.
type Unused struct {
	Picture
	Cause Cause
	// Size is that of the cube that it shows, if the cause is OtherSize.
	Size int
}

// Cause says why a photograph was left out.
type Cause uint8

// The causes.
const (
	NoCubeFound Cause = iota + 1
	TooDark
	Grey
	OtherSize
	Outlier // it shows a cube that does not fit the other photographs
)
