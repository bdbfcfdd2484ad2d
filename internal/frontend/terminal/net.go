package terminal

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cubecoach/cubecoach/calibrate"
	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/geometry"
)

const (
	faceLetters   = "URFDLB"
	colourLetters = calibrate.Letters // the usual colour of each face
	cellWidth     = 3
)

// paints holds xterm's background and text colour for each of colourLetters.
var paints = [6][2]int{{231, 16}, {160, 231}, {34, 16}, {226, 16}, {208, 16}, {26, 231}}

// bands lays the faces out as a cross; -1 is a gap.
var bands = [][]int{{-1, int(cube.U)}, {int(cube.L), int(cube.F), int(cube.R), int(cube.B)}, {-1, int(cube.D)}}

// Net draws a cube unfolded, from one letter a sticker in U R F D L B order, and
// puts brackets round the marked positions. The letters may be colours, faces or
// any others, and need not make a legal cube. Any other number of them gives "".
func (s *Screen) Net(letters string, marked []int) string {
	stickers := []rune(letters)
	size := geometry.SizeOf(len(stickers))
	if size == 0 {
		return ""
	}
	colours := coloursOf(stickers)
	var net strings.Builder
	for _, band := range bands {
		for row := range size {
			line := ""
			for _, face := range band {
				line += "  "
				if face < 0 {
					line += strings.Repeat(" ", size*cellWidth)
					continue
				}
				for column := range size {
					at := (face*size+row)*size + column
					line += s.sticker(stickers[at], slices.Index(colours[:], stickers[at]), slices.Contains(marked, at))
				}
			}
			net.WriteString(strings.TrimRight(line, " ") + "\n")
		}
		net.WriteString("\n")
	}
	return net.String()
}

// Face draws one face from its colours' initials, row by row, and puts brackets
// round the marked positions.
func (s *Screen) Face(colours string, size int, marked []int) string {
	var face strings.Builder
	for at, letter := range []rune(colours) {
		if at%size == 0 {
			face.WriteString("  ")
		}
		face.WriteString(s.sticker(letter, strings.IndexRune(colourLetters, letter), slices.Contains(marked, at)))
		if (at+1)%size == 0 {
			face.WriteString("\n")
		}
	}
	return face.String()
}

func (s *Screen) sticker(letter rune, colour int, marked bool) string {
	text, weight := " "+string(letter)+" ", ""
	if marked {
		text, weight = "["+string(letter)+"]", "1;"
	}
	return s.paint(colour, weight, text)
}

func (s *Screen) paint(colour int, weight, text string) string {
	paint := [2]int{240, 231} // grey, for a letter that is none of the six
	if colour >= 0 {
		paint = paints[colour]
	}
	return s.styled(fmt.Sprintf("%s48;5;%d;38;5;%d", weight, paint[0], paint[1]), text)
}

// coloursOf picks the letter to paint in each colour: by the initials of colours
// or faces where most stickers are such, and otherwise by commonness.
func coloursOf(stickers []rune) (colours [6]rune) {
	counts := map[rune]int{}
	var letters []rune
	for _, letter := range stickers {
		if counts[letter]++; counts[letter] == 1 {
			letters = append(letters, letter)
		}
	}
	slices.SortStableFunc(letters, func(a, b rune) int { return counts[b] - counts[a] })
	letters = letters[:min(len(letters), len(colours))]
	for _, alphabet := range []string{colourLetters, faceLetters} {
		if !slices.ContainsFunc(letters, func(letter rune) bool { return !strings.ContainsRune(alphabet, letter) }) {
			return [6]rune([]rune(alphabet))
		}
	}
	copy(colours[:], letters)
	return colours
}
