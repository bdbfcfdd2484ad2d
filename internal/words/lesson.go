package words

import "fmt"

// What the coach says about a lesson, and about a goal other than solved.
const (
	WhyUndo        = "This takes the slip back. Then the lesson goes on where it left off."
	NoticePractice = "The first turn is for practice: mistakes don't count yet"
	NoticePeek     = "I can't see the algorithm's last turn. Finish it if you haven't"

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
