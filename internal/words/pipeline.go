package words

import "strings"

// EmptyFrame is the reason for skipping a frame that has no pixels.
const EmptyFrame = "the frame is empty"

// Paused says that the video has stopped, and why.
func Paused(reason string) string { return "Paused: " + reason }

// Spoken joins phrases as whole sentences, and leaves out the empty ones.
func Spoken(phrases ...string) string {
	var text []string
	for _, phrase := range phrases {
		if phrase == "" {
			continue
		}
		if !strings.ContainsAny(phrase[len(phrase)-1:], ".!?") {
			phrase += "."
		}
		text = append(text, phrase)
	}
	return strings.Join(text, " ")
}
