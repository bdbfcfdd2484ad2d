package cube

import (
	"fmt"
	"strings"

	"github.com/cubecoach/cubecoach/internal/geometry"
)

// MarshalText writes the state as [State.String] does. The zero State is empty.
func (s State) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText gives back exactly the state that was marshalled, so unlike [Parse]
// it neither relabels the cube nor checks that it can be solved: see [State.Check].
func (s *State) UnmarshalText(text []byte) error {
	stickers := make([]Face, len(text))
	for i, letter := range text {
		face := strings.IndexByte(faceLetters, letter)
		if face < 0 {
			return &Error{"letter", fmt.Sprintf("sticker %d is not one of the letters U R F D L B", i+1), []int{i}}
		}
		stickers[i] = Face(face)
	}
	state, err := FromStickers(stickers)
	if err != nil && len(text) > 0 {
		return err
	}
	*s = state
	return nil
}

// MarshalText writes the move in WCA notation. The zero Move is empty, and one
// that no cube has is an error.
func (m Move) MarshalText() ([]byte, error) {
	if m == (Move{}) {
		return []byte{}, nil
	}
	return Moves{m}.MarshalText()
}

// UnmarshalText reads one move as [Moves.UnmarshalText] does.
func (m *Move) UnmarshalText(text []byte) error {
	var moves Moves
	if err := moves.UnmarshalText(text); err != nil {
		return err
	}
	if len(moves) > 1 {
		return notationError("%.40q is %d moves; give one", text, len(moves))
	}
	*m = append(moves, Move{})[0]
	return nil
}

// MarshalText writes the moves as [Moves.String] does, so in JSON they are one string.
func (ms Moves) MarshalText() ([]byte, error) {
	for _, m := range ms {
		block := 1 <= m.First && m.First <= m.Last && m.Last <= geometry.MaxSize
		centred := m.First == -m.Last && (m.First == 1 || m.First == 2)
		if m.Face > B || m.Quarters < 1 || m.Quarters > 3 || !block && !centred {
			return nil, notationError("no cube has the move %#v", m)
		}
	}
	return []byte(ms.String()), nil
}

// UnmarshalText reads moves as [ParseMoves] does, but for no size in particular,
// so a small cube may lack their layers. Use ParseMoves for what people type.
func (ms *Moves) UnmarshalText(text []byte) error {
	moves, fault := readMoves(string(text), anySize)
	if fault != nil {
		return fault
	}
	*ms = moves
	return nil
}
