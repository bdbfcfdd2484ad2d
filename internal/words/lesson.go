package words

import (
	"cmp"
	"fmt"
	"strings"
)

// What the coach says about a lesson, and about a goal other than solved.
const (
	WhyUndo        = "This takes the slip back. Then the lesson goes on where it left off."
	NoticePractice = "The first turn is for practice: mistakes don't count yet"
	NoticePeek     = "I can't see the algorithm's last turn. Finish it if you haven't"
	NoticeBroken   = "That undid something you had finished. Take it back if you can"
	NoticeUnaided  = "You did that step on your own"
	GoalAsked      = "the cube you asked for"

	TitleReached   = "Done"
	SummaryReached = "Done!"
	SummaryAlready = "No turn was needed"
)

// Aim says where a part of a lesson takes its pieces.
func Aim(piece, where string) string {
	if piece == "" {
		return ""
	}
	return Sentence(piece) + " should end up " + where + "."
}

// Purpose gives the reason for some moves and where they take a piece, which it names once.
func Purpose(piece, where, why string) string {
	if piece != "" && strings.Contains(strings.ToLower(why), piece) {
		return why + " Goal: " + where + "."
	}
	return strings.TrimSpace(Aim(piece, where) + " " + why)
}

// NextPiece is Aim for speech.
func NextPiece(piece string) string { return "Now " + piece }

// Repeated names an algorithm, and counts it if it is done several times running.
func Repeated(name string, repeat, repeats int) string {
	if repeats < 2 {
		return name
	}
	return fmt.Sprintf("%s, %d of %d", name, repeat, repeats)
}

// PromptReached is PromptSolved for a goal, which is "" if that is a solved cube.
func PromptReached(goal string) string {
	if goal == "" {
		return PromptSolved
	}
	return "That is " + goal + ". Well done!"
}

// PromptLooksReached is PromptWatchCheck in the same way.
func PromptLooksReached(goal string) string {
	if goal == "" {
		return PromptWatchCheck
	}
	return "That looks like " + goal + ". Show me the other sides"
}

// Toward says where the turns lead.
func Toward(goal string) string { return "To " + goal }

// PromptAlone gives a learner the goal only.
func PromptAlone(stage string) string {
	return "On your own: " + stage + ". I'll help if you get stuck"
}

// PromptHint names the piece to work on, and the algorithm for it if there is one.
func PromptHint(piece, where, algorithm string) string {
	hint := "Hint: " + cmp.Or(Aim(piece, where), "Finish the algorithm that you began.")
	if algorithm != "" {
		hint += " Use: " + algorithm + "."
	}
	return hint
}

// PracticeCase names a case of a stage as a goal.
func PracticeCase(stage string) string { return "a practice case (" + stage + ")" }

// NoticeDrill says why a solved cube is being turned again.
func NoticeDrill(stage string) string { return "Let's practise " + stage + " again. I'll set it up" }
