// Package assemble turns views of a cube into the most likely legal cube, and says
// how sure that is. Pictures reads photographs, Readings a colour sensor's
// numbers, and a Guide leads a person through a live scan.
package assemble

import (
	"github.com/cubecoach/cubecoach/calibrate"
	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/detect"
	"github.com/cubecoach/cubecoach/internal/model/viewpoint"
	"github.com/cubecoach/cubecoach/internal/words"
)

// Mirroring says whether the pictures are mirror images.
type Mirroring string

// The choices. The zero Mirroring is MirrorAuto.
const (
	MirrorAuto Mirroring = "auto"
	MirrorYes  Mirroring = "yes"
	MirrorNo   Mirroring = "no"
)

// Options says what is known before a scan. The zero Options knows nothing.
type Options struct {
	// Size is 2, 3 or 4, or 0 to find it from the pictures.
	Size     int
	Mirrored Mirroring
	// Viewpoint is where the camera of a guided scan stands.
	Viewpoint viewpoint.Viewpoint
	// Palette is a saved palette that names the colours, or nil.
	Palette *calibrate.Palette
	// Unguided says that nobody hears a Guide's instructions, as in a recorded video.
	Unguided bool
}

// Status is where a live scan stands. Next and Net are in the holder's frame:
// B faces the camera and U is up.
type Status struct {
	// Size is 0 until a cube has been seen.
	Size int
	// Step goes up by one with each new instruction.
	Step int
	// Next is the rotation to make; empty means hold still.
	Next cube.Moves
	// Prompt is the instruction in plain words.
	Prompt string
	// Notice says what has just happened, or what is wrong with the cube.
	Notice string
	// Advice helps the camera to see.
	Advice words.Advice
	// Captured counts the faces scanned, and Snapped is set on the frame that added one.
	Captured int
	Snapped  bool
	// Net has one of calibrate.Letters for each sticker, or '?' for one not yet seen.
	Net string
	// Doubtful lists the positions in Net that the scan wants to see again.
	Doubtful []int
	// Front is the holder's B face among the frame's faces, or nil. Its first
	// corner is the one that B shares with U and R.
	Front *detect.Face
	// Steadiness runs from 0 to 1 as a face is held still for capture.
	Steadiness float64
	// Result is set once the scan has ended, with the cube as it is now held.
	Result *Result
}
