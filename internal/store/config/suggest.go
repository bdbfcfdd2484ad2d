package config

import (
	"fmt"
	"strings"

	"github.com/agnivade/levenshtein"

	"github.com/cubecoach/cubecoach/internal/fault"
)

func unknownKey(key string, settings []setting) error {
	key = fault.Redacted(key) // a source whose key was forgotten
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
		if edits := levenshtein.ComputeDistance(word, bare(s.key)); edits < least {
			best, least = s.key, edits
		}
	}
	return best
}
