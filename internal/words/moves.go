package words

import (
	"fmt"
	"strings"

	"github.com/cubecoach/cubecoach/cube"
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
