package coach

import (
	"time"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/detect"
	"github.com/cubecoach/cubecoach/internal/model/mastery"
	"github.com/cubecoach/cubecoach/internal/model/rigid"
	"github.com/cubecoach/cubecoach/internal/model/viewpoint"
	"github.com/cubecoach/cubecoach/internal/words"
)

// Phase is the part of the job that the coach is in.
type Phase string

// The phases, as the JSON events spell them.
const (
	Scanning Phase = "scan"
	Solving  Phase = "solve"
	// Solved means that the views have proved the goal, which is a solved cube unless [View.Goal] names another.
	Solved Phase = "solved"
)

// Cue is something that deserves a sound. It lasts one frame.
type Cue string

// The cues.
const (
	CueCaptured  Cue = "captured"
	CueConfirmed Cue = "confirmed"
	CueWrong     Cue = "wrong"
	CueSolved    Cue = "solved"
)

// Grade says what the latest turn did to the number of turns remaining.
type Grade string

// The grades.
const (
	Closer  Grade = "closer"
	Level   Grade = "level"
	Farther Grade = "farther"
)

// View is all that the person should see and hear for one frame.
//
// Moves and the net are in the holder's frame.
type View struct {
	Phase Phase
	// Viewpoint is where the camera stands, and Mirrored says that its pictures are known to be mirror images.
	Viewpoint viewpoint.Viewpoint
	Mirrored  bool
	// Size is 0 until a cube has been seen.
	Size int
	// Step goes up by one with each new instruction.
	Step int
	// Next is what to do now; empty means hold still. It holds several moves
	// when the camera cannot confirm the first alone.
	Next cube.Moves
	// Prompt is the instruction in plain words, and Spoken its short form for speech.
	Prompt, Spoken string
	// Transient marks a prompt that lasts only while the coach looks or thinks.
	Transient bool
	// Notice says what has just happened, such as "That was the other way".
	Notice string
	// Advice helps the camera to see, such as "Too dark: add some light".
	Advice words.Advice
	// Goal names the cube that is being led to, and is "" for a solved one.
	Goal string
	// Stage names the step of a teaching method in hand, and Why explains it.
	Stage, Why string
	Part       Part
	Cue        Cue
	Grade      Grade
	// Practice says that this turn is the first, at which mistakes do not count.
	Practice bool
	// Help is how much a learner is being told, and Known what they know so far. It is replaced, and never changed.
	Help  mastery.Help
	Known mastery.Record
	// Algorithm is the one that Next is part of. Its Moves are empty if there is none.
	Algorithm Algorithm
	// Piece lists the positions of the piece that a lesson's part is about.
	Piece []int
	// Moves are those named so far, when only watching.
	Moves []Made
	// Fault says why the cube in hand cannot be solved, for as long as that is so.
	Fault *cube.Error

	// Remaining counts the turns left, and Made the turns seen so far.
	Remaining, Made int
	// Captured counts the faces scanned, out of six.
	Captured int
	// Net has a letter of WYROGB for each sticker, or '?' for one not yet seen.
	Net string
	// Colors is the cube as the coach believes it to be, or "" before the scan ends.
	Colors string
	// Unsure says that Net and Colors may be wrong.
	Unsure bool
	// Swatches gives the measured colour of the letters W Y R O G B, as sRGB.
	// It is nil until the scan has ended.
	Swatches map[byte][3]uint8
	// Doubtful lists the positions in Net that the coach wants to see again.
	Doubtful []int
	// Selected is the position in Net that the keys would correct, or -1.
	Selected int

	// Pose is the tracked cube, or nil. Its axes are the holder's, and its lengths the
	// source picture's pixels. A mirrored source makes the axes left-handed.
	Pose *rigid.Pose
	// InView counts the faces in this frame.
	InView int
	// Faces are those that a scan found in it, and Front is the viewpoint's front among
	// them, or nil. Front's first corner is that of its first sticker in a state.
	Faces []detect.Face
	Front *detect.Face
	// Steadiness runs from 0 to 1 as a face is held still for capture.
	Steadiness float64

	// Summary is set once the cube is solved.
	Summary *Summary
}

// Made is a move that was seen.
type Made struct {
	Move cube.Move
	At   time.Duration
	// Guessed marks a move that was not seen well enough to be sure of.
	Guessed bool
}

// Algorithm is a named sequence of a lesson, and the place in it.
type Algorithm struct {
	Name  string
	Moves cube.Moves
	// Index is that of the move to make now.
	Index int
	// Repeat counts from 1 to Repeats when it is done several times running.
	Repeat, Repeats int
	// Interrupted says that a slip must be undone before that move.
	Interrupted bool
}

// Title names it, with its count if it is repeated.
func (a Algorithm) Title() string { return words.Repeated(a.Name, a.Repeat, a.Repeats) }

// Part is the one thing that a lesson is doing now.
type Part struct {
	// Piece names the pieces by their colours, Where says where they should end, and Why explains these moves.
	Piece, Where, Why string
}

// Aim says it all in two sentences, or is "" where there is no part.
func (p Part) Aim() string { return words.Purpose(p.Piece, p.Where, p.Why) }

// Summary describes a finished solve.
type Summary struct {
	Time  time.Duration
	Turns int
	Slips int
	// Replay is a Twizzle link that plays the turns made.
	Replay string
}
