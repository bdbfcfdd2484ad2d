package cube

import (
	"cmp"
	"net/url"
	"regexp"
	"strconv"
	"strings"
)

var (
	link = regexp.MustCompile(`^(?:https?://[^\s?]*|[\w-]+(?:\.[\w-]+)*\.[a-z]{2,}/[^\s?]*)(?:\?([^#]*))?(?:#\S*)?$`)
	// alg.cubing.net writes a space as _ and a prime as -, and escapes the real ones.
	linkPrime   = regexp.MustCompile(`-(\D|$)`)
	linkEscapes = strings.NewReplacer("_", " ", "&#95;", "_", "&#45;", "-", "&#2b;", "+")
)

// readLink returns the moves that lead to the cube of a link to alg.cubing.net or
// Twizzle, given its query: the set-up, or where there is none the algorithm.
func readLink(query string, size int) (Moves, *Error) {
	fields, err := url.ParseQuery(strings.ReplaceAll(query, "&amp;", "&"))
	setupText := cmp.Or(fields.Get("setup"), fields.Get("setup-alg"), fields.Get("scramble"))
	if err != nil || setupText+fields.Get("alg") == "" {
		return nil, notationError("the link holds no moves that can be read; give a whole link to alg.cubing.net or Twizzle, or the moves themselves")
	}
	n := strconv.Itoa(size)
	if puzzle := fields.Get("puzzle"); puzzle != "" && size != anySize && puzzle != n && puzzle != n+"x"+n && puzzle != n+"x"+n+"x"+n {
		return nil, notationError("the link is for a %.20s, not a %dx%[2]d; give the cube's size", puzzle, size)
	}
	read := func(text string) (Moves, *Error) {
		return readNotation(linkEscapes.Replace(linkPrime.ReplaceAllString(text, "'$1")), size)
	}
	setup, fault := read(setupText)
	// Such a page ends on the set-up, and so opens on the case that its algorithm solves.
	endsOnSetup := fields.Get("setup-anchor") == "end" || fields.Get("type") == "alg" || fields.Get("type") == "reconstruction-end-with-setup"
	if fault != nil || setupText != "" && !endsOnSetup {
		return setup, fault
	}
	alg, fault := read(fields.Get("alg"))
	if endsOnSetup {
		alg = alg.Inverse()
	}
	return append(setup, alg...), fault
}
