package insertion

import (
	"regexp"
	"slices"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/fault"
	"github.com/cubecoach/cubecoach/internal/model/position"
)

// longestSkeleton is the most that a competition accepts as a whole solution.
const longestSkeleton = 80

var (
	// remarks are comments, and running counts such as (4-1/9).
	remarks = regexp.MustCompile(`(?s)/\*.*?\*/|(//|#)[^\n\r]*|\(\s*\d+\s*(-\s*\d+\s*)?/\s*\d+\s*\)`)
	// groups are round brackets, with any repeat or prime that shows them to be mere grouping.
	groups = regexp.MustCompile(`\(([^()\d][^()]*)\)([*×]?[\d'’′]*)`)
)

// ReadSkeleton reads a skeleton for the cube start as face turns. Round brackets can
// mean two things, grouping or turns on the inverse scramble; the reading that solves
// more of the cube is taken.
func ReadSkeleton(text string, start position.Position) (position.Turns, error) {
	text = remarks.ReplaceAllString(text, " ")
	moves, err := cube.ParseMoves(text, 3)
	if err != nil {
		return nil, err
	}
	if moves.Length() > longestSkeleton {
		return nil, fault.New("skeleton", "the skeleton has %d turns; give one of at most %d", moves.Length(), longestSkeleton)
	}
	skeleton := position.TurnsOf(moves)
	left := func(turns position.Turns) int { return start.After(turns...).Unsolved().Count() }
	if switched, ok := readSwitched(text); ok && left(switched) < left(skeleton) {
		return switched, nil
	}
	return skeleton, nil
}

// readSwitched takes bracketed turns to be on the inverse scramble.
func readSwitched(text string) (position.Turns, bool) {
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
	if normalErr != nil || inverseErr != nil || normal.Length()+inverse.Length() > longestSkeleton {
		return nil, false
	}
	return slices.Concat(position.TurnsOf(normal), position.TurnsOf(inverse).Inverse()), true
}
