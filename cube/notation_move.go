package cube

import (
	"cmp"
	"strings"
	"unicode"

	"github.com/cubecoach/cubecoach/internal/geometry"
)

// move reads one move. A whole number of full turns, such as R4, is no move.
func (p *notation) move() (Moves, *Error) {
	start := p.at
	from, to := -1, p.number()
	if to >= 0 && p.take("-") {
		from, to = to, p.number()
	}
	m, ok := p.block(from, to)
	switch {
	case !ok && p.text[start] == '-' && !strings.Contains(p.primes, "-"):
		return nil, notationError("the hyphen in %q may be a prime or may part the moves; write ' for a prime, and spaces between moves",
			p.wordAt(start))
	case !ok:
		return nil, notationError("%q is not a move; write moves like R U' F2 Rw M x, with ' or 2 straight after the letter",
			p.wordAt(start))
	}
	size := cmp.Or(p.size, geometry.MaxSize)
	first, last := m.Layers(size)
	if first < 1 || first > last || last > size {
		return nil, notationError("a %dx%d has no layers for %q; check the move, or give the cube's size",
			size, size, string(p.text[start:p.at]))
	}
	quarters := p.amount()
	if m.IsRotation() && m.Face == R && quarters > 2 {
		return nil, notationError("%q may mean so many times or a rotation; write (…)%d to repeat moves, or x' to rotate",
			string(p.text[start:p.at]), quarters)
	}
	switch {
	case p.size == anySize:
	case first == 1 && last == size:
		m.Last = -1
	case last == size:
		return p.turn(Move{Face: m.Face.Opposite(), First: 1, Last: int8(last - first + 1)}, -quarters)
	case first == 2 && last == size-1 && size == 3:
		m.Last = -2
	}
	return p.turn(m, quarters)
}

func (p *notation) turn(m Move, quarters int) (Moves, *Error) {
	if m.Quarters = int8(quarters & 3); m.Quarters == 0 {
		return nil, nil
	}
	return Moves{m.conventional()}, p.spend(1, 1)
}

// block reads a move's letter, given the layer numbers before it (-1 if absent).
func (p *notation) block(from, to int) (Move, bool) {
	const beyondAnyCube = 9
	letter := p.peek()
	upper := unicode.ToUpper(letter)
	if face := strings.IndexRune(faceLetters, upper); face >= 0 {
		p.at++
		wide := p.take("wW") || letter != upper
		if from >= 0 && to < 0 {
			return Move{}, false
		}
		if to < 0 && p.lowerIsSlice && p.text[p.at-1] == letter && letter != upper {
			to, wide = 2, false
		}
		if to < 0 {
			to = map[bool]int{false: 1, true: 2}[wide]
		}
		if from < 0 {
			from = map[bool]int{false: to, true: 1}[wide]
		}
		return Move{Face: Face(face), First: int8(min(from, beyondAnyCube)), Last: int8(min(to, beyondAnyCube))}, true
	}
	centred := strings.IndexRune("YXZEMS", upper)
	if centred < 0 || max(from, to) >= 0 {
		return Move{}, false
	}
	p.at++
	depth := int8(1 + centred/3)
	return Move{Face: [6]Face{U, R, F, D, L, F}[centred], First: depth, Last: -depth}, true
}

// wordAt returns the run of text around a position, for an error to quote.
func (p *notation) wordAt(position int) string {
	const reach = 12
	start, end := position, position
	for start > max(0, position-reach) && !unicode.IsSpace(p.text[start-1]) {
		start--
	}
	for end < min(len(p.text), position+reach) && !unicode.IsSpace(p.text[end]) {
		end++
	}
	return string(p.text[start:end])
}
