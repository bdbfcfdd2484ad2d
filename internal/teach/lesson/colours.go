package lesson

import (
	"slices"
	"strings"

	"github.com/cubecoach/cubecoach/calibrate"
	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/teach/algs"
)

// Colours holds a person's letters for the faces U R F D L B of a state. If they are
// W Y R O G B, lessons name the colours; otherwise they use the letters themselves.
type Colours string

func (c Colours) known() bool { return c != "" && strings.Trim(string(c), calibrate.Letters) == "" }

// White returns the white face, if the letters tell which that is.
func (c Colours) White() (face cube.Face, ok bool) {
	i := slices.Index([]rune(c), rune(calibrate.Letters[calibrate.White]))
	return cube.Face(i), i >= 0
}

// Name returns what to call a face's colour.
func (c Colours) Name(face cube.Face) string {
	switch {
	case c == "":
		return face.String()
	case c.known():
		return calibrate.Color(strings.IndexByte(calibrate.Letters, c[face])).String()
	default:
		return string([]rune(c)[face])
	}
}

// List names some colours as in "white, green and red".
func (c Colours) List(faces ...cube.Face) string {
	names := make([]string, len(faces))
	for i, face := range faces {
		names[i] = c.Name(face)
	}
	return algs.List(names)
}

// Piece names the edge or corner with some colours: "the white and green edge".
func (c Colours) Piece(faces ...cube.Face) string {
	if len(faces) == 3 {
		return "the " + c.List(faces...) + " corner"
	}
	return "the " + c.List(faces...) + " edge"
}
