package config

import (
	"fmt"
	"strings"
)

func unknownKey(key string, settings []setting) error {
	if meant := nearest(key, settings); meant != "" {
		return fmt.Errorf("there is no key %q; did you mean %s?", key, meant)
	}
	keys := make([]string, len(settings))
	for i, s := range settings {
		keys[i] = s.key
	}
	return fmt.Errorf("there is no key %q; the keys are %s", key, strings.Join(keys, ", "))
}

// nearest returns the key that word is, or is a slip for, or else "".
func nearest(word string, settings []setting) string {
	word = bare(word)
	best, least := "", 2+min(len(word)/5, 1)
	for _, s := range settings {
		if edits := distance(word, bare(s.key)); edits < least {
			best, least = s.key, edits
		}
	}
	return best
}

// distance counts the letters to add, drop or change to turn a into b.
func distance(a, b string) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		diagonal := row[0]
		row[0]++
		for j := range len(b) {
			if a[i] != b[j] {
				diagonal++
			}
			diagonal, row[j+1] = row[j+1], min(diagonal, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}
