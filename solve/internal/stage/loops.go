package stage

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/model/position"
)

// Loops describes a search for the sequences that give some pieces back as they
// found them. It meets in the middle: two sequences that take the pieces to the
// same places make a loop, one forward and the other backward.
type Loops struct {
	// Keep holds at most twelve pieces, none of them in the top layer.
	Keep position.Set
	// Longest bounds a loop, and Stored the half that is held in memory, at most 6.
	Longest, Stored int
	// Openings, if set, limits the first turn.
	Openings position.Turns
}

// half is a sequence, and where it takes the pieces.
type half struct {
	places uint64
	length uint8
	turns  [6]position.Turn
}

// Each yields loops that neither begin nor end with a turn of the top. Some come
// twice. The slice is reused.
func (l Loops) Each(yield func(position.Turns)) {
	var halves []half
	l.walk(nil, l.Stored, func(turns position.Turns, places uint64) {
		h := half{places: places, length: uint8(len(turns))}
		copy(h.turns[:], turns)
		halves = append(halves, h)
	})
	slices.SortFunc(halves, func(a, b half) int {
		return cmp.Or(cmp.Compare(a.places, b.places), slices.Compare(a.turns[:a.length], b.turns[:b.length]))
	})
	known := newFilter(halves)
	loop := make(position.Turns, 0, l.Longest)
	l.walk(l.Openings, l.Longest-l.Stored, func(out position.Turns, places uint64) {
		if !known.mayHave(places) {
			return
		}
		i, _ := slices.BinarySearchFunc(halves, places, func(h half, p uint64) int { return cmp.Compare(h.places, p) })
		for ; i < len(halves) && halves[i].places == places; i++ {
			back := position.Turns(halves[i].turns[:halves[i].length])
			evenSplit := len(back) == min(l.Stored, (len(out)+len(back))/2)
			if evenSplit && out.Twin(back[len(back)-1]) < 0 {
				if joined := append(loop, out...).Join(back.Inverse()...); len(joined) == len(out)+len(back) {
					yield(joined)
				}
			}
		}
	})
}

// walk visits every sequence up to a length that does not begin on the top.
func (l Loops) walk(openings position.Turns, longest int, visit func(position.Turns, uint64)) {
	var carry [position.TurnCount][256]position.Place
	for turn := range carry {
		for place := range position.Place(2 * position.PlacesPerPiece) {
			carry[turn][place] = position.OfTurn[turn].Carry(place)
		}
	}
	count := l.Keep.Count()
	var descend func(turns position.Turns, from *[12]position.Place, choices turnSet)
	stack := make([][12]position.Place, longest+1)
	descend = func(turns position.Turns, from *[12]position.Place, choices turnSet) {
		for to := &stack[len(turns)+1]; choices != 0; choices &= choices - 1 {
			turn := bits.TrailingZeros32(uint32(choices))
			var places uint64
			for i, place := range from[:count] {
				to[i] = carry[turn][place]
				places = places<<5 | uint64(to[i]&31) // 24 places in a row stay distinct in five bits
			}
			next := append(turns, position.Turn(turn)) //nolint:gocritic // one array serves the whole walk
			if visit(next, places); len(next) < longest {
				descend(next, to, followers[turn])
			}
		}
	}
	for i, piece := range slices.Collect(l.Keep.Each) {
		stack[0][i] = position.Solved[piece]
	}
	descend(make(position.Turns, 0, longest), &stack[0], turnsThat(func(t position.Turn) bool {
		return t.Face() != cube.U && (openings == nil || slices.Contains(openings, t))
	}))
}

// filter rules out most keys with one read: each key sets three bits of one word.
type filter []uint64

func newFilter(halves []half) filter {
	f := make(filter, 1<<bits.Len(uint(len(halves)/4)))
	for _, h := range halves {
		word, mask := f.locate(h.places)
		f[word] |= mask
	}
	return f
}

func (f filter) locate(key uint64) (word, mask uint64) {
	high, low := bits.Mul64(key, 0x9e3779b97f4a7c15)
	hash := high ^ low
	return hash >> 18 & uint64(len(f)-1), 1<<(hash&63) | 1<<(hash>>6&63) | 1<<(hash>>12&63)
}

func (f filter) mayHave(key uint64) bool {
	word, mask := f.locate(key)
	return f[word]&mask == mask
}
