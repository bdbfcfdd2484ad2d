package cube

import (
	"regexp"
	"strings"
)

// timesSign is what stands between a group and its count, as in (A)*3, (A) × 3 and (A)x3.
// A count that a letter or a prime follows belongs to a move.
var timesSign = regexp.MustCompile(`^( *[*×^xX] *)(\d+)(?:$|[^\d'])`)

// repeats reads how often a group is made, negative for its inverse, given the text inside it.
func (p *notation) repeats(inside string) (int, *Error) {
	const reach = 24 // characters: more than any sign and count
	start := p.at
	times := p.amount()
	match := timesSign.FindStringSubmatch(string(p.text[p.at:min(p.at+reach, len(p.text))]))
	if match == nil || p.at > start && times != -1 {
		return times, nil
	}
	// Of all counts, only x2 is also how people write a rotation. Where spaces part
	// the moves, it is a move if it has one too.
	if sign := strings.ToLower(match[1]); strings.HasSuffix(sign, "x") && match[2] == "2" {
		if sign != "x" {
			return times, nil
		}
		if !strings.Contains(strings.TrimSpace(inside), " ") {
			return 0, notationError(`"x2" after a bracket may mean twice or a rotation; write (…)2 for twice, or put a space before the rotation`)
		}
	}
	p.at += len([]rune(match[1]))
	return times * p.number(), nil
}
