package cube

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/cubecoach/cubecoach/internal/geometry"
)

// Limits on notation, far above any real scramble or reconstruction.
const (
	maxNotationBytes = 1 << 20
	maxNesting       = 64
	maxMoves         = 100_000
)

// anySize stands for the size of the cube where that is not known.
const anySize = 0

// ParseMoves reads moves for a cube of the given size, written as people paste them:
//
//   - R U' F2 R2' Rw r 2R 3Rw M E S x y z, with or without spaces;
//   - curly primes, Ri, R-, and R1 R3 (19f);
//   - groups (A)3 and (A)x3, commutators [A, B] and conjugates [A: B];
//   - (Rr) for Rw, and then on a 4x4 r for 2R;
//   - a heading such as "Scramble:", comments after // or #, times as in R@125,
//     and * or @ to mark a place;
//   - a link to alg.cubing.net or Twizzle, which gives its set-up, or else its algorithm.
//
// Its errors are of type [*Error], with the code notation.
func ParseMoves(text string, size int) (Moves, error) {
	if size < geometry.MinSize || size > geometry.MaxSize {
		return nil, notationError("there are no moves for a cube of size %d; use 2, 3 or 4", size)
	}
	moves, fault := readMoves(text, size)
	if fault != nil {
		return nil, fault
	}
	return moves, nil
}

func readMoves(text string, size int) (Moves, *Error) {
	if len(text) > maxNotationBytes {
		return nil, notationError("the moves take %d bytes, and the limit is %d; give fewer", len(text), maxNotationBytes)
	}
	text = withoutHeading(text)
	if match := link.FindStringSubmatch(strings.Trim(text, " \t\r\n\ufeff\u00a0<>\"")); match != nil {
		return readLink(match[1], size)
	}
	return readNotation(text, size)
}

func readNotation(text string, size int) (Moves, *Error) {
	text, paired := joinPairs(asides.ReplaceAllString(symbols.Replace(text), " "), size)
	p := &notation{text: []rune(text), size: size, primes: primesOf(text), lowerIsSlice: paired && size == 4}
	return p.sequence("")
}

func notationError(format string, args ...any) *Error {
	return &Error{Code: "notation", Message: fmt.Sprintf(format, args...)}
}

// notation is a recursive-descent reader of moves.
type notation struct {
	text  []rune
	at    int
	size  int
	depth int
	made  int // moves produced so far, which bounds the work as well as the result

	primes       string // the characters that reverse a turn
	lowerIsSlice bool   // r is 2R, not Rw
}

const endOfText = -1

func (p *notation) peek() rune {
	if p.at == len(p.text) {
		return endOfText
	}
	return p.text[p.at]
}

func (p *notation) take(choices string) bool {
	if !strings.ContainsRune(choices, p.peek()) {
		return false
	}
	p.at++
	return true
}

// sequence reads up to one of closers, which it leaves unread, or to the end.
func (p *notation) sequence(closers string) (Moves, *Error) {
	moves := Moves{}
	for {
		var part Moves
		var fault *Error
		switch r := p.peek(); {
		case r == endOfText && closers != "":
			return nil, notationError("a bracket is never closed; add the missing %q", closers[len(closers)-1:])
		case r == endOfText || strings.ContainsRune(closers, r):
			return moves, nil
		case unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) || strings.ContainsRune(`,.;"“”*^`, r):
			p.at++
		case strings.ContainsRune("([{", r):
			part, fault = p.group()
		default:
			part, fault = p.move()
		}
		if fault != nil {
			return nil, fault
		}
		moves = append(moves, part...)
	}
}

func (p *notation) group() (Moves, *Error) {
	if p.depth++; p.depth > maxNesting {
		return nil, notationError("brackets are nested more than %d deep; write the moves more plainly", maxNesting)
	}
	defer func() { p.depth-- }()
	closers := map[rune]string{'(': ")", '[': ",:]", '{': "}"}[p.peek()]
	p.at++
	start := p.at
	moves, fault := p.sequence(closers)
	if fault != nil {
		return nil, fault
	}
	if joint := p.peek(); p.take(",:") {
		if moves, fault = p.secondHalf(moves, joint); fault != nil {
			return nil, fault
		}
	}
	p.at++
	times, fault := p.repeats(string(p.text[start : p.at-1]))
	if fault != nil {
		return nil, fault
	}
	if times < 0 {
		moves, times = moves.Inverse(), -times
	}
	if fault := p.spend(len(moves), max(times-1, 0)); fault != nil {
		return nil, fault
	}
	return slices.Repeat(moves, times), nil
}

// secondHalf reads B and returns the commutator [A, B] or the conjugate [A: B].
func (p *notation) secondHalf(a Moves, joint rune) (Moves, *Error) {
	b, fault := p.sequence(",]")
	if fault != nil {
		return nil, fault
	}
	if p.peek() == ',' {
		if joint == ',' {
			return nil, notationError("a commutator has two parts, as in [R, U]; put a longer list in round brackets")
		}
		p.at++ // [A: B, C] is short for [A: [B, C]]
		if b, fault = p.secondHalf(b, ','); fault != nil {
			return nil, fault
		}
	}
	undo := a.Inverse()
	if joint == ',' {
		undo = append(undo, b.Inverse()...)
	}
	return slices.Concat(a, b, undo), p.spend(len(undo), 1)
}

func (p *notation) spend(moves, times int) *Error {
	if int64(p.made)+int64(moves)*int64(times) > maxMoves {
		return notationError("the moves expand to more than %d; use smaller repeat counts", maxMoves)
	}
	p.made += moves * times
	return nil
}

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

// number reads digits, and returns -1 if there are none.
func (p *notation) number() int {
	value := -1
	for ; isDigit(p.peek()); p.at++ {
		// The cap stops overflow, and being a multiple of four keeps a turn's angle.
		if value = 10*max(value, 0) + int(p.peek()-'0'); value > 10*maxMoves {
			value = 10*maxMoves + value%4
		}
	}
	return value
}

// amount reads the 2, ', 2' or '2 after a move or group.
func (p *notation) amount() int {
	sign := 1
	if p.takePrime() {
		sign = -1
	}
	times := p.number()
	if times < 0 {
		return sign
	}
	if sign > 0 && p.takePrime() {
		sign = -1
	}
	return sign * times
}

// takePrime leaves a hyphen before a digit, which is no prime: 2-3Rw, or a dash.
func (p *notation) takePrime() bool {
	if p.peek() == '-' && p.at+1 < len(p.text) && isDigit(p.text[p.at+1]) {
		return false
	}
	return p.take(p.primes)
}
