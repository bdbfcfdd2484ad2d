// Package colored ties a cube's faces to the colours that a camera sees.
package colored

import (
	"strings"

	"github.com/cubecoach/cubecoach/calibrate"
	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/model/grip"
)

// Cube is a cube in real colours, as it is held. Cubes are values.
type Cube struct {
	// State says which face each sticker belongs on, and Scheme what colour that is.
	State  cube.State
	Scheme Scheme
}

// FromColors returns the cube with these stickers. Its errors are of type *cube.Error.
func FromColors(colors []calibrate.Color) (Cube, error) {
	// Any naming of the faces will do, since a State may be in any scheme and grip.
	faces := make([]cube.Face, len(colors))
	for i, color := range colors {
		faces[i] = Western.Face(color)
	}
	state, err := cube.FromStickers(faces)
	if err == nil {
		err = state.Check()
	}
	return Cube{state, Western}, err
}

// Parse reads a cube spelt in [calibrate.Letters]. Its errors are of type *cube.Error.
func Parse(letters string) (Cube, error) {
	colors := make([]calibrate.Color, len(letters))
	for i := range colors {
		colors[i] = calibrate.Color(strings.IndexByte(calibrate.Letters, letters[i]))
	}
	return FromColors(colors)
}

// FromReading keeps a typed cube's letters if they are colours, and otherwise
// paints its faces in the Western scheme.
func FromReading(reading cube.Reading) Cube {
	c := Cube{reading.State, Western}
	if strings.Trim(reading.Scheme, calibrate.Letters) == "" {
		for face, letter := range []byte(reading.Scheme) {
			c.Scheme[face] = calibrate.Color(strings.IndexByte(calibrate.Letters, letter))
		}
	}
	return c
}

// At returns the colour of the sticker at a position.
func (c Cube) At(position int) calibrate.Color { return c.Scheme[c.State.At(position)] }

// Apply returns the cube after the moves.
func (c Cube) Apply(moves ...cube.Move) Cube { return Cube{c.State.Apply(moves...), c.Scheme} }

// String spells the stickers in [calibrate.Letters].
func (c Cube) String() string { return c.Scheme.Spell(c.State) }

// Relabelled returns the same stickers with the faces named as by
// [cube.State.Relabelled], so that Scheme is the cube's own, as it is held.
func (c Cube) Relabelled() Cube {
	relabelled := Cube{c.State.Relabelled(), c.Scheme}
	for position := range 6 * c.State.Size() * c.State.Size() {
		relabelled.Scheme[relabelled.State.At(position)] = c.At(position)
	}
	return relabelled
}

// Reflected returns the cube as a mirror at its side shows it.
func (c Cube) Reflected() Cube {
	stickers := make([]cube.Face, 6*c.State.Size()*c.State.Size())
	for at := range stickers {
		stickers[at] = c.State.At(at)
	}
	c.State, _ = cube.FromStickers(grip.Reflected(stickers)) // they came from a State
	return c
}
