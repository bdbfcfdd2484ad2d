package revenge

import (
	"math/bits"

	"github.com/cubecoach/cubecoach/cube"
)

// The axes, numbered like the faces that they point out of.
const (
	axisUD = iota
	axisRL
	axisFB
	axes
)

// The blocks that turn about an axis. The far wide block is not needed: turning it
// is the same as turning the near one and holding the cube anew.
const (
	nearFace = iota
	farFace
	nearWide
	blocks
)

// move is 9·axis + 3·block + quarters - 1 for a turn, or regrip + axis.
type move uint8

const (
	turnCount = axes * blocks * 3
	// regrip + axis rotates the cube so that this axis runs from R to L.
	regrip    move = turnCount
	moveCount      = turnCount + axes
	// noMove stands for the move before the first, which anything may follow.
	noMove = regrip + axisRL
)

func (m move) axis() int     { return int(m) / 9 }
func (m move) block() int    { return int(m) / 3 % blocks }
func (m move) quarters() int { return int(m)%3 + 1 }
func (m move) isTurn() bool  { return m < turnCount }
func (m move) isWide() bool  { return m.isTurn() && m.block() == nearWide }
func (m move) isHalf() bool  { return m.isTurn() && m.quarters() == 2 }

func (m move) isQuarter() bool { return m.isTurn() && !m.isHalf() }

// inverse undoes a turn.
func (m move) inverse() move { return m + 2 - 2*(m%3) }

func (m move) notation() cube.Move {
	if !m.isTurn() {
		return [axes]cube.Move{cube.Rotation(cube.F, 1), cube.Rotation(cube.R, 0), cube.Rotation(cube.U, 1)}[m-regrip]
	}
	switch face := cube.Face(m.axis()); m.block() {
	case nearFace:
		return cube.Turn(face, m.quarters())
	case farFace:
		return cube.Turn(face.Opposite(), m.quarters())
	default:
		return cube.Wide(face, m.quarters())
	}
}

// turnSet has a bit for each turn.
type turnSet uint32

func turnsWhere(keep func(move) bool) (set turnSet) {
	for m := range move(turnCount) {
		if keep(m) {
			set |= 1 << m
		}
	}
	return set
}

func (s turnSet) has(m move) bool { return s>>m&1 != 0 }

// all yields the turns in the set.
func (s turnSet) all(yield func(move) bool) {
	for ; s != 0; s &= s - 1 {
		if !yield(move(bits.TrailingZeros32(uint32(s)))) {
			return
		}
	}
}

const allTurns turnSet = 1<<turnCount - 1

var (
	// separateTurns keep the centres that phase 1 has gathered on R and L.
	separateTurns = turnsWhere(func(m move) bool { return !m.isWide() || m.isHalf() || m.axis() == axisRL })
	// pairTurns keep what phase 2 has achieved.
	pairTurns = pairTurnsAbout(axisRL)
	faceTurns = turnsWhere(func(m move) bool { return !m.isWide() })
)

// pairTurnsAbout returns the turns of phase 3 as they are before a regrip of that axis.
func pairTurnsAbout(axis int) turnSet {
	return turnsWhere(func(m move) bool { return m.isHalf() || !m.isWide() && m.axis() != axis })
}

// follows holds the turns worth making after each move. Turns about one axis
// commute, so they are made in the order of their blocks.
var follows = func() (follows [moveCount]turnSet) {
	for last := range move(moveCount) {
		follows[last] = turnsWhere(func(m move) bool { return m.axis() != last.axis() || m.block() > last.block() })
	}
	return follows
}()

// path is the moves made so far. It is a value, so that a search can branch by
// copying it. Each phase ends with a regrip, which marks where the next begins.
type path struct {
	moves [maxTurns + reductionPhases]move
	count uint8
	turns uint8
}

const (
	reductionPhases = 3
	// maxTurns bounds a reduction. A random cube needs about 25.
	maxTurns = 39
)

func (p *path) add(moves ...move) {
	for _, m := range moves {
		p.moves[p.count] = m
		p.count++
		if m.isTurn() {
			p.turns++
		}
	}
}

func (p *path) notation() cube.Moves {
	moves := make(cube.Moves, p.count)
	for i, m := range p.moves[:p.count] {
		moves[i] = m.notation()
	}
	return moves
}
