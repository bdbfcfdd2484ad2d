package coach

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cubecoach/cubecoach/cube"
)

// HoldStill begins each prompt that lasts only while the coach looks or thinks.
const HoldStill = "Hold still"

const (
	promptShowCube      = "Hold the cube up to the camera"
	promptShowOtherSide = "I can't see the cube. Hold it up, or show me another side"
	promptShowAllSides  = "Show me each side of the cube"
	promptThinking      = HoldStill + " while I work out the turns"
	promptWatching      = "Turn as you like: I'm following"
	promptWatchCheck    = "That looks solved. Show me the other sides"
	promptCheck         = "Let me check. "
	promptSolved        = "Solved. Well done!"

	adviceShowCube = "Come closer, and show one whole side with its layers lined up"

	noticeMirrored = "This camera gives a mirror image; I've allowed for it"
	noticeRegrip   = "New grip: that's fine"
	noticeHalfway  = "Part of the way there"
	noticeUnsure   = "I'm not sure of that last turn. Show me another side"
	noticeLost     = "I've lost track of the cube. Let me look at it again"
	noticeFound    = "Found it again"
)

// sideWords name each face, and layerWords two layers from it.
var (
	sideWords  = [6]string{"Top layer", "Right side", "Side nearest you", "Bottom layer", "Left side", "Side facing the camera"}
	layerWords = [6]string{"top", "right", "nearest", "bottom", "left", "farthest"}
	// wayWords say where a clockwise turn of each face goes. The holder sees the near
	// side, and the arrow is on the far one, so a sideways turn names both.
	wayWords = [6]string{
		"near side left, far side right", "top away from you", "top to your right",
		"near side right, far side left", "top toward you", "top to your left",
	}
)

// Describe puts an instruction into plain words.
func Describe(moves cube.Moves) string {
	parts := make([]string, len(moves))
	for i, m := range moves {
		parts[i] = subject(m) + ", " + way(m)
		if i > 0 {
			parts[i] = lowerFirst(parts[i])
		}
	}
	return strings.Join(parts, ". Then ")
}

func subject(m cube.Move) string {
	switch {
	case m.IsRotation():
		return "Whole cube"
	case m.Last < 0:
		return [3]string{"Middle row", "Middle column", "Middle layer behind the near side"}[m.Face%3]
	case m.First > 1:
		return "Second layer from the " + strings.ToLower(sideWords[m.Face])
	case m.Last > 1:
		return fmt.Sprintf("The %s %s layers", map[int8]string{2: "two", 3: "three"}[m.Last], layerWords[m.Face])
	default:
		return sideWords[m.Face]
	}
}

func way(m cube.Move) string {
	switch {
	case m.Quarters == 1:
		return wayWords[m.Face]
	case m.Quarters == 3:
		return wayWords[m.Face.Opposite()]
	case m.IsRotation():
		return wayWords[m.Face] + ", twice"
	default:
		return "half a turn"
	}
}

func lowerFirst(text string) string { return strings.ToLower(text[:1]) + text[1:] }

// describeSlip says how what was made differs from what was asked.
func describeSlip(asked, unmade, made cube.Moves) string {
	if unmade.Length() > 0 || slices.ContainsFunc(unmade, cube.Move.IsRotation) {
		return "An earlier turn went differently. Let's put it right"
	}
	made = made.Simplified()
	for len(asked) > 0 && len(made) > 0 && asked[0] == made[0] {
		asked, made = asked[1:], made[1:]
	}
	if len(asked) == 0 || len(made) == 0 || asked[0].IsRotation() || made[0].IsRotation() {
		return "That was an extra turn"
	}
	want, got := asked[0], made[0]
	switch {
	case got == want.Inverse():
		return "That was the other way"
	case got.Face == want.Face && (got.First != want.First || got.Last != want.Last):
		return "That was the wrong number of layers"
	case got.Face == want.Face && got.Quarters == 2:
		return "That went too far"
	case got.Face == want.Face:
		return "That was only a quarter turn"
	case got.Face == want.Face.Opposite():
		return "That was the opposite side"
	default:
		return "That was another layer: the " + strings.TrimPrefix(lowerFirst(subject(got)), "the ")
	}
}
