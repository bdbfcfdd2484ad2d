package assemble

import (
	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/detect"
	"github.com/cubecoach/cubecoach/internal/words"
)

// Status is where a live scan stands. Next and Net are in the holder's frame.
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
	// Front is the face toward the camera, or nil. It is listed as a state lists
	// the Viewpoint's front side.
	Front *detect.Face
	// Steadiness runs from 0 to 1 as a face is held still for capture.
	Steadiness float64
	// Result is set once the scan has ended, with the cube as it is now held.
	Result *Result
}
