package timer

import (
	"regexp"
	"slices"
	"strings"
)

// Puzzle names what is solved, for people.
type Puzzle string

// Other is every puzzle without a name of its own here.
const Other Puzzle = "Other"

// puzzles gives each puzzle's scramble types in csTimer: first those that scramble
// the whole of it in its standard notation, then a pattern for all.
var puzzles = []struct {
	name  Puzzle
	size  int
	whole []string
	types *regexp.Regexp
}{
	{"3x3", 3, []string{"333", "", "333o", "333oh", "333ni", "333fm", "333ft"}, regexp.MustCompile(
		`^(|(nocache_)?333.*|edges|corners|(p|o|co|c|e|zb|zz|2g|tt|cm|ls|)ll2?|(zb|eo|w?v)ls|f2l|eoline|eocross|easyx?c|` +
			`sbrx|lse(mu)?|mt(3qb|eole|tdr|6cp|cdrll|l5ep)|2genl?|3gen_[FL]|roux|RrU|half)$`)},
	{"2x2", 2, []string{"222so"}, regexp.MustCompile(`^222`)},
	{"4x4", 4, []string{"444wca", "444bld"}, regexp.MustCompile(`^(444|4edge$|RrUu$)`)},
	{"5x5", 0, []string{"555wca", "555bld"}, regexp.MustCompile(`^(555|5edge$)`)},
	{"6x6", 0, []string{"666wca"}, regexp.MustCompile(`^(666|6edge$)`)},
	{"7x7", 0, []string{"777wca"}, regexp.MustCompile(`^(777|7edge$)`)},
	{"Clock", 0, []string{"clkwca"}, regexp.MustCompile(`^clk`)},
	{"Megaminx", 0, []string{"mgmp"}, regexp.MustCompile(`^(mgm|minx2g$|mlsll$)`)},
	{"Pyraminx", 0, []string{"pyrso"}, regexp.MustCompile(`^pyr`)},
	{"Skewb", 0, []string{"skbso"}, regexp.MustCompile(`^skb`)},
	{"Square-1", 0, []string{"sqrs"}, regexp.MustCompile(`^(sqr|sq1)`)},
}

// ownScrambles is csTimer's type for scrambles that the person types in.
const ownScrambles = "input"

// PuzzleOf returns the puzzle that a csTimer scramble type is for.
func PuzzleOf(scrambleType string) Puzzle {
	if scrambleType == ownScrambles || strings.HasPrefix(scrambleType, "remote") {
		return "3x3" // until the scrambles say otherwise
	}
	for _, puzzle := range puzzles {
		if puzzle.types.MatchString(scrambleType) {
			return puzzle.name
		}
	}
	return Other
}

// Size is the size of a cube that can be scrambled here, or else 0.
func (p Puzzle) Size() int {
	for _, puzzle := range puzzles {
		if puzzle.name == p {
			return puzzle.size
		}
	}
	return 0
}

func cubeOf(size int) Puzzle {
	for _, puzzle := range puzzles {
		if size != 0 && puzzle.size == size {
			return puzzle.name
		}
	}
	return Other
}

func (p Puzzle) usualType() string {
	for _, puzzle := range puzzles {
		if puzzle.name == p {
			return puzzle.whole[0]
		}
	}
	return ownScrambles
}

// Trainer reports whether the session's scrambles were of only part of its puzzle,
// or in another notation than the standard one.
func (h Heading) Trainer() bool {
	for _, puzzle := range puzzles {
		if slices.Contains(puzzle.whole, h.Type) {
			return false
		}
	}
	return h.Type != ownScrambles && !strings.HasPrefix(h.Type, "remote")
}

// A Pyraminx scramble that turns no tip reads just like a Skewb's.
const pyraminxOrSkewb Puzzle = "Pyraminx or Skewb"

func (p Puzzle) mayBe(other Puzzle) bool {
	return p == other || p == pyraminxOrSkewb && (other == "Pyraminx" || other == "Skewb")
}

