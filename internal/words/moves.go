package words

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/cubecoach/cubecoach/cube"
	"github.com/cubecoach/cubecoach/internal/model/colored"
	"github.com/cubecoach/cubecoach/internal/model/grip"
	"github.com/cubecoach/cubecoach/internal/model/viewpoint"
)

// faces names each face as its holder knows it. A direction is that of the part of
// the layer that they see: its strip on the near side, or else its top.
var faces = [6]struct {
	// place is the adjective for its layers, and side the noun for the face.
	place, side string
	// clockwise asks for a clockwise turn of some layers, and way is its direction alone.
	clockwise, way string
}{
	cube.U: {"top", "top", "push the %s to your left", "left"},
	cube.R: {"right", "right side", "push the %s up", "up"},
	cube.F: {"near", "near side", "push the top of the %s to your right", "right"},
	cube.D: {"bottom", "bottom", "push the %s to your right", "right"},
	cube.L: {"left", "left side", "pull the %s down", "down"},
	cube.B: {"far", "far side", "push the top of the %s to your left", "left"},
}

// layerCounts spells out how many layers a wide move turns.
var layerCounts = map[int]string{2: "two", 3: "three"}

const wholeCube = "whole cube"

// Instruction puts moves into words for the person who holds a cube, and into a
// short form for speech. A 3x3's layers are named by the colours of their centres.
// Those of other sizes, and of the zero Cube, are named by their sides.
func Instruction(moves cube.Moves, held colored.Cube, at viewpoint.Viewpoint) (written, spoken string) {
	var long, short []string
	for len(moves) > 0 {
		// Rotations in a row are one instruction, which says how the cube ends up.
		count := 1
		for count < len(moves) && moves[0].IsRotation() && moves[count].IsRotation() {
			count++
		}
		if moves[0].IsRotation() {
			written, spoken = rotation(moves[:count], held)
		} else {
			written, spoken = turn(moves[0], held, at)
		}
		long, short = append(long, written), append(short, spoken)
		if hasCentres(held) {
			held = held.Apply(moves[:count]...)
		}
		moves = moves[count:]
	}
	if len(long) == 0 {
		return "", ""
	}
	return Sentence(strings.Join(long, ". Then ")), Sentence(strings.Join(short, ", then "))
}

// Describe is the written Instruction for any cube. Where there is no camera,
// viewpoint.Shared gives words that name none.
func Describe(moves cube.Moves, at viewpoint.Viewpoint) string {
	written, _ := Instruction(moves, colored.Cube{}, at)
	return written
}

func hasCentres(held colored.Cube) bool { return held.State.Size() == 3 }

// centre returns the colour of a side's centre, or "" if the cube has none.
func centre(held colored.Cube, side cube.Face) string {
	const area, middle = 9, 4
	if !hasCentres(held) {
		return ""
	}
	return held.At(int(side)*area + middle).String()
}

func turn(m cube.Move, held colored.Cube, at viewpoint.Viewpoint) (written, spoken string) {
	name := layers(m, at)
	short := strings.TrimSuffix(strings.TrimSuffix(layers(m, viewpoint.Shared), " layer"), " layers")
	if colour := centre(held, m.Face); colour != "" && m.First == 1 {
		name, short = colour+" layer", colour
		if m.Last > 1 {
			name, short = colour+" and middle layers", colour+" and middle"
		}
	}
	if m.Quarters == 2 {
		return "give the " + name + " half a turn", short + " twice"
	}
	along := faces[m.Face]
	if m.Quarters == 3 {
		along = faces[m.Face.Opposite()]
	}
	return fmt.Sprintf(along.clockwise, name), short + " " + along.way
}

// rotation says which side ends up where. One side is enough after a quarter turn.
func rotation(moves cube.Moves, held colored.Cube) (written, spoken string) {
	end := grip.Home.After(moves...)
	name := func(side cube.Face) string {
		if end[side] == side {
			return cmp.Or(centre(held, side), "the same side") + " still"
		}
		return cmp.Or(centre(held, end[side]), faces[end[side]].side)
	}
	top, front := name(cube.U)+" on top", name(cube.F)+" toward you"
	verb, goal := "turn", front+", "+top
	if route := grip.Home.To(end); len(route) == 1 {
		verb = [3]string{"turn", "tip", "roll"}[route[0].Face%3]
		switch {
		case route[0].Quarters == 2:
		case end[cube.U] == cube.U || end[cube.F] == cube.U:
			goal = front
		default:
			goal = top
		}
	}
	return verb + " the " + wholeCube + ": " + goal, wholeCube + ": " + strings.ReplaceAll(goal, "toward", "to")
}

// Layers names what a move turns by where it is, as the caption of a diagram.
func Layers(m cube.Move, at viewpoint.Viewpoint) string {
	if m.Quarters == 2 {
		return layers(m, at) + ", twice"
	}
	return layers(m, at)
}

// Caption says in a few words what a move's arrow alone might leave in doubt, if anything.
func Caption(m cube.Move, size int, at viewpoint.Viewpoint) string {
	var parts []string
	first, last := m.Layers(size)
	switch {
	case m.IsRotation():
		parts = append(parts, wholeCube)
	case last > first:
		parts = append(parts, layerCounts[last-first+1]+" layers")
	case first > 1:
		parts = append(parts, "inner layer")
	}
	// The front and the back both turn about the line of sight.
	if first == 1 && m.Face%3 == at.Front()%3 && !m.IsRotation() {
		parts = append(parts, sideFromCamera(m.Face, at))
	}
	if m.Quarters == 2 {
		parts = append(parts, "half turn")
	}
	return strings.Join(parts, ", ")
}

func sideFromCamera(face cube.Face, at viewpoint.Viewpoint) string {
	switch {
	case knownByCamera(face, at):
		return "side facing the camera"
	case face == cube.F:
		return "side nearest you"
	}
	return faces[face].side
}

// NetLabel ties a face of the unfolded cube to the cube in the hands.
func NetLabel(face cube.Face, at viewpoint.Viewpoint) string {
	if knownByCamera(face, at) {
		return "camera"
	}
	return faces[face].place
}

// knownByCamera reports whether a face is one that the camera sees and the holder does not.
func knownByCamera(face cube.Face, at viewpoint.Viewpoint) bool {
	return face == at.Front() && face != cube.F
}

// layers names what a move turns, without an article.
func layers(m cube.Move, at viewpoint.Viewpoint) string {
	place := faces[m.Face].place
	switch {
	case m.IsRotation():
		return wholeCube
	case m.Last < 0 || m.First > 1 && m.Last > m.First:
		name := [3]string{"middle row", "middle column", "middle layer"}[m.Face%3]
		if m.Last > 0 {
			return "two " + name + "s"
		}
		return name
	case m.First > 1:
		if m.First > 2 { // the third layer of a 4x4 is the second from its other side
			place = faces[m.Face.Opposite()].place
		}
		return "inner " + place + " layer"
	case m.Last > 1:
		return layerCounts[int(m.Last)] + " " + place + " layers"
	case knownByCamera(m.Face, at):
		return "camera-side layer"
	default:
		return place + " layer"
	}
}
