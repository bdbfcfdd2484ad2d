package terminal

import (
	"slices"
	"strings"

	"github.com/cubecoach/cubecoach/internal/teach/algs"
)

// Diagram draws a case of the last layer from above, as lines of equal width.
func (s *Screen) Diagram(d algs.Diagram) (lines []string) {
	for row := range slices.Chunk([]rune(d.Cells), algs.DiagramWidth) {
		line := ""
		for column, cell := range row {
			inside := len(lines)%(algs.DiagramWidth-1) != 0 && column%(algs.DiagramWidth-1) != 0
			switch {
			case cell == algs.NoSticker, cell == algs.Unimportant && !inside:
				line += strings.Repeat(" ", cellWidth)
			case cell == algs.Unimportant:
				line += s.sticker('·', -1, false)
			case inside:
				line += s.sticker(cell, strings.IndexRune(colourLetters, cell), false)
			default: // a side sticker, seen edge on
				line += " " + s.paint(strings.IndexRune(colourLetters, cell), "", strings.ToLower(string(cell))) + " "
			}
		}
		lines = append(lines, line)
	}
	return lines
}

// Beside puts the lines of some text to the right of a diagram, from its second row.
func (s *Screen) Beside(d algs.Diagram, heading, moves, words string) string {
	const gap = "  "
	picture := s.Diagram(d)
	blank := strings.Repeat(" ", algs.DiagramWidth*cellWidth)
	text := slices.Concat([]string{"", heading, s.Bold(moves)}, wrap(words, min(s.width(), widestText)-len(blank)-2*len(gap)-1))
	var out strings.Builder
	for i := range max(len(picture), len(text)) {
		left, right := blank, ""
		if i < len(picture) {
			left = picture[i]
		}
		if i < len(text) {
			right = text[i]
		}
		out.WriteString(strings.TrimRight(gap+left+gap+right, " ") + "\n")
	}
	return out.String()
}
