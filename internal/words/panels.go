package words

import "fmt"

// The fixed labels of the panels over the video.
const (
	TitleScanning = "Scanning"
	TitleSolving  = "Solving"
	TitleSolved   = "Solved"

	GradeCloser  = "▲ closer"
	GradeLevel   = "► no closer"
	GradeFarther = "▼ farther"

	SummaryTitle       = "Solved!"
	SummaryUnscrambled = "Scramble it to begin"
	SummaryTime        = "time"
	SummaryTurns       = "turns"
	SummarySlips       = "slips"
)

// FacesScanned is the progress of a scan.
func FacesScanned(faces int) string { return fmt.Sprintf("%d of 6 faces", faces) }

// TurnsToGo is what is left of a solve.
func TurnsToGo(turns int) string { return Counted(turns, "turn") + " to go" }

// MadeSoFar goes under TurnsToGo, which supplies the noun.
func MadeSoFar(turns int) string { return fmt.Sprintf("%d made", turns) }

// TurnsMade is the length of a finished solve.
func TurnsMade(turns int) string { return Counted(turns, "turn") + " made" }

// Then introduces the notation of the moves that follow the first.
func Then(notation string) string { return "then " + notation }
