package overlay

import (
	"github.com/cubecoach/cubecoach/internal/coach"
	"github.com/cubecoach/cubecoach/internal/geometry/space"
	"github.com/cubecoach/cubecoach/internal/render/paint"
	"github.com/cubecoach/cubecoach/internal/words"
)

// movesShown is how many of the latest moves are listed.
const movesShown = 6

// moves lists the latest moves with their times, the newest on top.
func (l layout) moves(made []coach.Made) panel {
	made = made[max(0, len(made)-movesShown):]
	return l.cached("moves", func() panel {
		const width, top, pitch = 184, 30, 29
		u := l.unit
		card := l.card(width*u, (top+pitch*float64(len(made))+7)*u)
		card.Shapes.Add(flushLeft(paint.Bold(14*u), muted, space.Pt(padding*u, 18*u), words.TitleMoves))
		for row := range made {
			m, y := made[len(made)-1-row], (top+pitch*(float64(row)+0.5))*u
			name, ink := notation(m.Move), light
			if row == 0 {
				ink = turnColour
			}
			if m.Guessed {
				name, ink = name+" ?", warningColour
			}
			card.Shapes.Add(
				flushLeft(paint.Regular(16*u), muted, space.Pt(padding*u, y), words.MoveTime(m.At)),
				flushLeft(paint.Bold(24*u), ink, space.Pt(84*u, y), name))
		}
		return card
	}, made)
}