var (
	clockMove    = regexp.MustCompile(`\bALL\d[+-]`)
	squareOne    = regexp.MustCompile(`\(-?\d, ?-?\d\) ?/`)
	cornerTurner = regexp.MustCompile(`^([RLUB]'? ){7,}([rlub]'? )*$`)
	cubeMoves    = regexp.MustCompile(`^((3?[URFDLB]w|[URFDLBxyz])[2']? )+$`)
)

// puzzleByNotation names a puzzle whose notation no other here shares, or else none.
func puzzleByNotation(scramble string) Puzzle {
	switch {
	case strings.Contains(scramble, "ALL") && clockMove.MatchString(scramble):
		return "Clock"
	case strings.Contains(scramble, "R++") || strings.Contains(scramble, "R--"):
		return "Megaminx"
	case strings.Contains(scramble, "/") && squareOne.MatchString(scramble):
		return "Square-1"
	}
	return ""
}

// puzzleByShape also goes by the length and the layers that the WCA's scrambles
// have, so it can be trusted only with those. It names none when in doubt.
func puzzleByShape(scramble string) Puzzle {
	if puzzle := puzzleByNotation(scramble); puzzle != "" {
		return puzzle
	}
	moves := strings.Fields(scramble)
	text, n := strings.Join(moves, " ")+" ", len(moves)
	has := func(letters string) bool {
		return !strings.ContainsFunc(letters, func(letter rune) bool { return !strings.ContainsRune(text, letter) })
	}
	big := strings.Count(text, "w") > 4 // a blindfold scramble ends with up to two wide turns
	switch {
	case n <= 15 && has("RLUB") && cornerTurner.MatchString(text):
		if strings.ContainsAny(text, "rlub") {
			return "Pyraminx"
		}
		return pyraminxOrSkewb
	case !cubeMoves.MatchString(text):
		return ""
	case n >= 7 && n <= 11 && has("RUF") && !strings.ContainsAny(text, "DLBwxyz"):
		return "2x2"
	case !big && n >= 16 && n <= 32 && strings.ContainsAny(text, "DLB"):
		return "3x3"
	case big && n >= 36 && n <= 54:
		return "4x4"
	case big && n >= 58 && n <= 66:
		return "5x5"
	case big && n >= 78 && n <= 84:
		return "6x6"
	case big && n >= 98 && n <= 104:
		return "7x7"
	}
	return ""
}

// recogniser returns how far the session's scrambles can be trusted to tell their puzzle.
func (h Heading) recogniser() func(scramble string) Puzzle {
	switch {
	case h.Puzzle == Other:
		return func(string) Puzzle { return "" } // a relay holds scrambles of many puzzles
	case h.Trainer():
		return puzzleByNotation
	}
	return puzzleByShape
}

// markOtherPuzzles sets OtherPuzzle on the solves that are not of a session's puzzle.
func markOtherPuzzles(solves []Solve, own Puzzle, recognise func(string) Puzzle) {
	for k := range solves {
		if puzzle := recognise(solves[k].Scramble); !puzzle.mayBe(own) {
			solves[k].OtherPuzzle = puzzle
		}
	}
}

// commonestPuzzle returns the puzzle of most of a session's solves. Its type cannot
// settle that, since csTimer keeps only the latest.
func (s Session) commonestPuzzle() Puzzle {
	recognise, counts, commonest := s.recogniser(), map[Puzzle]int{}, s.Puzzle
	for _, solve := range s.Solves {
		puzzle := recognise(solve.Scramble)
		if puzzle == "" || puzzle.mayBe(s.Puzzle) {
			puzzle = s.Puzzle
		}
		counts[puzzle]++
	}
	if counts["Pyraminx"] > counts[pyraminxOrSkewb] { // most Pyraminx scrambles turn a tip
		counts["Pyraminx"] += counts[pyraminxOrSkewb]
	} else {
		counts["Skewb"] += counts[pyraminxOrSkewb]
	}
	for _, puzzle := range puzzles {
		if counts[puzzle.name] > counts[commonest] {
			commonest = puzzle.name
		}
	}
	return commonest
}
