package algs

import (
	"slices"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/model/position"
)

// DiagramWidth is the number of cells along each side of a [Diagram].
const DiagramWidth = 5

// The cells of a [Diagram] that show no colour.
const (
	NoSticker   = ' '
	Unimportant = '-'
)

// Diagram is a case of the last layer seen from above, with the back at the top.
type Diagram struct {
	// Cells holds, row by row, the top face inside a ring of the side stickers next to it.
	Cells string
	// Arrows lead from the cell of each piece that moves to the cell where it belongs.
	Arrows [][2]int
}

// diagramStickers gives the sticker in each cell.
var diagramStickers = [DiagramWidth * DiagramWidth]int{
	-1, 47, 46, 45, -1,
	36, 0, 1, 2, 11,
	37, 3, 4, 5, 10,
	38, 6, 7, 8, 9,
	-1, 18, 19, 20, -1,
}

// Diagram draws the case that an algorithm of the last layer solves, in the six
// letters that a scheme gives to U R F D L B. Other algorithms have none.
func (a Algorithm) Diagram(scheme string) (d Diagram, ok bool) {
	if a.Group != OLL && a.Group != PLL && a.Group != TwoLook {
		return d, false
	}
	state := a.Case()
	corners := slices.Concat(position.Solved.Stickers(position.Corners)...)
	cells := make([]byte, len(diagramStickers))
	for cell, sticker := range diagramStickers {
		switch {
		case sticker < 0:
			cells[cell] = NoSticker
		case a.Group != PLL && state.At(sticker) != cube.U, a.Group == TwoLook && slices.Contains(corners, sticker):
			cells[cell] = Unimportant
		default:
			cells[cell] = scheme[state.At(sticker)]
		}
	}
	if d.Cells = string(cells); a.Group != PLL {
		return d, true
	}
	cellOf := func(slot position.Piece) int { return slices.Index(diagramStickers[:], slot.Stickers(3)[0]) }
	cycles, _ := topCycles(a.Position)
	for _, cycle := range cycles {
		for i, slot := range cycle {
			d.Arrows = append(d.Arrows, [2]int{cellOf(slot), cellOf(cycle[(i+1)%len(cycle)])})
		}
	}
	return d, true
}
