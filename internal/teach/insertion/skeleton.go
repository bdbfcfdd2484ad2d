package insertion

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/fault"
	"github.com/cubecoach/cubecoach/internal/model/position"
)

// longestSkeleton is the most that a competition accepts as a whole solution.
const longestSkeleton = 80

var (
	// remarks are comments, and running counts such as (4-1/9).
	remarks = regexp.MustCompile(`(?s)/\*.*?\*/|(//|#)[^\n\r]*|\(\s*\d+\s*(-\s*\d+\s*)?/\s*\d+\s*\)`)
	// labelled is the line of a write-up that gives the skeleton whole.
	labelled = regexp.MustCompile(`(?im)^\s*skeleton\s*:(.*)$`)
	// mark is a sign for the place of an insertion. After a bracket and before a number, * is a repeat.
	mark = regexp.MustCompile(`[)\]]\s*\*\s*\d|[*+@^]`)
	// groups are round brackets, with any repeat or prime that shows them to be mere grouping.
	groups = regexp.MustCompile(`\(([^()\d][^()]*)\)([*×]?[\d'’′]*)`)
)

// ReadSkeleton reads a skeleton for the cube start as face turns. Round brackets can
// mean two things, grouping or turns on the inverse scramble; the reading that solves
// more of the cube is taken.
func ReadSkeleton(text string, start position.Position) (position.Turns, error) {
	text = bare(text)
	moves, err := cube.ParseMoves(text, 3)
	if err != nil {
		return nil, err
	}
	if err := checkLength(moves.Length()); err != nil {
		return nil, err
	}
	skeleton := position.TurnsOf(moves)
	left := func(turns position.Turns) int { return start.After(turns...).Unsolved().Count() }
	if switched, err := ReadSwitched(text); err == nil && left(switched.Skeleton()) < left(skeleton) {
		return switched.Skeleton(), nil
	}
	return skeleton, nil
}

// bare drops all but the moves from a skeleton or its write-up.
func bare(text string) string {
	if line := labelled.FindStringSubmatch(text); line != nil {
		text = line[1]
	}
	return mark.ReplaceAllStringFunc(remarks.ReplaceAllString(text, " "), func(sign string) string {
		if len(sign) > 1 {
			return sign
		}
		return " "
	})
}

// Switched is some turns on the normal scramble and some on its inverse (NISS).
type Switched struct{ Normal, Inverse position.Turns }

// Skeleton returns them all as turns on the normal scramble.
func (s Switched) Skeleton() position.Turns { return slices.Concat(s.Normal, s.Inverse.Inverse()) }

// String writes the turns on the inverse in round brackets.
func (s Switched) String() string {
	if len(s.Inverse) == 0 {
		return s.Normal.String()
	}
	return strings.TrimSpace(fmt.Sprintf("%v (%v)", s.Normal, s.Inverse))
}

// ReadSwitched reads moves, taking those in round brackets to be on the inverse scramble.
func ReadSwitched(text string) (Switched, error) {
	text = bare(text)
	var inverseText string
	normalText := groups.ReplaceAllStringFunc(text, func(group string) string {
		match := groups.FindStringSubmatch(group)
		if match[2] != "" {
			return group
		}
		inverseText += " " + match[1]
		return " "
	})
	normal, normalErr := cube.ParseMoves(normalText, 3)
	inverse, inverseErr := cube.ParseMoves(inverseText, 3)
	if err := cmp.Or(normalErr, inverseErr); err != nil {
		return Switched{}, err
	}
	return Switched{position.TurnsOf(normal), position.TurnsOf(inverse)}, checkLength(normal.Length() + inverse.Length())
}

func checkLength(turns int) error {
	if turns > longestSkeleton {
		return fault.New("skeleton", "the skeleton has %d turns; give one of at most %d", turns, longestSkeleton)
	}
	return nil
}
