package words

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cubecoach/cubecoach/calibrate"
	"github.com/cubecoach/cubecoach/cube"
)

const (
	showSquarely   = "show each face squarely for half a second"
	mismatchCauses = "they may be of different cubes, or a layer was turned between them, or glare hides some colours"
	readingsShape  = `{"1": [r, g, b], "2": [r, g, b], ...}`
)

// Why a scan was refused, where there are no details to give.
const (
	RefusalNeverStill   = "no cube was held still in view; " + showSquarely
	RefusalGrey         = "the stickers are all shades of grey; a scan needs colour pictures"
	RefusalTooManyFaces = "the pictures show more than six different faces; " + mismatchCauses
	RefusalMismatch     = "these faces do not make one cube, however they are put together; " + mismatchCauses

	ReadingsEmpty    = "the file is empty; readings look like " + readingsShape
	ReadingsTooLong  = "the file is over 1 MB, far more than the readings of any cube"
	ReadingsNoObject = "the file is not a JSON object like " + readingsShape
)

// RefusalSize refuses a size of cube that is not modelled.
func RefusalSize(size int) string {
	return fmt.Sprintf("this is a %dx%[1]d cube; cubecoach reads 2x2, 3x3 and 4x4 cubes", size)
}

// RefusalTooManyPictures refuses more photographs than the limit.
func RefusalTooManyPictures(count, limit int) string {
	return fmt.Sprintf("%d pictures are more than the %d that a scan takes; six are enough, one for each face", count, limit)
}

// RefusalFilmTooShort refuses a video that ends before six faces.
func RefusalFilmTooShort(faces int) string {
	return fmt.Sprintf("only %d of the 6 faces were shown; %s", faces, showSquarely)
}

// RefusalTooFewFaces refuses photographs of under six faces, after a clause for each that was unreadable.
func RefusalTooFewFaces(faces int, unreadable []string) string {
	const cure = "give one colour picture of each of the six faces, or two taken across opposite corners"
	const maxClauses = 3
	if over := len(unreadable) - maxClauses; over > 0 {
		unreadable = append(slices.Clone(unreadable[:maxClauses-1]), fmt.Sprintf("%d more are of no use", over+1))
	}
	switch {
	case len(unreadable) == 0:
		return fmt.Sprintf("the pictures show only %d of the 6 faces; %s", faces, cure)
	case faces == 0:
		return listed(unreadable) + "; " + cure
	default:
		return fmt.Sprintf("%s, which leaves %d of the 6 faces; %s", listed(unreadable), faces, cure)
	}
}

// RefusalAfter puts a clause for each unreadable photograph before a refusal that they may explain.
func RefusalAfter(unreadable []string, refusal string) string {
	return listed(unreadable) + ", and " + refusal
}

// RefusalSharedCentre refuses two photographs that cannot both be of one 3x3.
func RefusalSharedCentre(names []string, centre calibrate.Color) string {
	return fmt.Sprintf("%s both have %s in the centre but differ elsewhere; %s", listed(names), centre, mismatchCauses)
}

// RefusalRepeated refuses two photographs of one face. The centres of the missing faces are known only on a 3x3.
func RefusalRepeated(names []string, missing int, centres []calibrate.Color) string {
	return fmt.Sprintf("%s show the same face, and %s missing; add a picture of each face not yet shown", listed(names), facesAre(missing, centres))
}

// RefusalMissing refuses a cube with some faces unseen.
func RefusalMissing(missing int, centres []calibrate.Color) string {
	return facesAre(missing, centres) + " never shown; show each of the six faces squarely"
}

func facesAre(count int, centres []calibrate.Color) string {
	switch {
	case count > 1:
		return fmt.Sprintf("%d faces are", count)
	case len(centres) == 1:
		return fmt.Sprintf("the %s-centred face is", centres[0])
	default:
		return "one face is"
	}
}

// ReadingsMismatch refuses a sensor's readings, whose faces should come in an order.
func ReadingsMismatch(order [6]cube.Face) string {
	return "these readings do not make a cube; check that the faces come in " + strings.Trim(fmt.Sprint(order), "[]") + " order, each row by row"
}

// ReadingsCount refuses a number of readings that no cube has.
func ReadingsCount(count int) string {
	return fmt.Sprintf("there are %d readings, but a cube has 24, 54 or 96 stickers", count)
}

// ReadingsOfOtherSize refuses the readings of another size of cube than the one stated.
func ReadingsOfOtherSize(size, wanted int) string {
	return fmt.Sprintf("these are the %d readings of a %dx%[2]d cube, not a %dx%[3]d", 6*size*size, size, wanted)
}

// ReadingsSyntax refuses a file that is not JSON.
func ReadingsSyntax(line int, cause error) string {
	return fmt.Sprintf("%s: on line %d, %v", ReadingsNoObject, line, cause)
}

// ReadingKey refuses a key that is no number.
func ReadingKey(key string) string {
	return fmt.Sprintf("%.20q is not a sticker's number; readings look like %s", key, readingsShape)
}

// ReadingMissing refuses a gap in the numbers.
func ReadingMissing(number, count int) string {
	return fmt.Sprintf("reading %d is missing; number them from 1 to %d", number, count)
}

// ReadingRepeated refuses a number that comes twice.
func ReadingRepeated(number int) string { return fmt.Sprintf("reading %d is given twice", number) }

// ReadingValue refuses a value that is no colour.
func ReadingValue(number int) string {
	return fmt.Sprintf("reading %d is not three numbers from 0 to 255, as in [200, 30, 40]", number)
}
