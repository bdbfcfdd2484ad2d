package coach

import (
	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/words"
)

// setupCheck notices from the first turns that the camera is not where, or not the way
// round, that the coach was told. Each turn then goes wrong in one and the same way.
type setupCheck struct {
	// Each counts the turns that went wrong in its way, less twice those that went right all the same.
	otherSide, mirror int
}

// The turns that make the case. People reverse a turn more often than they take the opposite side.
const otherSideTurns, mirrorTurns = 2, 3

// misset weighs the instruction just carried out. If that settles the matter, it
// starts again with the camera set right, and reports that it has.
func (s *setupCheck) misset(in *instructor, before cube.State) bool {
	about := cube.Rotation(cube.U, 2)
	obeyed := before.Apply(in.asked...)
	tally := func(count *int, seenAs func(cube.Move) cube.Move) {
		seen := before
		for _, m := range in.asked {
			seen = seen.Apply(seenAs(m))
		}
		switch {
		case seen == obeyed:
		case in.held == seen:
			*count++
		case in.held == obeyed:
			*count -= 2
		}
	}
	tally(&s.otherSide, func(m cube.Move) cube.Move { return m.Before(about) })
	tally(&s.mirror, func(m cube.Move) cube.Move {
		if m.Face%3 == cube.R {
			m.Face = m.Face.Opposite()
		}
		return m.Inverse()
	})

	c, held := in.coach, in.colored()
	switch {
	case s.otherSide >= otherSideTurns:
		c.view.Viewpoint = c.view.Viewpoint.Other()
		c.options.Scan.Viewpoint = c.view.Viewpoint
		c.restart(held.Apply(about), in.mirrored)
		c.notify(words.NoticeViewpoint(c.view.Viewpoint))
	case s.mirror >= mirrorTurns:
		c.restart(held.Reflected(), !in.mirrored)
		c.notify(words.NoticeMirroring(!in.mirrored))
	default:
		return false
	}
	c.attempt.score.slips = 0 // they were the coach's own
	return true
}
