package twophase

import (
	"slices"

	"github.com/cubecoach/cubecoach/internal/cubie"
	"github.com/cubecoach/cubecoach/solve/internal/coord"
)

const maxViews = 6

// A view is the cube or its inverse, with one of the three axes upright. Each has
// the same solutions, but finds different ones easy.
type view struct {
	cube     cubie.Cube
	jump     coord.Jump
	rotation *coord.Symmetry
	inverse  bool
	allowed  coord.TurnSet // all turns but those of the face left out
	leading  coord.TurnSet // those that the view's own symmetry does not make redundant
}

// appendViews adds the views of c. Unless every solution is wanted, it leaves out
// what is only a symmetric copy of something else.
func (s *Solver) appendViews(views []view, c cubie.Cube, without coord.TurnSet, keepCopies bool) []view {
	for i := range maxViews {
		v := view{rotation: &coord.Symmetries[i%3*coord.Upright], inverse: i >= 3}
		v.cube = v.rotation.Apply(c)
		if v.inverse {
			v.cube = v.cube.Inverse()
		}
		v.allowed = coord.AllTurns &^ v.rotation.Turns(without)
		v.leading = v.allowed
		if !keepCopies {
			if v.isCopy(views) {
				continue
			}
			v.leading = coord.Leading(&v.cube, v.allowed, coord.Upright)
		}
		v.jump = s.Moves.NewJump(v.cube)
		views = append(views, v)
	}
	return views
}

func (v *view) isCopy(others []view) bool {
	for i := range others {
		for k := range coord.Upright {
			s := &coord.Symmetries[k]
			if s.Takes(&v.cube, &others[i].cube) && s.Turns(v.allowed) == others[i].allowed {
				return true
			}
		}
	}
	return false
}

// restore turns a solution of the view into a tidy solution of the cube, in place.
func (v *view) restore(turns []uint8) []uint8 {
	for i, turn := range turns {
		turns[i] = v.rotation.Back[turn]
		if v.inverse {
			turns[i] = coord.Undo(turns[i])
		}
	}
	if v.inverse {
		slices.Reverse(turns)
	}
	return tidy(turns)
}

// tidy merges turns of one face and puts opposite faces in order, in place, so that
// a solution has one spelling however it was found.
func tidy(turns []uint8) []uint8 {
	out := turns[:0]
	for _, turn := range turns {
		face, at := turn/3, len(out)
		if at > 0 && out[at-1]/3 == face+3 {
			at--
		}
		if at == 0 || out[at-1]/3 != face {
			out = slices.Insert(out, at, turn)
		} else if quarters := (out[at-1]%3 + turn%3 + 2) % 4; quarters == 0 {
			out = slices.Delete(out, at-1, at)
		} else {
			out[at-1] = 3*face + quarters - 1
		}
	}
	return out
}
