package overlay

import (
	"slices"

	"github.com/cubecoach/cubecoach/internal/coach"
	"github.com/cubecoach/cubecoach/internal/geometry/space"
	"github.com/cubecoach/cubecoach/internal/render/paint"
)

// algorithm shows a whole algorithm in a card of some width. The move to make
// now is boxed, and those that have been made are faint.
func (l layout) algorithm(algorithm coach.Algorithm, width float64) panel {
	return l.cached("algorithm", func() panel {
		// A long algorithm gets smaller type, so that its rows stay clear of the cube.
		const mostHeight, leastSize = 54, 12
		u, inner := l.unit, width-padding*l.unit
		font := paint.Bold(22 * u)
		rows := algorithmRows(algorithm, font, inner)
		for float64(len(rows))*font.Size > mostHeight*u && font.Size > leastSize*u {
			font.Size -= 2 * u
			rows = algorithmRows(algorithm, font, inner)
		}
		top, pitch := 26*u, 1.3*font.Size
		card := l.card(width, top+float64(len(rows))*pitch+7*u)
		card.Shapes.Add(centred(fitted(paint.Bold(15*u), algorithm.Title(), inner), goodColour, space.Pt(width/2, 15*u), algorithm.Title()))
		index := 0
		for _, row := range rows {
			left := (width - total(row)) / 2
			for _, slot := range row {
				ink := light
				switch {
				case index < algorithm.Index:
					ink = paint.Faded(light, 0.45)
				case index == algorithm.Index:
					ink = dark
					card.Shapes.Add(paint.Rect{Color: turnColour, At: space.Pt(left, top), Size: space.Pt(slot, pitch), Radius: 5 * u})
				}
				card.Shapes.Add(centred(font, ink, space.Pt(left+slot/2, top+pitch/2), notation(algorithm.Moves[index])))
				left, index = left+slot, index+1
			}
			top += pitch
		}
		return card
	}, algorithm, width)
}

// algorithmRows breaks an algorithm into rows of about equal length, and returns the width that each move takes.
func algorithmRows(algorithm coach.Algorithm, font paint.Font, width float64) [][]float64 {
	slots := make([]float64, len(algorithm.Moves))
	for i, move := range algorithm.Moves {
		slots[i] = font.Width(notation(move)) + 0.5*font.Size
	}
	for count := 1; ; count++ {
		rows := slices.Collect(slices.Chunk(slots, (len(slots)+count-1)/count))
		if count >= len(slots) || !slices.ContainsFunc(rows, func(row []float64) bool { return total(row) > width }) {
			return rows
		}
	}
}

func total(lengths []float64) (sum float64) {
	for _, length := range lengths {
		sum += length
	}
	return sum
}
