package revenge

import (
	"slices"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/geometry"
)

const (
	size = 4
	// slots is the number of centres, and also of wings: the two pieces of an edge.
	slots = 24
	edges = slots / 2
)

// centreSet has a bit for each centre slot, a byte to an axis: U and D, R and L,
// F and B. The bits above them are parities, which turns change along with it.
type centreSet uint32

const (
	allCentres centreSet = 1<<slots - 1
	// oddWings would leave one edge flipped. Wide quarter turns change it.
	oddWings centreSet = 1 << slots
	// oddEdges would leave two edges swapped. In phase 3, wide half turns change it.
	oddEdges centreSet = oddWings << 1
	parities           = oddWings | oddEdges
)

func centresOn(axis int) centreSet { return 0xff << (8 * axis) }

// centreSteps holds what every move does to each byte of a centreSet.
type centreSteps [axes][256][32]centreSet

func (t *centreSteps) after(s centreSet, m move) centreSet {
	m &= 31
	return t[0][uint8(s)][m] ^ t[1][uint8(s>>8)][m] ^ t[2][uint8(s>>16)][m] ^ s&parities
}

// wingSlots says where each wing is. Wings 2k and 2k+1 make edge k, as do their slots.
type wingSlots [slots]uint8

// effects holds what each move does to the pieces.
type effects struct {
	centres centreSteps
	wings   [moveCount][256]uint8 // wider than needed, to spare bounds checks
}

func (e *effects) fill(notation func(move) cube.Move) {
	centres, wings := centreStickers(), wingStickers()
	for m := range move(moveCount) {
		copy(e.wings[m][:], destinations(notation(m), wings))
		for from, to := range destinations(notation(m), centres) {
			for value := range 256 {
				e.centres[from/8][value][m] |= centreSet(value) >> (from % 8) & 1 << to
			}
		}
		if !m.isWide() {
			continue
		}
		changed := oddWings
		if m.isHalf() {
			changed = oddEdges
		}
		for value := range 256 {
			e.centres[0][value][m] |= changed
		}
	}
}

func (e *effects) moveWings(to, from *wingSlots, m move) {
	destination := &e.wings[m]
	for wing, slot := range from {
		to[wing] = destination[slot]
	}
}

// centreStickers lists the centre slots in the order of a centreSet's bits.
func centreStickers() (stickers []int) {
	for _, face := range []cube.Face{cube.U, cube.D, cube.R, cube.L, cube.F, cube.B} {
		stickers = append(stickers, geometry.Of(size).Centres[4*face:][:4]...)
	}
	return stickers
}

// wingStickers lists the first sticker of each wing slot.
func wingStickers() (stickers []int) {
	for _, wing := range geometry.Of(size).Edges {
		stickers = append(stickers, wing[0])
	}
	return stickers
}

// sourcesOf says where a move brings each sticker from.
func sourcesOf(m cube.Move) []uint8 {
	first, last := m.Layers(size)
	return geometry.Of(size).Sources(int(m.Face), first, last, int(m.Quarters))
}

// destinations says to which of the stickers a move takes each of them.
func destinations(m cube.Move, stickers []int) []uint8 {
	sources := sourcesOf(m)
	to := make([]uint8, len(stickers))
	for slot, sticker := range stickers {
		to[slices.Index(stickers, int(sources[sticker]))] = uint8(slot)
	}
	return to
}

// pieces is all that a reduction needs to know about a cube.
type pieces struct {
	// colours holds the centres of each pair of opposite colours.
	colours [axes]centreSet
	// near holds the centres of the colours U, R and F.
	near       centreSet
	wings      wingSlots
	oddCorners bool
}

// piecesOf reads a cube whose colours are named after faces, as Relabelled does.
func piecesOf(state cube.State) (p pieces) {
	layout := geometry.Of(size)
	colour := func(sticker int) uint8 { return uint8(state.At(sticker)) }
	for slot, at := range layout.Edges {
		edge, flip, _ := geometry.EdgePiece([2]uint8{colour(at[0]), colour(at[1])})
		p.wings[2*edge+flip] = uint8(slot)
	}
	if geometry.Odd(p.wings[:]) {
		p.colours = [axes]centreSet{oddWings, oddWings, oddWings}
	}
	for slot, sticker := range centreStickers() {
		p.colours[colour(sticker)%axes] |= 1 << slot
		if state.At(sticker) < cube.D {
			p.near |= 1 << slot
		}
	}
	var corners [len(layout.Corners)]int
	for slot, at := range layout.Corners {
		corners[slot], _, _ = geometry.CornerPiece([3]uint8{colour(at[0]), colour(at[1]), colour(at[2])})
	}
	p.oddCorners = geometry.Odd(corners[:])
	return p
}

func (e *effects) apply(p *pieces, moves ...move) {
	for _, m := range moves {
		for i, set := range p.colours {
			p.colours[i] = e.centres.after(set, m)
		}
		p.near = e.centres.after(p.near, m)
		e.moveWings(&p.wings, &p.wings, m)
		p.oddCorners = p.oddCorners != m.isQuarter()
	}
}

// coloursOn returns the pair of colours of the first centre on an axis.
func (p *pieces) coloursOn(axis int) int {
	return slices.IndexFunc(p.colours[:], func(set centreSet) bool { return set>>(8*axis)&1 != 0 })
}
