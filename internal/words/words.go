// Package words holds everything that the coach and the scan say. Logic elsewhere
// works with codes and values, and never reads this text.
package words

import (
	"fmt"
	"strings"
	"time"
)

// Sentence starts a message with a capital.
func Sentence(message string) string { return strings.ToUpper(message[:1]) + message[1:] }

// Counted writes a number with its noun, such as "1 turn" or "2 turns".
func Counted(count int, noun string) string {
	if count == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", count, noun)
}

// Clock writes the length of a solve in minutes and seconds.
func Clock(elapsed time.Duration) string {
	seconds := int(elapsed.Round(time.Second).Seconds())
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}
