package cube

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// Reading is a cube together with how its text was understood.
type Reading struct {
	State State
	// Scheme holds the text's letters for the faces U R F D L B, in upper case
	// unless only case tells them apart.
	Scheme string
	// Reordered is set when the text made a cube only in the order of a net,
	// U L F R B D, taken face by face or line by line.
	Reordered bool
}

// Parse reads a cube as [Read] does and returns just its state.
func Parse(text string) (State, error) {
	reading, err := Read(text)
	return reading.State, err
}

// Read reads a cube that can be solved from 24, 54 or 96 letters. Any six letters
// or digits will do, in either case, with spaces or punctuation between them.
// Faces come in U R F D L B order, or failing that in the order of a net. They may
// also be drawn as a net, or follow their names, as in "U: …" or "top: …", in any order.
// Its errors are of type [*Error].
func Read(text string) (Reading, error) {
	given, placed, fault := layOut(text)
	if fault != nil {
		return Reading{}, fault
	}
	reading, fault := readInOrder(given)
	if fault == nil {
		return reading, nil
	}
	if !placed {
		for _, reorder := range []func([]rune) []rune{fromNetFaces, fromNetRows} {
			if reading, other := readInOrder(reorder(given)); other == nil {
				reading.Reordered = true
				return reading, nil
			}
		}
	}
	return Reading{}, fault
}

func readInOrder(given []rune) (Reading, *Error) {
	state, letters, fault := readLetters(given)
	if fault == nil {
		fault = state.fault(letters)
	}
	if fault != nil {
		return Reading{}, fault
	}
	names, _ := state.scheme()
	if own, ok := state.ownNames(letters); ok {
		names = own
	}
	var scheme [6]string
	for colour, face := range names {
		scheme[face] = letters[colour]
	}
	return Reading{State: state.renamed(names), Scheme: strings.Join(scheme[:], "")}, nil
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

// readLetters numbers the six commonest letters as colours.
func readLetters(runes []rune) (State, []string, *Error) {
	var distinct []rune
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
