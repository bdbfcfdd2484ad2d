package reduction

import (
	"fmt"
	"math/bits"
	"slices"
	"sync"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/model/grip"
	"github.com/cubecoach/cubecoach/internal/teach/lesson"
	"github.com/cubecoach/cubecoach/solve/internal/walk"
)

// centreCount is the number of centres to build, as the sixth is what is left.
const centreCount = 5

// kept holds the sides on which the finished centres are held while each is built on top.
var kept = [centreCount + 1][]cube.Face{
	{}, {cube.D}, {cube.L, cube.R}, {cube.L, cube.R, cube.B}, {cube.L, cube.R, cube.B, cube.D}, {cube.L, cube.R, cube.B, cube.D, cube.U},
}

// slots has a bit for each of the 24 centre pieces, four to a face.
type slots uint32

func slotsOn(face cube.Face) slots { return 0b1111 << (4 * face) }

func slotsOf(state cube.State, colour cube.Face) (found slots) {
	for slot, sticker := range layout.Centres {
		if state.At(sticker) == colour {
			found |= 1 << slot
		}
	}
	return found
}

func (s slots) count() int { return bits.OnesCount32(uint32(s)) }

func (s slots) stickers() (each [][]int) {
	for ; s != 0; s &= s - 1 {
		each = append(each, []int{layout.Centres[bits.TrailingZeros32(uint32(s))]})
	}
	return each
}

// centreMove is some moves, and where they take each centre piece.
type centreMove struct {
	moves cube.Moves
	to    [24]uint8
}

func newCentreMove(moves ...cube.Move) centreMove {
	m, from := centreMove{moves: moves}, sources(moves)
	for slot, sticker := range layout.Centres {
		m.to[slices.Index(layout.Centres, int(from[sticker]))] = uint8(slot)
	}
	return m
}

func (m *centreMove) carry(s slots) (after slots) {
	for ; s != 0; s &= s - 1 {
		after |= 1 << m.to[bits.TrailingZeros32(uint32(s))]
	}
	return after
}

type centreTable struct {
	*walk.Table[slots]
	moves []centreMove
}

// centreTables builds each centre from single turns, and from wide turns that are taken
// back after a turn of the top or front, as far as those keep the finished centres.
var centreTables = sync.OnceValue(func() (tables [centreCount]centreTable) {
	var all []centreMove
	for _, m := range eachAmount("U F R L D Rw Uw Fw") {
		all = append(all, newCentreMove(m))
	}
	for _, wide := range eachAmount("Rw Lw") {
		for _, m := range eachAmount("U F") {
			all = append(all, newCentreMove(wide, m, wide.Inverse()))
		}
	}
	for built := range tables {
		moves := slices.DeleteFunc(slices.Clone(all), func(m centreMove) bool {
			return built == 0 && len(m.moves) > 1 ||
				slices.ContainsFunc(kept[built], func(side cube.Face) bool { return m.carry(slotsOn(side)) != slotsOn(side) })
		})
		lengths := make([]int, len(moves))
		for i, m := range moves {
			lengths[i] = len(m.moves)
		}
		tables[built] = centreTable{walk.NewTable(slotsOn(cube.U), lengths, func(s slots, i int) slots { return moves[i].carry(s) }), moves}
	}
	return tables
})

// centres builds the centres in the colour scheme of a cube's corners.
type centres struct {
	scheme grip.Grip
	first  cube.Face
}

// topColours returns the colours that may go on top of a cube, as it is held, after some centres.
func (c centres) topColours(state cube.State, built int) (colours []cube.Face) {
	var found [6]slots
	for colour := range found {
		found[colour] = slotsOf(state, cube.Face(colour))
	}
	for _, g := range grip.All {
		sides := c.scheme.Then(g)
		begunElsewhere := built == 0 && sides[cube.U] != c.first || built == 1 && sides[cube.D] != c.first
		unfinished := slices.ContainsFunc(kept[built], func(side cube.Face) bool { return found[sides[side]] != slotsOn(side) })
		if !begunElsewhere && !unfinished && !slices.Contains(colours, sides[cube.U]) {
			colours = append(colours, sides[cube.U])
		}
	}
	return colours
}

// built counts the centres that are done, in the order of the method.
func (c centres) built(state cube.State) (count int) {
	for count = centreCount; count > 0; count-- {
		for _, rotations := range grip.Routes {
			if len(c.topColours(state.Apply(rotations...), count)) > 0 {
				return count
			}
		}
	}
	return 0
}

func (c centres) next(p Path, yield func(Path)) {
	const ways = 2
	table := centreTables()[p.done]
	for _, rotations := range grip.Routes {
		held := p.State.Apply(rotations...)
		for _, colour := range c.topColours(held, p.done) {
			for way := range table.Shortest(slotsOf(held, colour), ways) {
				s := step{stage: &lesson.Centres, rotations: rotations}
				var moves cube.Moves
				for _, i := range way {
					// An outer turn belongs with the wide turn that it sets up.
					if moves = append(moves, table.moves[i].moves...); moves[len(moves)-1].Last > 1 {
						s.moves, moves = append(s.moves, moves), nil
					}
				}
				yield(p.with(s, p.done+1))
			}
		}
	}
}

func looseCentres(state cube.State) [][]int {
	loose := slots(1<<len(layout.Centres) - 1)
	for face := cube.U; face <= cube.B; face++ {
		if slotsOf(state, state.At(layout.Centres[4*face])) == slotsOn(face) {
			loose &^= slotsOn(face)
		}
	}
	return loose.stickers()
}

func centreParts(s *step, colours lesson.Colours) (parts []walk.Part) {
	colour := s.from.Apply(slices.Concat(s.rotations, slices.Concat(s.moves...))...).At(layout.Centres[0])
	state, name := s.from, colours.Name(colour)
	add := func(moves cube.Moves, why string) {
		parts = append(parts, walk.Part{
			Moves: slices.Clone(moves), Pieces: slotsOf(state, colour).stickers(), Targets: slotsOn(grip.Of(moves...)[cube.U]).stickers(),
			Piece: "the four " + name + " centre pieces", Where: "together on one side", Why: why,
		})
		state = state.Apply(moves...)
	}
	if len(s.rotations) > 0 {
		add(s.rotations, "Hold the cube so that the side for the "+name+" centre is on top.")
	}
	onTop := func(state cube.State) int { return (slotsOf(state, colour) & slotsOn(cube.U)).count() }
	for _, moves := range s.moves {
		switch before, after := onTop(state), onTop(state.Apply(moves...)); {
		case after == 4:
			add(moves, "Bring the last of the "+name+" centre to the top.")
		case after > before:
			add(moves, fmt.Sprintf("Bring more of the %s centre to the top, which makes %d of 4.", name, after))
		default:
			add(moves, "Line up the "+name+" centre pieces, so that they can go to the top side by side.")
		}
	}
	return parts
}
