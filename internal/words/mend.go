package words

import (
	"fmt"
	"strings"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/model/colored"
)

// Mend names the pieces of a fault by their colours, and says how to put them right.
// The fault lists their stickers piece by piece, a corner's clockwise. With anyPiece they are not known to be the ones that went wrong.
func Mend(fault *cube.Error, c colored.Cube, anyPiece bool) string {
	name := func(stickers []int) string {
		colors := make([]string, len(stickers))
		for i, at := range stickers {
			colors[i] = c.At(at).String()
		}
		return strings.Join(colors, "-") + map[int]string{2: " edge", 3: " corner"}[len(stickers)]
	}
	switch count := len(fault.Stickers); {
	case anyPiece && count == 3:
		return fmt.Sprintf("A corner is twisted, and any one can mend it. Pinch the %s and twist it a third of a turn %s.", name(fault.Stickers), untwist(c.State, fault.Stickers))
	case anyPiece && count == 2:
		return fmt.Sprintf("An edge is flipped, and any one can mend it. Ease the %s out and put it back flipped.", name(fault.Stickers))
	case anyPiece && count == 4:
		return fmt.Sprintf("Two pieces have changed places, and any two edges can mend it. Ease out the %s and the %s, and swap them.", name(fault.Stickers[:2]), name(fault.Stickers[2:]))
	case fault.Code == "twisted_corner" && count == 3:
		return fmt.Sprintf("The %s has twisted in place. Pinch it and twist it a third of a turn %s.", name(fault.Stickers), untwist(c.State, fault.Stickers))
	case fault.Code == "flipped_edge" && count == 2:
		return fmt.Sprintf("The %s is in the wrong way round. Ease it out and put it back flipped.", name(fault.Stickers))
	case fault.Code == "swapped_pieces" && (count == 4 || count == 6):
		return fmt.Sprintf("The %s and the %s have changed places. Ease them out and swap them back.", name(fault.Stickers[:count/2]), name(fault.Stickers[count/2:]))
	}
	return Sentence(fault.Message)
}

// untwist says which way a corner must turn for the cube to be whole.
func untwist(state cube.State, corner []int) string {
	stickers := make([]cube.Face, 6*state.Size()*state.Size())
	for at := range stickers {
		stickers[at] = state.At(at)
	}
	for k, at := range corner {
		stickers[corner[(k+1)%3]] = state.At(at)
	}
	if turned, _ := cube.FromStickers(stickers); turned.Check() == nil {
		return "clockwise"
	}
	return "anticlockwise"
}
