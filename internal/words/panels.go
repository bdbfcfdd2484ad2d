package words

import (
	"fmt"
	"strings"
	"time"
)

// The fixed labels of the panels over the video.
const (
	TitleScanning = "Scanning"
	TitleSolving  = "Solving"
	TitleSolved   = "Solved"

	TitleDiagram = "As you see it"
	TitleMoves   = "Your moves"
	TitleFault   = "This cube needs mending"

	NetUnsure = "Not sure"

	GradeCloser  = "▲ closer"
	GradeLevel   = "► no closer"
	GradeFarther = "▼ farther"

	SummaryTitle       = "Solved!"
	SummaryUnscrambled = "Scramble it to begin"
	SummaryTime        = "time"
	SummaryTurn        = "turn"
	SummarySlip        = "slip"
)

// FacesScanned is the progress of a scan.
func FacesScanned(faces int) string { return fmt.Sprintf("%d of 6 faces", faces) }

// TurnsToGo is what is left of a solve.
func TurnsToGo(turns int) string { return Counted(turns, "turn") + " to go" }

// MadeSoFar goes under TurnsToGo, which supplies the noun.
func MadeSoFar(turns int) string { return fmt.Sprintf("%d made", turns) }

// TurnsMade is the length of a finished solve.
func TurnsMade(turns int) string { return Counted(turns, "turn") + " made" }

// Noun is the label under a count that stands alone.
func Noun(count int, singular string) string {
	_, noun, _ := strings.Cut(Counted(count, singular), " ")
	return noun
}

// InTurn numbers the caption of one move, by its index from 0, if it is one of several.
func InTurn(caption string, index, moves int) string {
	if moves < 2 {
		return caption
	}
	return strings.TrimSuffix(fmt.Sprintf("%d of %d: %s", index+1, moves, caption), ": ")
}

// MoveTime writes when a move was made, to a tenth of a second.
func MoveTime(at time.Duration) string {
	tenths := int(at.Round(time.Second/10) / (time.Second / 10))
	return fmt.Sprintf("%d:%02d.%d", tenths/600, tenths/10%60, tenths%10)
}
