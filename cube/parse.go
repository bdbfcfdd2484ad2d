package cube

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/cubecoach/cubecoach/internal/geometry"
)

// Reading is a cube together with how its text was understood.
type Reading struct {
	State State
	// Scheme holds the text's letters for the faces U R F D L B, in upper case.
	Scheme string
	// Reordered is set when the text made a cube only in U L F R B D order.
	Reordered bool
}

// Parse reads a cube as [Read] does and returns just its state.
func Parse(text string) (State, error) {
	reading, err := Read(text)
	return reading.State, err
}

// Read reads a cube that can be solved from 24, 54 or 96 letters. Any six letters
// or digits will do, in either case, with spaces or punctuation between them.
// Faces come in U R F D L B order, or failing that in U L F R B D order.
// Its errors are of type [*Error].
func Read(text string) (Reading, error) {
	state, letters, fault := readLetters(text)
	if fault != nil {
		return Reading{}, fault
	}
	var reading Reading
	if fault := state.fault(letters); fault != nil {
		state, reading.Reordered = state.fromNetOrder(), true
		if state.fault(letters) != nil {
			return Reading{}, fault
		}
	}
	names, _ := state.scheme()
	if own, ok := state.ownNames(letters); ok {
		names = own
	}
	var scheme [6]string
	for colour, face := range names {
		scheme[face] = letters[colour]
	}
	reading.State, reading.Scheme = state.renamed(names), strings.Join(scheme[:], "")
	return reading, nil
}

// ownNames keeps the letters of a 2x2 or 4x4 that already name its faces.
func (s State) ownNames(letters []string) (names [6]Face, ok bool) {
	for colour, letter := range letters {
		face := strings.Index(faceLetters, letter)
		if face < 0 || s.Size() == 3 {
			return names, false
		}
		names[colour] = Face(face)
	}
	return names, !slices.ContainsFunc(s.renamed(names).corners(), func(p piece) bool { return p.id == unknown })
}

// fromNetOrder moves faces given in U L F R B D order to their places.
func (s State) fromNetOrder() State {
	area := len(s.stickers) / 6
	var stickers strings.Builder
	for _, given := range [6]int{U: 0, R: 3, F: 2, D: 5, L: 1, B: 4} {
		stickers.WriteString(s.stickers[given*area : (given+1)*area])
	}
	return State{stickers.String()}
}

func isSeparator(r rune) bool {
	return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) || strings.ContainsRune(`,;:|/-'"‘’“”[]()`, r)
}

// readLetters numbers the six commonest letters of text as colours.
func readLetters(text string) (State, []string, *Error) {
	var runes, distinct []rune
	for _, r := range text {
		if !isSeparator(r) {
			runes = append(runes, unicode.ToUpper(r))
		}
	}
	if geometry.SizeOf(len(runes)) == 0 {
		return State{}, nil, lengthError(len(runes))
	}
	counts := map[rune]int{}
	for _, r := range runes {
		if counts[r]++; counts[r] == 1 && (unicode.IsLetter(r) || unicode.IsDigit(r)) {
			distinct = append(distinct, r)
		}
	}
	slices.SortStableFunc(distinct, func(a, b rune) int { return counts[b] - counts[a] })
	distinct = distinct[:min(6, len(distinct))]

	stickers := make([]byte, len(runes))
	var strays []int
	for i, r := range runes {
		colour := slices.Index(distinct, r)
		if colour < 0 {
			strays = append(strays, i)
		}
		stickers[i] = byte(colour)
	}
	if strays != nil {
		return State{}, nil, &Error{"letter", fmt.Sprintf(
			"sticker %d is %q, which is none of the cube's colours; use six letters, one for each colour",
			strays[0]+1, runes[strays[0]]), strays}
	}
	letters := strings.Split(string(distinct), "")
	for len(letters) < 6 {
		letters = append(letters, "a missing colour")
	}
	return State{string(stickers)}, letters, nil
}
