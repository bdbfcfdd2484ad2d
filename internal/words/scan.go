package words

import (
	"fmt"
	"strings"

	"github.com/cubecoach/cubecoach/calibrate"
	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/model/colored"
)

// The guided scan's prompts and notices.
const (
	PromptFirstFace = "Hold the cube up, with one face flat toward the camera"

	NoticeNoCubeYet      = "These faces do not make a cube yet, so let me look again"
	NoticeAlikeFaces     = "Some faces look alike, so let me see how they join"
	NoticeSuspectPiece   = "A piece seems to be in wrongly, so let me look again"
	NoticeMaybeMirrored  = "This camera may give a mirror image, so follow the words exactly"
	NoticeUnusualScheme  = "The colours seem to be arranged unusually, so let me look again"
	NoticeUnsureStickers = "I am not sure of the marked stickers, so let me look again"
)

// PromptShowSide asks for the rotation that brings the holder's U, R, D or L side to the camera.
func PromptShowSide(side cube.Face) string {
	return map[cube.Face]string{
		cube.L: "Turn the whole cube so that its left side faces the camera",
		cube.R: "Turn the whole cube so that its right side faces the camera",
		cube.U: "Tip the whole cube so that its top faces the camera",
		cube.D: "Tip the whole cube so that its bottom faces the camera",
	}[side]
}

// HoldAs says how to hold a scanned cube for moves that start from it.
func HoldAs(c colored.Cube) string {
	const area, middle = 9, 4
	if c.State.Size() != 3 {
		return "Hold the cube as in the net: the face where its arms cross toward you, the one above that on top."
	}
	return fmt.Sprintf("Hold the cube with the %s centre up and the %s centre toward you.",
		c.At(int(cube.U)*area+middle), c.At(int(cube.F)*area+middle))
}

// Notes on a cube that was scanned.
const (
	NoteMirrored       = "the pictures are mirror images, so they were flipped back"
	NoteTurnedFaces    = "some faces were read sideways or upside down, and only one cube fits once they are turned back"
	NoteJapaneseScheme = "this cube has the Japanese colour scheme, with blue opposite white"
	NoteUnusualScheme  = "this cube's colours are not arranged in the usual way"
)

// Picture names a photograph that has no name of its own, by its index from 0.
func Picture(index int) string { return fmt.Sprintf("picture %d", index+1) }

// PictureWithoutCube says that the detector found nothing in a photograph.
func PictureWithoutCube(name string) string { return "no cube was found in " + name }

// PictureTooDark says that a photograph is underexposed.
func PictureTooDark(name string) string { return name + " is too dark to show a cube" }

// PictureGrey says that a photograph is in black and white.
func PictureGrey(name string) string { return name + " is grey, with no colour to read" }

// PictureOfOtherSize says that a photograph shows another size of cube than the rest.
func PictureOfOtherSize(name string, seen, wanted int) string {
	return fmt.Sprintf("%s shows a %dx%[2]d cube, not a %dx%[3]d", name, seen, wanted)
}

// PicturesDidNotFit says that some photographs were set aside as outliers.
func PicturesDidNotFit(names []string) string {
	return listed(names) + " did not fit the cube in the other pictures, and went unused"
}

const againInEvenLight = " again, in even light and clear of fingers"

// The doubts that name no picture or face.
const (
	DoubtJoining = "these faces fit together in more than one way; " +
		"add a picture taken across a corner, so that it shows three faces at once, or scan with the coach"
	DoubtScheme = "these faces make a cube only if its colours are arranged in an unusual way; " +
		"if yours has white opposite yellow and red opposite orange, take the pictures again, and turn no layer between them"
	DoubtMirror = "either the pictures are mirror images, as a selfie camera's are, or this cube has its colours the other way round"
	DoubtColors = "the colours are hard to tell apart; scan" + againInEvenLight
)

// AskMirror asks which way round the colours of a corner run, which holds for a cube of any size in any state.
func AskMirror(top, front, right calibrate.Color) string {
	return fmt.Sprintf("On the real cube, find the %s, %s and %s corner. With its %[1]s on top and its %[2]s toward you, is its %[3]s on the right?",
		top, front, right)
}

// DoubtRepeated says that two photographs may be of one face.
func DoubtRepeated(names []string) string {
	return listed(names) + " look like the same face; if they are, take the face that is missing"
}

// DoubtStickers asks to see the marked stickers again: by their photographs if
// there are any, or else by their faces' centres.
func DoubtStickers(names []string, centres []calibrate.Color) string {
	cure := "show their faces"
	if len(names) > 0 {
		cure = "take " + listed(names)
	} else if len(centres) > 0 {
		colors := make([]string, len(centres))
		for i, centre := range centres {
			colors[i] = centre.String()
		}
		cure = "show each face whose centre is " + strings.Join(colors, " or ")
	}
	return "the marked stickers may be other colours; " + cure + againInEvenLight
}

// listed joins items as in "a, b and c".
func listed(items []string) string {
	if last := len(items) - 1; last > 0 {
		return strings.Join(items[:last], ", ") + " and " + items[last]
	}
	return strings.Join(items, "")
}
