package words

import "fmt"

// Advice is what would help the camera. Programs read the code; the text may change.
// The zero Advice is none.
type Advice struct{ Code, Text string }

// The advice that needs no details.
var (
	TooDark    = Advice{"dark", "Too dark: add some light"}
	TooClose   = Advice{"too_close", "Too close: move the cube back a little"}
	TooFar     = Advice{"too_far", "Too far: bring the cube closer"}
	OutOfView  = Advice{"out_of_view", "Partly out of view: bring the cube to the middle"}
	Glare      = Advice{"glare", "Glare: tilt the cube a little"}
	Covered    = Advice{"covered", "Some stickers are hidden: hold the cube by its edges"}
	Misaligned = Advice{"misaligned", "A layer is out of line: square the cube up"}
	Angle      = Advice{"angle", "Turn the cube a little, so that one side is flat toward the camera"}
	ShowSide   = Advice{"show_side", "Show the camera any other side"}
	// ShowSideIfThere is for when it is not known whether there is a cube in view at all.
	ShowSideIfThere = Advice{ShowSide.Code, "If the cube is in view, try another side of it"}
	NoCube          = Advice{"no_cube", "No cube in sight: hold it closer, with one whole side showing"}
)

// OtherSize says that the cube in view is not of the size in hand.
func OtherSize(seen, wanted int) Advice {
	return Advice{"other_size", fmt.Sprintf("That is a %dx%[1]d cube, not a %dx%[2]d", seen, wanted)}
}
