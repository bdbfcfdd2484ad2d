package cube

import (
	"fmt"
	"strings"

	"github.com/cubecoach/cubecoach/internal/geometry"
)

// Error says why a cube or a list of moves was refused.
type Error struct {
	// Code is one of length, letter, count, centers, impossible_piece,
	// duplicate_piece, mirrored_piece, twisted_corner, flipped_edge,
	// swapped_pieces and notation.
	Code string
	// Message gives the cause and the cure in plain words.
	Message string
	// Stickers holds the zero-based positions at fault, where there are any.
	Stickers []int
}

func (e *Error) Error() string { return e.Message }

func lengthError(stickers int) *Error {
	const sizes = "a 2x2 has 24, a 3x3 has 54 and a 4x4 has 96"
	for size := geometry.MaxSize + 1; size <= 9; size++ {
		if stickers == 6*size*size {
			return &Error{Code: "length", Message: fmt.Sprintf(
				"%d stickers make a %dx%d, which is too large: %s", stickers, size, size, sizes)}
		}
	}
	return &Error{Code: "length", Message: fmt.Sprintf(
		"the cube has %d stickers, but %s; give one letter a sticker, faces in U R F D L B order", stickers, sizes)}
}

var faceWords = [6]string{"top", "right", "front", "bottom", "left", "back"}

// place names a piece by the faces that its stickers lie on: "top-right-front".
func (s State) place(stickers []int) string {
	words := make([]string, len(stickers))
	for k, sticker := range stickers {
		words[k] = faceWords[sticker/(len(s.stickers)/6)]
	}
	kind := " edge"
	if len(stickers) == 3 {
		kind = " corner"
	}
	return strings.Join(words, "-") + kind
}
