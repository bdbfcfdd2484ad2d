package cube

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

var (
	symbols = strings.NewReplacer("’", "'", "‘", "'", "′", "'", "´", "'", "`", "'", "ʼ", "'", "＇", "'",
		"⁻¹", "'", "^-1", "'", "²", "2", "³", "3")
	// asides are comments, the move counts that solvers print, as in (19f) and
	// (24 HTM), and the times that smart cubes add, as in R@125.
	asides = regexp.MustCompile(`(?s)/\*.*?\*/|(//|#)[^\n\r]*|\(\s*\d+\s*(?i:[fqs]\*?|[hqse]tm|moves?|turns?)?\s*\)|@(\d+(\.\d+)?(m?s\b)?)?`)
	// heading is a list's number, or up to three words and a colon.
	heading = regexp.MustCompile(`^[\s\pZ\p{Cf}"“]*(?:\d+[.)][\s\pZ]|((?:[\pL\d#×]+[ \x{a0}]?){1,3})[:：])`)
	// hyphenated is moves with a hyphen between each two and none at the end.
	hyphenated = regexp.MustCompile(`^(\pLw?2?-)+\pLw?2?$`)
	// pair is a face and the slice under it, as older 4x4 notation writes a wide turn.
	pair = regexp.MustCompile(`^(\(?)([URFDLBurfdlb])(2?'?)( ?)([URFDLBurfdlb])(2?'?)(\)?)`)
)

// withoutHeading drops a leading "Scramble:", "State 2:" or "1.", but never a move.
func withoutHeading(text string) string {
	match := heading.FindStringSubmatch(text)
	if match == nil || strings.HasPrefix(text[len(match[0]):], "//") {
		return text
	}
	if slices.ContainsFunc(strings.Fields(match[1]), mayBeMoves) {
		return text
	}
	return text[len(match[0]):]
}

func mayBeMoves(word string) bool {
	letters := strings.TrimFunc(word, func(r rune) bool { return !unicode.IsLetter(r) })
	isSize := isDigit(rune(word[0])) && strings.Trim(letters, "x234") == ""
	return letters != "" && !isSize && !strings.EqualFold(word, "my") && strings.Trim(strings.ToUpper(letters), faceLetters+"MESXYZWI") == ""
}

// primesOf returns the characters that reverse a turn in this text. A hyphen does,
// unless it may just as well stand between the moves.
func primesOf(text string) string {
	const plain = "'iI"
	endsAMove := func(word string) bool { return strings.Contains(word, "-") && !hyphenated.MatchString(word) }
	if strings.Contains(text, "'") || !slices.ContainsFunc(strings.Fields(text), endsAMove) {
		return plain
	}
	return plain + "-"
}

// joinPairs respells (Uu) as Uw, and reports whether there was any. Without its
// brackets, or with a space, a pair counts only on a 4x4: on a 3x3, Rr' is R r'.
func joinPairs(text string, size int) (string, bool) {
	var joined strings.Builder
	found := false
	for at := 0; at < len(text); {
		if wide, length := widePair(text[at:], at == 0 || strings.ContainsRune(" \t\r\n([", rune(text[at-1])), size); length > 0 {
			joined.WriteString(wide)
			at, found = at+length, true
			continue
		}
		joined.WriteByte(text[at])
		at++
	}
	return joined.String(), found
}

// widePair returns the wide turn that text begins with, and how many bytes it takes.
func widePair(text string, startsWord bool, size int) (wide string, length int) {
	if !startsWord && text[0] != '(' {
		return "", 0
	}
	m := pair.FindStringSubmatch(text)
	if m == nil || m[2] == m[5] || !strings.EqualFold(m[2], m[5]) {
		return "", 0
	}
	opened, first, space, second, closed := m[1], m[3], m[4], m[6], m[7]
	rest := text[len(m[0]):]
	bracketed := opened != "" && closed != "" && first == second && (space == "" || size == 4)
	bare := size == 4 && opened+space == "" && (first == "" || first == second) &&
		(closed != "" || rest == "" || !unicode.IsLetter(rune(rest[0])))
	if !bracketed && !bare {
		return "", 0
	}
	return opened + strings.ToUpper(m[2]) + "w" + second + closed, len(m[0])
}
